import { expect, test } from 'vitest';
import { creatureRig } from '#web/lib/art/creature-rig.ts';
import { rigOf } from '#web/lib/art/figure.ts';
import { keeperRig } from '#web/lib/art/keeper-rig.ts';
import { AT_REST, type Motion, type Rig } from '#web/lib/art/rig-types.ts';

const jointsOf = (rig: Rig, motion: Partial<Motion> = {}): number[][] =>
  rig
    .pose({ ...AT_REST, ...motion })
    .map(({ x, y, angle }) => [x, y, angle].map((value) => Math.round(value * 10) / 10 + 0));

const SWORDSMAN = {
  body: 'coat',
  head: 'keen',
  hair: 'long',
  weapon: 'greatsword',
  back: 'cape',
  palette: {},
};

test('an operator at rest is ten pieces on the shared skeleton', () => {
  expect(jointsOf(keeperRig(SWORDSMAN, false))).toEqual([
    [0, -53, 0], // cape
    [1, -52, 0], // back hair
    [7, -20, 0], // legs
    [-7, -20, 3],
    [12, -47, -58], // lead arm
    [0, -21, 0], // body
    [-12, -47, 24], // rear arm
    [1, -52, 0], // head
    [-18.9, -31.5, 0], // rear hand
    [26.4, -38, 26], // sword
  ]);
});

test('a strike turns the blade by the lean and the swing, and half a strike by half', () => {
  const rig = keeperRig(SWORDSMAN, false);
  expect([1, 0.5].map((strike) => jointsOf(rig, { strike }).at(-1)?.[2])).toEqual([94, 60]);
});

test('a gun recoils instead of swinging', () => {
  const rig = keeperRig({ ...SWORDSMAN, weapon: 'longgun' }, false);
  expect([0, 1].map((strike) => jointsOf(rig, { strike }).at(-2)?.[2])).toEqual([-7, -20]);
});

test('a closed helmet hides face and hair', () => {
  const helmed = { ...SWORDSMAN, hat: 'diver' };
  expect(keeperRig(helmed, false).pieces).toEqual(
    keeperRig({ ...helmed, head: 'beard', hair: 'bob' }, false).pieces,
  );
});

test('a knocked-out operator drops its weapon', () => {
  expect(keeperRig(SWORDSMAN, true).pieces).toEqual(
    keeperRig({ ...SWORDSMAN, weapon: 'anchor' }, true).pieces,
  );
});

test('a creature has a piece for each layer, and its legs swing about their pivots', () => {
  const joints = jointsOf(creatureRig({ part: 'enemy-drowned', without: ['arm'], palette: {} }), {
    stride: 1,
  });
  expect(joints).toEqual([
    [-6, -22, -26],
    [7, -22, 26],
    [-12, -48, 9],
    [0, -22, 1.5],
    [-6, -50, -3],
  ]);
});

test('a mark is drawn at its anchor, on the layer that has it, and the portrait grows to hold it', () => {
  const [bare, crowned] = [{}, { top: 'crown' }].map((marks) =>
    creatureRig({ part: 'enemy-deckhand', marks, palette: {} }),
  ) as [Rig, Rig];
  expect(crowned.pieces.map((piece, index) => piece !== bare.pieces[index])).toEqual([
    false,
    false,
    false,
    false,
    true,
    false,
  ]);
  expect(crowned.pieces[4]).toContain('<g transform="translate(-8 -77) rotate(-4) scale(1)">');
  expect([bare, crowned].map(({ crops }) => [crops.card.y, crops.card.height])).toEqual([
    [-92, 100],
    [-105, 113],
  ]);
});

test('an unknown figure or part is refused by name', () => {
  expect(() => rigOf('nobody')).toThrow('No figure is drawn for "nobody"');
  expect(() => keeperRig({ ...SWORDSMAN, hat: 'mortarboard' }, false)).toThrow(
    'The kit has no part "hat-mortarboard"',
  );
});
