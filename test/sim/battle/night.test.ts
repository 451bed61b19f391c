import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { fieldMeta, inMask, litTiles, snapshot, UNIT_FLAGS } from '#sim/battle/index.ts';
import { relocate } from '#sim/battle/units/deployment.ts';
import { withdraw } from '#sim/battle/units/removal.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { customStageId, stageOf } from '#sim/custom-stage.ts';
import { allEnemies } from '#sim/effects/index.ts';
import { FIELD_RECTS } from '#sim/grid.ts';
import { lampsOn } from '#sim/lamps.ts';
import { TILE_RULES, tileKindAt } from '#sim/stage.ts';
import { alteredStage } from '#sim/terrain.ts';
import { dummyEnemy, dummyOperator, LINE, lost, OPEN_ROAD, scenario, WIDE } from '#test/fixtures/scenario.ts';

const UNLIT = { ...OPEN_ROAD, lamps: [] };
const ONE_LAMP = { ...OPEN_ROAD, lamps: [{ row: 9.5, col: 8.5 }] };
const archer = (attack = {}) => ({ def: dummyOperator({ attack, range: WIDE, block: 0 }), at: [10, 4] });
const scout = (at) => ({ def: dummyOperator({ block: 0, redeploy: 5, cost: 0 }), at });
const enemyAt = (at, record) => ({ def: dummyEnemy(record), at });
const night = (options) => scenario({ stage: UNLIT, night: true, ...options });

/** From the top row down. */
function drawn(mask, kind = 'normal') {
  const { r0, r1, c1 } = FIELD_RECTS[kind];
  return Array.from({ length: r1 - r0 + 1 }, (_, line) =>
    Array.from({ length: c1 + 1 }, (_, col) => (inMask(mask, { row: r1 - line, col }) ? '#' : '.')).join(''),
  );
}

test('the flame lights two tiles round it, a lamp its four, and an operator the eight round its own', () => {
  expect(drawn(litTiles(ONE_LAMP, 'normal', [{ row: 12, col: 6 }]))).toEqual([
    '.....###...',
    '.###.###...',
    '#####...##.',
    '#####...##.',
  ]);
});

test('each half of a shared field has the lamps, and a leader’s field has two flames', () => {
  expect(drawn(litTiles(ONE_LAMP, 'unite', []), 'unite').at(-1)).toBe('#####...##......##...');
  expect(drawn(litTiles(ONE_LAMP, 'boss', []), 'boss').at(-3)).toBe('#####...##.##...#####');
});

test('a custom stage gets two lamps, where they light the most ground', () => {
  const id = customStageId({ board: ['rrrrrrr', 'rrrr###', '#####rr', 'rrrrrrr'], crates: [], blowers: [] });
  expect(lampsOn(stageOf(content, id), 'normal')).toEqual([
    { row: 11.5, col: 5.5 },
    { row: 9.5, col: 8.5 },
  ]);
});

test('a change of terrain moves no lamp', () => {
  const stage = { ...OPEN_ROAD, id: 'crated', crates: [{ row: 9, col: 7 }] };
  expect(lampsOn(alteredStage(stage, ['raiseCrates']), 'normal')).toEqual([
    { row: 11.5, col: 7.5 },
    { row: 9.5, col: 7.5 },
  ]);
});

test.each([...content.stages.values()])('each lamp of $id lights at least two tiles of ground', (stage) => {
  const ground = lampsOn(stage, 'normal').map(
    ({ row, col }) =>
      [row - 0.5, row + 0.5]
        .flatMap((row) => [col - 0.5, col + 0.5].map((col) => tileKindAt(stage, { row, col })))
        .filter((kind) => TILE_RULES[kind].walkable).length,
  );
  expect(ground.map((tiles) => tiles >= 2)).toEqual([true, true]);
});

test.each([
  ['by day', { night: false }, 300],
  ['in the dark', {}, 0],
  ['under a lamp', { stage: ONE_LAMP }, 300],
  ['beside another operator', { operators: [archer(), scout([11, 7])] }, 300],
  ['two tiles from another operator', { operators: [archer(), scout([12, 8])] }, 0],
])('an enemy four tiles off, %s, loses what three attacks take or nothing', (_, options, damage) => {
  const { enemies, seconds } = night({ operators: [archer()], enemies: [enemyAt([10, 8])], ...options });
  seconds(3);
  expect(lost(enemies[0])).toBe(damage);
});

test('a walker is first attacked as it enters a lit tile: on tick 209 at night, and on tick 29 by day', () => {
  const firstAttack = (isNight) => {
    const { enemies, until } = night({
      night: isNight,
      operators: [{ def: dummyOperator({ attack: {}, range: LINE }), at: [9, 5] }],
      enemies: [{ def: dummyEnemy({ speed: 1 }) }],
    });
    return until(() => lost(enemies[0]) > 0);
  };
  expect([firstAttack(true), firstAttack(false)]).toEqual([209, 29]);
});

