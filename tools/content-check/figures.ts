// Everything that is shown has a picture, and every recipe can be assembled.
import { isCreature, type CreatureFigure, type Figure, type KeeperFigure } from '#data/figures/types.ts';
import type { Content } from '#sim/content.ts';
import { DEFAULT_PALETTE } from '#web/lib/art/classes.ts';
import { partsOf, type Part } from '#web/lib/art/sheet.ts';
import type { Sheets } from './kit.ts';
import { CATALOGS, fault } from './records.ts';

export type Icons = Record<'bond' | 'item' | 'strategy' | 'tactic', Record<string, string>>;

type Kit = ReadonlyMap<string, Part>;

const KEEPER_SLOTS = ['body', 'head', 'hair', 'hat', 'weapon', 'off', 'back'] as const;
const COLOUR = /^#[0-9a-f]{6}$/;

const absent = (kit: Kit, ids: string[]): string[] =>
  ids.filter((id) => !kit.has(id)).map((id) => `the kit has no part "${id}"`);

const keeperProblems = (figure: KeeperFigure, kit: Kit): string[] =>
  absent(
    kit,
    KEEPER_SLOTS.flatMap((slot) => (figure[slot] === undefined ? [] : [`${slot}-${figure[slot]}`])),
  );

function creatureProblems({ part: id, marks = {}, without = [] }: CreatureFigure, kit: Kit): string[] {
  const layers = kit.get(id)?.layers;
  if (!layers) return absent(kit, [id]);
  const drawn = [...layers].filter(([name]) => !without.includes(name));
  return [
    ...absent(
      kit,
      Object.values(marks).map((mark) => `mark-${mark}`),
    ),
    ...without.filter((name) => !layers.has(name)).map((name) => `"${id}" has no layer "${name}"`),
    ...Object.keys(marks)
      .filter((anchor) => !drawn.some(([, { data }]) => data[anchor]))
      .map((anchor) => `no drawn layer of "${id}" has the anchor "${anchor}"`),
  ];
}

const paletteProblems = ({ palette }: Figure): string[] =>
  Object.entries(palette).flatMap(([slot, colour]) => {
    if (!(slot in DEFAULT_PALETTE)) return [`"${slot}" is no palette slot`];
    return COLOUR.test(colour) ? [] : [`its ${slot} colour "${colour}" is not #rrggbb`];
  });

export function figureFaults(content: Content, figures: Record<string, Figure>, sheets: Sheets): string[] {
  const kit = partsOf(Object.values(sheets));
  const units = [
    ...(['operator', 'summon', 'enemy'] as const).flatMap((kind) =>
      [...content[CATALOGS[kind]].keys()].map((id) => ({ kind, id })),
    ),
    ...[...content.operators.values()].flatMap(({ double }) =>
      double ? [{ kind: 'double', id: double }] : [],
    ),
  ];
  const unitIds = new Set(units.map(({ id }) => id));
  const everyId = [...content.operators.keys(), ...content.summons.keys(), ...content.enemies.keys()];
  return [
    ...units.filter(({ id }) => !figures[id]).map(({ kind, id }) => fault(kind, id, 'has no figure')),
    ...everyId
      .filter((id, index) => everyId.indexOf(id) < index)
      .map((id) => fault('figure', id, 'units of two kinds have this id')),
    ...Object.entries(figures).flatMap(([id, figure]) =>
      [
        ...(unitIds.has(id) ? [] : ['belongs to no unit']),
        ...(isCreature(figure) ? creatureProblems(figure, kit) : keeperProblems(figure, kit)),
        ...paletteProblems(figure),
      ].map((problem) => fault('figure', id, problem)),
    ),
  ];
}

export function iconFaults(content: Content, icons: Icons): string[] {
  const shown = [
    ...(['bond', 'item', 'strategy'] as const).flatMap((kind) =>
      [...content[CATALOGS[kind]].keys()].map((id) => ({ kind, id, icon: icons[kind][id] })),
    ),
    ...[...content.tactics.values()].map(({ id, series }) => ({
      kind: 'tactic',
      id,
      icon: icons.tactic[series],
    })),
  ];
  return shown.filter(({ icon }) => !icon).map(({ kind, id }) => fault(kind, id, 'has no icon'));
}
