// What holds in a player's own battle holds in a unite and in a leader battle.
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { meterRows } from '#sim/battle/output/meter.ts';
import { UNSCALED } from '#sim/battle/spec.ts';
import * as fx from '#sim/effects/index.ts';
import { dummyEnemy, dummyOperator, scenario } from '#test/fixtures/scenario.ts';
import { slay } from '#test/sim/effects/scenes.ts';
import { Table } from '#test/sim/match/table.ts';

const FIELDS = [
  { kind: 'unite', row: 9, boss: undefined },
  { kind: 'boss', row: 2, boss: { poolHp: 1e6, poolMax: 1e6, teamLp: 10 } },
];

function paired({ kind, boss }, enemies) {
  const player = (id, side) => ({ id, side, operators: [{ def: dummyOperator(), at: [12, 4] }] });
  const scene = scenario({
    kind,
    boss,
    ends: true,
    timeLimit: 1,
    players: [player('left', 'L'), player('right', 'R')],
    enemies,
  });
  scene.run(1);
  return scene;
}

test.each(FIELDS)("on a $kind field a kill is the killer's, in the record as in the meter", (field) => {
  const standing = (tag) => ({ def: dummyEnemy(), at: [field.row, 10], end: null, tag });
  const { battle, operators, enemies, finish } = paired(
    field,
    [undefined, undefined, undefined, 'part'].map(standing),
  );
  [0, 1, 1, 1].forEach((killer, index) => slay(enemies[index], operators[killer]));
  const { left, right } = finish().perPlayer;
  const metered = (id) => meterRows(battle).find(({ playerId }) => playerId === id).totals.kills;
  expect([left.killed, left.unitStats[0].kills, metered('left')]).toEqual([1, 1, 1]);
  expect([right.killed, right.unitStats[0].kills, metered('right')]).toEqual([2, 2, 2]);
});

test('an enemy that falls to nobody counts, and pays, on the half where it fell', () => {
  const bounty = { coins: 2, ownerId: 'absent' };
  const { enemies, until, finish } = scenario({
    ...{ kind: 'unite', ends: true },
    players: [
      { id: 'left', side: 'L' },
      { id: 'right', side: 'R' },
    ],
    enemies: [{ def: dummyEnemy({ speed: 4 }), at: [9, 12], bounty }],
  });
  until(() => enemies[0].x < 9);
  slay(enemies[0]);
  const { left, right } = finish().perPlayer;
  expect([left.killed, left.coins, right.killed, right.coins]).toEqual([1, 2, 0, 0]);
});

test("a Lamp Moth's toll on the pool is in its killer's record, as in the meter", () => {
  const { battle, operators, enemies, finish } = paired(FIELDS[1], [
    { def: 'lamp-moth', at: [2, 10], end: null, tag: 'part' },
  ]);
  const dealt = enemies[0].hp + 20_000;
  slay(enemies[0], operators[1]);
  expect([finish().perPlayer.right.unitStats[0].dealt, meterRows(battle)[0].totals.dealt]).toEqual([
    dealt,
    dealt,
  ]);
});

const leaping = fx.defineSkill('toggle', {
  id: 's',
  sp: [1, 1],
  trigger: { on: 'anywhere' },
  effects: [fx.leap(6)],
});

test.each(
  FIELDS.flatMap((field) => [
    { ...field, how: 'Sortie', operator: { bonds: ['sortie'] } },
    { ...field, how: 'a leap', operator: { skill: leaping } },
  ]),
)(
  'on a $kind field $how lands on the other half only if it has a player',
  ({ kind, row, boss, operator }) => {
    const crosses = (teammates) => {
      const operators = [{ def: dummyOperator(operator), at: [9, 9] }];
      const scene = scenario({
        ...{ kind, boss, ends: true },
        players: [{ bonds: { sortie: {} }, operators }, ...teammates],
        enemies: [{ def: dummyEnemy(), at: [row, 14], end: null }],
      });
      scene.seconds(11);
      return scene.operators[0].cell.col > 10;
    };
    expect([crosses([]), crosses([{ id: 'p2', side: 'R' }])]).toEqual([false, true]);
  },
);

test('two couriers that leak pay 2 funds to the helper who kills them', () => {
  const table = Table.inPrep({ content, seats: 'HH' });
  for (const col of [3, 4, 5]) table.deploy('cachalot', 9, col, { playerId: 'p1', golden: true });
  table.advance();
  const courier = { enemyKey: 'stout-courier', mods: { ...UNSCALED, hp: 0.1 } };
  const bounty = { coins: 1, ownerId: 'p0' };
  const spawn = { ...courier, time: 1, routeIndex: 0, count: 1, interval: 0, bounty };
  table.spec.spawns.push(spawn, { ...spawn });
  const leak = { ...courier, lpr: 1, counted: true };
  table.runTo('UNITE', { p0: { leaked: [leak, leak] } });
  table.fight();
  const { pendingFunds, stats } = table.playerOf('p1');
  expect([table.match.phase, pendingFunds, stats.kills]).toEqual(['SETTLE', 2, 2]);
});