test('an operator’s light goes out while it is down, and the ground stays explored', () => {
  const { battle, operators, enemies, run } = night({
    operators: [archer(), scout([10, 9])],
    enemies: [enemyAt([10, 8])],
  });
  run(1);
  withdraw(operators[1], 'killed');
  run(149);
  const { lit, explored } = snapshot(battle, 'f1');
  expect([lost(enemies[0]), drawn(lit)[2], drawn(explored)[2]]).toEqual([100, '######.....', '######..###']);
  run(3);
  expect([lost(enemies[0]), drawn(snapshot(battle, 'f1').lit)[2]]).toEqual([200, '######..###']);
});

test('the light follows an operator that is moved, and is otherwise not worked out again', () => {
  const { field, operators, seconds } = night({ operators: [scout([12, 6])] });
  const { light } = field;
  seconds(5);
  expect(field.light).toBe(light);
  relocate(operators[0], field.cells.at(12, 9));
  expect([drawn(field.light.lit)[0], drawn(field.light.explored)[0]]).toEqual(['........###', '.....######']);
});

test.each([
  ['a splash', { splash: { radius: 2, share: 1 } }],
  ['a chain', { chain: { targets: 2, radius: 2, share: 1 } }],
])('%s from a lit enemy passes over its neighbour in the dark', (_, attack) => {
  const { enemies, run } = night({
    operators: [archer(attack)],
    enemies: [enemyAt([10, 5]), enemyAt([10, 6])],
  });
  run(1);
  expect(enemies.map(lost)).toEqual([100, 0]);
});

test('an effect on all enemies finds only the lit, and being revealed is no light', () => {
  const { field, operators, enemies, run } = night({
    operators: [archer()],
    enemies: [enemyAt([10, 5]), enemyAt([10, 6])],
  });
  run(1);
  applyStatus(null, enemies[1], 'revealed', 10);
  const scope = { field, player: field.players[0], unit: operators[0], bond: null, inSkill: false };
  expect(
    allEnemies
      .bind(scope)({})
      .map(({ id }) => id),
  ).toEqual([enemies[0].id]);
});

test('a shot that is already in flight lands in the dark', () => {
  const { operators, enemies, run } = night({
    operators: [archer({ delivery: 'arrow' }), scout([10, 9])],
    enemies: [enemyAt([10, 8])],
  });
  run(1);
  withdraw(operators[1], 'killed');
  expect(lost(enemies[0])).toBe(0);
  run(60);
  expect(lost(enemies[0])).toBe(100);
});

test('an enemy in the dark still shoots', () => {
  const { operators, enemies, seconds } = night({
    operators: [archer()],
    enemies: [enemyAt([10, 7], { attack: {}, reach: 3 })],
  });
  seconds(1);
  expect([lost(operators[0]), lost(enemies[0])]).toEqual([100, 0]);
});

test('a crate gives no light to the enemy that it holds', () => {
  const { enemies, until } = night({
    stage: { ...UNLIT, board: ['#######', '#######', '#######', 'rrrrrrr'], crates: [{ row: 9, col: 7 }] },
    operators: [{ def: dummyOperator({ attack: {}, range: LINE }), at: [9, 4] }],
    enemies: [{ def: dummyEnemy({ speed: 1 }) }],
  });
  until(() => enemies[0].blocker);
  expect([enemies[0].blocker.role.kind, lost(enemies[0])]).toEqual(['device', 0]);
});

test.each([
  [[10, 7], 100],
  [[10, 6], 0],
])('a huge enemy is seen if any tile under it is lit: from %j it loses %i', (at, damage) => {
  const { enemies, run } = night({
    kind: 'boss',
    operators: [{ def: dummyOperator({ attack: {}, range: LINE, block: 0 }), at }],
    ends: true,
    enemies: [{ ...enemyAt([2, 10], { huge: true }), end: { row: 2, col: 2 } }],
  });
  run(1);
  expect(lost(enemies[0])).toBe(damage);
});

test('a night’s frames say what is lit and who is in the dark, and a day’s say nothing of it', () => {
  const framesOf = (isNight) => {
    const { battle, run } = night({ night: isNight, enemies: [enemyAt([9, 4]), enemyAt([9, 5])] });
    run(1);
    const { lit, units } = snapshot(battle, 'f1');
    return [fieldMeta(battle, 'f1').night, lit?.slice(9), units.map((unit) => unit[7])];
  };
  expect(framesOf(true)).toEqual([true, [31, 31, 14, 0], [0, UNIT_FLAGS.dark]]);
  expect(framesOf(false)).toEqual([undefined, undefined, [0, 0]]);
});
