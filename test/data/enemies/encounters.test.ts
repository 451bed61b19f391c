// Each leader's whole battle, from its shipped template, on every stage.
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { sum } from '#sim/battle/output/result.ts';
import { UNSCALED } from '#sim/battle/spec.ts';
import { drawRange } from '#sim/grid.ts';
import { fillTemplate } from '#sim/match/rounds/waves.ts';
import { footingAt } from '#sim/stage.ts';
import { dummyOperator, scenario } from '#test/fixtures/scenario.ts';

const FAR = drawRange(...['#', '#', '#', 'O', '#', '#', '#'].map((centre) => `######${centre}######`));
/** For each player. The shipped pools are tuned to whole teams with bonds, which this army is not. */
const POOL = 175_000;
const stages = [...content.stages.values()];

function army(stage) {
  const tiles = [10, 11, 12].flatMap((row) => [5, 6, 7, 8].map((col) => ({ row, col })));
  const open = tiles.filter((tile) => footingAt(stage, tile) === 'ground').slice(-3);
  return open.map(({ row, col }, index) => ({
    def: dummyOperator({
      hp: 50_000,
      atk: 2500,
      range: FAR,
      attack: { antiAir: true, type: index ? 'physical' : 'arts' },
    }),
    at: [row, col],
  }));
}

function fight(leader, field, stage, operators) {
  const { spawns, routes } = fillTemplate(
    leader[field],
    content.waveEntries.get('skitters-late'),
    UNSCALED,
    content,
  );
  const enemies = spawns.map(({ enemyKey, routeIndex, ...spawn }) => {
    const { start, steps, end } = routes[routeIndex];
    return { ...spawn, def: enemyKey, at: [start.row, start.col], steps, end };
  });
  const players = ['L', 'R']
    .slice(0, field === 'pair' ? 2 : 1)
    .map((side) => ({ id: side, side, operators }));
  const pool = POOL * players.length;
  const boss = { poolHp: pool, poolMax: pool, teamLp: 20 };
  const scene = scenario({
    kind: leader.hidden ? 'hidden' : 'boss',
    ends: true,
    stage,
    boss,
    players,
    enemies,
  });
  // Hot ore and deep water wear a walker down, and that is nobody's damage.
  const worn = scene.record('damaged', ({ credit, target, amount }) =>
    target.pooled && !credit ? amount : 0,
  );
  const { perPlayer } = scene.finish();
  const dealt = Object.values(perPlayer).reduce((total, { bossDamage }) => total + bossDamage, 0);
  return {
    reason: scene.battle.reason,
    shareDealt: Math.round(((dealt + sum(worn, (amount) => amount)) / pool) * 1000) / 1000,
  };
}

const cases = [...content.leaders.values()].flatMap((leader) =>
  ['solo', 'pair'].map((field) => [leader.id, field, leader]),
);

test.each(cases)(
  '%s (%s) falls to a strong board on every stage, and beats an empty one',
  (_, field, leader) => {
    expect(stages.map((stage) => fight(leader, field, stage, army(stage)))).toEqual(
      stages.map(() => ({ reason: 'cleared', shareDealt: 1 })),
    );
    expect(fight(leader, field, stages[0], [])).toEqual({ reason: 'forced', shareDealt: 0 });
  },
);

test('the leaders are drawn by these weights, the hidden three apart from the rest', () => {
  expect([...content.leaders.values()].map(({ weight }) => weight)).toEqual([
    6, 6, 6, 5, 10, 5, 5, 50, 40, 40,
  ]);
});
