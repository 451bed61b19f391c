import { expect, test } from 'vitest';
import { figures, operatorFigures } from '#data/figures/index.ts';
import { isCreature, type KeeperFigure } from '#data/figures/types.ts';
import { content } from '#data/index.ts';
import { figureMarkup, rigOf } from '#web/lib/art/figure.ts';

const LARGE_HATS = ['spire', 'tricorn', 'greathelm', 'horned', 'icecrown', 'lantern'];
/** Degrees of hue, and the chroma below which a colour is a grey. */
const LIKE_HUE = 25;
const GREY = 32;

const operators = [...content.operators.values()].map(({ id, tier, branch }) => ({
  id,
  tier,
  profession: branch.profession,
  figure: operatorFigures[id]!,
}));

const pairsOf = <T>(list: T[]): [T, T][] =>
  list.flatMap((a, index) => list.slice(index + 1).map((b): [T, T] => [a, b]));
const names = (pairs: [{ id: string }, { id: string }][]): string[] =>
  pairs.map(([a, b]) => `${a.id} and ${b.id}`);

const headgearOf = ({ hat, hair }: KeeperFigure): string => (hat ? `hat-${hat}` : `hair-${hair}`);
const partsOf = ({ hat, weapon, off, back }: KeeperFigure): string[] =>
  Object.entries({ hat, weapon, off, back }).flatMap(([slot, name]) => (name ? `${slot}-${name}` : []));

function hueOf({ palette }: KeeperFigure): number | null {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(palette.main!.slice(at, at + 2), 16)) as [
    number,
    number,
    number,
  ];
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < GREY) return null;
  return (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
}

function shareHue(a: KeeperFigure, b: KeeperFigure): boolean {
  const [first, second] = [hueOf(a), hueOf(b)];
  if (first === null || second === null) return first === second;
  const apart = Math.abs(first - second);
  return Math.min(apart, 360 - apart) < LIKE_HUE;
}

test('every figure assembles and is painted whole', () => {
  const broken = Object.keys(figures).filter((id) =>
    /class=|undefined|NaN/.test(figureMarkup(rigOf(id), true)),
  );
  expect(broken).toEqual([]);
});

test('within a profession, no two operators share both headgear and hue', () => {
  const alike = pairsOf(operators).filter(
    ([a, b]) =>
      a.profession === b.profession &&
      headgearOf(a.figure) === headgearOf(b.figure) &&
      shareHue(a.figure, b.figure),
  );
  expect(names(alike)).toEqual([]);
});

test('any two operators differ in at least two of headgear, weapon, body and hue', () => {
  const alike = pairsOf(operators).filter(([{ figure: a }, { figure: b }]) => {
    const shared = [
      headgearOf(a) === headgearOf(b),
      a.weapon === b.weapon,
      a.body === b.body,
      shareHue(a, b),
    ];
    return shared.filter(Boolean).length > 2;
  });
  expect(names(alike)).toEqual([]);
});

test('no weapon is carried by two professions', () => {
  const clashes = pairsOf(operators).filter(
    ([a, b]) => a.figure.weapon === b.figure.weapon && a.profession !== b.profession,
  );
  expect(names(clashes)).toEqual([]);
});

test('tiers V and VI wear a back piece or a large hat', () => {
  const plain = operators.filter(
    ({ tier, figure }) => tier >= 5 && !figure.back && !LARGE_HATS.includes(figure.hat ?? ''),
  );
  expect(plain.map(({ id }) => id)).toEqual([]);
});

test('each tier VI has a part of its own', () => {
  const wearers = (part: string): number =>
    operators.filter(({ figure }) => partsOf(figure).includes(part)).length;
  const common = operators.filter(
    ({ tier, figure }) => tier === 6 && partsOf(figure).every((part) => wearers(part) > 1),
  );
  expect(common.map(({ id }) => id)).toEqual([]);
});

test('no two enemies or summons differ by palette and size alone', () => {
  const shapes = [...content.enemies.keys(), ...content.summons.keys()].map((id) => ({
    id,
    shape: rigOf(id).pieces.join(),
  }));
  expect(names(pairsOf(shapes).filter(([a, b]) => a.shape === b.shape))).toEqual([]);
});

test('each leader is a drawing of its own, more than two tiles tall', () => {
  const ids = [...content.leaders.keys()];
  const drawings = ids.map((id) => figures[id]!).map((figure) => isCreature(figure) && figure.part);
  expect(new Set(drawings).size).toBe(10);
  expect(ids.filter((id) => rigOf(id).crops.full.height * rigOf(id).scale <= 200)).toEqual([]);
});

test('a figure flies exactly when its unit flies or hovers', () => {
  const flyers = [
    ...[...content.enemies.values()].filter(({ motion }) => motion !== 'walk'),
    ...[...content.summons.values()].filter(({ flies }) => flies),
  ];
  expect(
    Object.keys(figures)
      .filter((id) => rigOf(id).flies)
      .sort(),
  ).toEqual(flyers.map(({ id }) => id).sort());
});
