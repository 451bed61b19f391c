import { expect, test } from 'vitest';
import { waitOf } from '#sim/match/index.ts';
import { Table, type TableOptions } from './table.ts';

/** Just after a Final Assault, which p0 fought with these active layers. */
function afterAssault(layers: number, ending = {}, options: TableOptions = {}): Table {
  const table = Table.inPrep({ difficulty: 'NORMAL', round: 14, ...options });
  for (const tier of [1, 2, 3]) table.deploy(`pyre-${tier}`, 9, 3 + tier);
  table.player.layers = { pyre: Math.min(layers, 999), rime: 500 };
  if (layers > 999) {
    for (const tier of [1, 2, 3]) table.deploy(`rime-${tier}`, 9, 3 + tier, { playerId: 'p1' });
    table.playerOf('p1').layers = { rime: layers - 999 };
  }
  table.runTo('FINAL_ASSAULT');
  table.report({}, { teamLpLeft: 2, ...ending });
  table.advance();
  return table;
}

test.each([
  ['350 active layers', 'RESULT', () => afterAssault(350)],
  ['351 active layers and 2 LP', 'ROUND_START', () => afterAssault(351)],
  ['1 LP', 'RESULT', () => afterAssault(351, { teamLpLeft: 1 })],
  ['the leader alive', 'RESULT', () => afterAssault(351, { bossHpLeft: 1 })],
  ['1200 layers in co-op', 'RESULT', () => afterAssault(1200, {}, { seats: 'HH' })],
  ['1201 layers in co-op', 'ROUND_START', () => afterAssault(1201, {}, { seats: 'HH' })],
  ['any layers on FUNNY', 'RESULT', () => afterAssault(1500, {}, { seats: 'HH', difficulty: 'FUNNY' })],
])('a Final Assault that ends with %s leads to %s', (_, phase, play) => {
  expect(play().match.phase).toBe(phase);
});

test('losing the Hidden Core in solo NORMAL is a victory of 14 rounds that pays 400', () => {
  const table = afterAssault(351);
  table.runTo('HIDDEN_CORE');
  table.report({}, { bossHpLeft: 5, teamLpLeft: 0 });
  table.advance();
  expect(table.result()).toMatchObject({
    reason: 'victory',
    leaders: [
      { bossId: 'the-dredger', defeated: true },
      { bossId: 'the-chainmaster', defeated: false },
    ],
    players: [{ victory: true, roundsPassed: 14, reward: 400 }],
  });
});

test.each([
  ['NORMAL', 195, 1_800_000, 5],
  ['HARD', 215, 5_600_000, 7],
  ['ABYSS', 215, 7_900_000, 8],
] as const)(
  'round 15 on %s has its own income, %i s of prep and a pool of %i, keeps the team LP, and earns %i trophies',
  (difficulty, seconds, poolHp, trophies) => {
    const table = afterAssault(1201, { teamLpLeft: 9 }, { seats: 'HH', difficulty });
    table.advance();
    expect([table.player.funds, waitOf(table.match)!.seconds, table.own().nextEnemies[0]!.enemyKey]).toEqual([
      12,
      seconds,
      'the-chainmaster',
    ]);
    expect(table.shared()).toMatchObject({
      round: 15,
      lastRound: 14,
      teamLp: 9,
      hiddenBossId: 'the-chainmaster',
    });
    table.advance();
    expect(table.spec).toMatchObject({
      kind: 'hidden',
      bossId: 'the-chainmaster',
      boss: { poolHp, teamLp: 9 },
    });
    table.runTo('RESULT');
    expect(table.result().players[0]).toMatchObject({ roundsPassed: 15, trophies });
  },
);

test('a player whose share is 0 fights on with all the team LP when the other leaves', () => {
  const table = afterAssault(1201, { teamLpLeft: 2 }, { seats: 'HH' });
  table.player.lp = 0;
  table.playerOf('p1').lp = 2;
  table.do({ t: 'g.leave' }, 'p1');
  table.runTo('HIDDEN_CORE');
  expect(table.spec.boss).toEqual({ poolHp: 900_000, poolMax: 900_000, teamLp: 2 });
  table.runTo('RESULT');
  expect(table.result().players).toMatchObject([
    { lp: 2, victory: true, roundsPassed: 15 },
    { victory: false, roundsPassed: 14 },
  ]);
});

test('the hidden leader is never the first, and FUNNY has none', () => {
  for (let seed = 0; seed < 20; seed++)
    expect(new Table({ difficulty: 'HARD', seed }).shared().bossId).toBe('the-dredger');
  expect(new Table().shared()).not.toHaveProperty('hiddenBossId');
});
