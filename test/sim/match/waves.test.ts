import { expect, test } from 'vitest';
import { UNSCALED } from '#sim/battle/spec.ts';
import type { EnemyDef, Faction } from '#sim/content.ts';
import { pendingSpecs } from '#sim/match/index.ts';
import type { WaveAction, WaveSlot } from '#sim/match/rounds/wave-defs.ts';
import { fillTemplate } from '#sim/match/rounds/waves.ts';
import { contentWith, enemy, LOWER_LANE } from '#test/fixtures/match-content.ts';
import { Table } from './table.ts';

function spawnTimes(action: WaveAction, filler: EnemyDef, faction: Faction = 'SPECIAL'): number[] {
  const { id } = filler;
  const entry = {
    id: 'entry',
    faction,
    half: 'early',
    weight: 10,
    normal: id,
    elite: id,
    special: id,
  } as const;
  const { spawns } = fillTemplate(
    { id: 'round', actions: [action] },
    entry,
    UNSCALED,
    contentWith({ enemies: [filler] }),
  );
  return spawns.flatMap(({ time, count, interval }) =>
    Array.from({ length: count }, (_, index) => time + index * interval),
  );
}

const slot = (name: WaveSlot, count: number): WaveAction => ({
  slot: name,
  count,
  start: 12,
  interval: 3,
  route: LOWER_LANE,
});
const ofStrength = (hp: number, rest: Partial<EnemyDef> = {}): EnemyDef =>
  enemy('filler', { hp, def: 0 }, rest);

test("a slot spawns what its budget buys, evenly over its window; the other movement's slots are dropped", () => {
  const filler = enemy('filler', { hp: 1700, atk: 200, def: 100, res: 20 });
  expect(spawnTimes(slot('N', 2), filler)).toEqual([12, 13.5, 15, 16.5]);
  expect(spawnTimes(slot('N', 2), filler, 'FLY')).toEqual([]);
  expect(spawnTimes(slot('NF', 2), filler)).toEqual([]);
});

test('a slot spawns from 1 to 5, and a half rounds to the even number', () => {
  const count = (units: number, strength: number): number =>
    spawnTimes(slot('N', units), ofStrength(strength)).length;
  expect([count(1, 99_000), count(1, 10), count(5, 13_240), count(7, 13_240)]).toEqual([1, 5, 2, 4]);
});

test('each slot has its own budget, and a strength factor makes an enemy dearer', () => {
  const budgets = { N: 6620, E: 21_150, S: 27_150, NF: 950, EF: 8890, SF: 8540 };
  for (const [name, budget] of Object.entries(budgets) as [WaveSlot, number][]) {
    expect(
      spawnTimes(slot(name, 4), ofStrength(budget), name.endsWith('F') ? 'FLY' : 'SPECIAL'),
    ).toHaveLength(4);
  }
  expect(spawnTimes(slot('N', 4), ofStrength(6620, { strengthFactor: 0.5 }))).toHaveLength(2);
});

test('a fixed enemy spawns as written, even among flyers', () => {
  const fixed: WaveAction = { enemy: 'walker', count: 7, start: 1, interval: 2, route: LOWER_LANE };
  expect(spawnTimes(fixed, ofStrength(1), 'FLY')).toEqual([1, 3, 5, 7, 9, 11, 13]);
});

test('all players face the wave that was previewed, each with a battle seed of their own', () => {
  const table = Table.inPrep({ seats: 'HH', round: 3 });
  table.match.setup.entryIds[3] = 'SPECIAL-early';
  table.nextPrep();
  expect(table.own().nextEnemies).toEqual([
    { enemyKey: 'walker', count: 2, tag: null, gate: 'lower' },
    { enemyKey: 'walker', count: 2, tag: null, gate: 'upper' },
  ]);
  table.advance();
  const [first, second] = pendingSpecs(table.match);
  expect(first!.spawns).toMatchObject([
    { count: 2, routeIndex: 0 },
    { count: 2, routeIndex: 1 },
  ]);
  expect([second!.spawns, second!.routes]).toEqual([first!.spawns, first!.routes]);
  expect(second!.seed).not.toBe(first!.seed);
});

test('a leader scales in ATK but not in HP, and its preview says where it starts', () => {
  const table = Table.inPrep({ round: 9 });
  expect(table.own().nextEnemies).toEqual([
    { enemyKey: 'the-dredger', count: 1, tag: 'boss', gate: 'lower', start: [2, 9] },
  ]);
  table.runTo('FINAL_ASSAULT');
  expect(pendingSpecs(table.match)[0]!.spawns[0]!.mods).toEqual({ ...UNSCALED, atk: 0.7 });
});
