import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { battleResult, runBattle } from '#sim/battle/index.ts';
import { dummyEnemy, dummyOperator, LINE, scenario } from '#test/fixtures/scenario.ts';
import { goldenScenes } from '#tools/golden/scenes.ts';
import { pathThrough, roundStep } from '#web/lib/charts/series.ts';
import { Recorder, rowKey } from '#sim/battle/output/analysis/recorder.ts';
import { boardValueOf } from '#sim/match/index.ts';
import { usualRuleset } from '#sim/ruleset/index.ts';
import { standingsSeen } from '#web/features/workshop/analysis/standings.ts';
import { countsByTile, groupLeaks, periodsOf, ratesOf } from '#web/features/workshop/analysis/summaries.ts';
import { Trail } from '#sim/battle/output/analysis/trail.ts';

function recorded({ spec, content }, { until = Infinity, fieldId = spec.fieldId } = {}) {
  const recorder = new Recorder(spec, fieldId, content);
  while (recorder.step(until));
  return recorder;
}
const figuresOf = (setup, options?) => recorded(scenario({ ends: true, ...setup }), options).figures();
const shooter = (at) => ({ def: dummyOperator({ attack: {}, range: LINE }), at });
const blocker = (stats = {}) => ({ def: dummyOperator(stats), at: [9, 5] });
const walker = (more = {}) => dummyEnemy({ speed: 2, ...more });

test('a kill is counted on the tile where the enemy died, and its damage goes to the operator', () => {
  const { deaths, leaks, rows } = figuresOf({
    operators: [shooter([9, 5])],
    enemies: [
      { def: dummyEnemy({ hp: 100 }), at: [9, 6] },
      { def: dummyEnemy({ hp: 150 }), at: [9, 8], count: 2 },
    ],
  });
  expect(countsByTile(deaths)).toEqual([
    { row: 9, col: 8, count: 2 },
    { row: 9, col: 6, count: 1 },
  ]);
  expect([leaks, rows.map(({ totals }) => [totals.dealt, totals.kills])]).toEqual([[], [[400, 3]]]);
});

test('a leak has its time, the HP that was left, and the way from the gate to the goal', () => {
  const { leaks } = figuresOf({
    operators: [{ def: dummyOperator({ attack: {}, attackTime: 60, block: 0 }), at: [9, 5] }],
    enemies: [{ def: walker({ hp: 400 }) }],
  });
  const [{ way, time, hpShare, x, y }] = leaks;
  expect([leaks.length, Math.round(time), hpShare, x, y]).toEqual([1, 8, 0.75, 2, 9]);
  expect(way.map((line) => [...new Set(line.map((point) => Math.round(point.x)))])).toEqual([
    [10, 9, 8, 7, 6, 5, 4, 3, 2],
  ]);
});

test.each([
  ['nobody stood in its way', { enemies: [{ def: walker() }] }, ['unblocked']],
  ['it flew', { operators: [blocker()], enemies: [{ def: walker({ motion: 'fly' }) }] }, ['flew']],
  [
    'the blocker was knocked out',
    { operators: [blocker({ hp: 1 })], enemies: [{ def: walker({ attack: {} }) }] },
    ['pastFallen'],
  ],
  [
    'the blocker was full, and then time ran out',
    { operators: [blocker()], enemies: [{ def: walker(), count: 2, interval: 1 }], timeLimit: 20 },
    ['pastFull', 'timeHeld'],
  ],
  ['time ran out on the way', { enemies: [{ def: walker() }], timeLimit: 3 }, ['timeFree']],
])('a leak names its cause when %s', (_, setup, causes) => {
  expect(figuresOf(setup).leaks.map(({ cause }) => cause)).toEqual(causes);
});

test('at a time-out a leak is where the enemy stood, and leaks of one kind and cause are one group', () => {
  const still = dummyEnemy({ hp: 1000 });
  const { leaks } = figuresOf({
    operators: [{ def: dummyOperator({ attack: {}, attackTime: 60 }), at: [9, 5] }],
    enemies: [
      { def: still, at: [9, 6] },
      { def: still, at: [11, 8] },
    ],
    timeLimit: 4,
  });
  expect(leaks.map(({ x, y, time }) => [x, y, time])).toEqual([
    [6, 9, 4],
    [8, 11, 4],
  ]);
  expect(groupLeaks(leaks).map((group) => [group.leaks.length, group.hpShare])).toEqual([[2, 0.95]]);
});

test('an operator that was knocked out is marked, and its neighbour is not', () => {
  const { fallen } = figuresOf({
    operators: [{ def: dummyOperator(), at: [12, 3] }, blocker({ hp: 1 })],
    enemies: [{ def: walker({ attack: {} }) }],
  });
  expect(fallen.map(({ uid }) => uid)).toEqual([2]);
});

test('a way is broken where the enemy jumped', () => {
  const trail = new Trail();
  for (const x of [9, 8.9, 8, 4]) trail.pass({ x, y: 0 });
  expect(trail.endingAt({ x: 3, y: 0 }).map((line) => line.map(({ x }) => x))).toEqual([
    [9, 8],
    [4, 3],
  ]);
});

test('damage over time is a rate by the game second, and a short rest joins the last period', () => {
  const { samples, rows } = figuresOf({
    operators: [shooter([9, 5])],
    enemies: [{ def: dummyEnemy(), at: [9, 7], time: 2 }],
    timeLimit: 6.5,
  });
  const periods = periodsOf(samples);
  expect(periods.map(({ from, to }) => [from.time, to.time])).toEqual([
    [0, 2],
    [2, 4],
    [4, 6.5],
  ]);
  expect(ratesOf(periods, ({ dealt }) => dealt[rowKey(rows[0])] ?? 0)).toEqual([0, 100, 120]);
});

test('nothing after the moment shown is told, and going on from there gives the same as one run', () => {
  const scene = scenario({ ends: true, enemies: [{ def: walker() }] });
  const recorder = recorded(scene, { until: 7.5 });
  expect(recorder.figures()).toMatchObject({ seconds: 7.5, leaks: [] });
  while (recorder.step());
  expect(recorder.figures().leaks).toHaveLength(1);
  expect(recorder.figures()).toEqual(recorded(scene).figures());
});

test('each field of a leader round has its own figures, and an unknown field is an error', () => {
  const scene = scenario({
    kind: 'boss',
    boss: { poolHp: 1000, poolMax: 1000, teamLp: 9 },
    linked: {
      id: 'p2',
      operators: [shooter([9, 5])],
      enemies: [{ def: dummyEnemy({ hp: 50 }), at: [2, 7], end: { row: 2, col: 2 } }],
    },
  });
  const deathsOn = (fieldId) => recorded(scene, { until: 3, fieldId }).figures().deaths;
  expect([deathsOn('f1'), deathsOn('f2')]).toEqual([[], [{ x: 7, y: 2 }]]);
  expect(() => deathsOn('f3')).toThrow('This battle has no field "f3"');
});

test('recording a shipped battle leaves its result as it is, and finds the leaks that the result lists', () => {
  const specs = [...goldenScenes(content).values()].filter(({ linked }) => !linked);
  let leaksSeen = 0;
  for (const spec of specs.filter((_, index) => index % 30 === 0)) {
    const recorder = recorded({ spec, content });
    const result = runBattle(spec, content);
    expect(battleResult(recorder.battle)).toEqual(result);
    const { leaks } = recorder.figures();
    expect(leaks).toHaveLength(Object.values(result.perPlayer).flatMap(({ leaked }) => leaked).length);
    leaksSeen += leaks.length;
  }
  expect(leaksSeen).toBeGreaterThan(0);
});

const ofTier = (tier) => [...content.operators.values()].find((each) => each.tier === tier).id;

test('a board is worth the copies that made its operators and items', () => {
  const { price } = content.items.get('cutlass');
  const units = [
    { id: ofTier(1), golden: true, items: [{ id: 'cutlass', golden: true }] },
    { id: ofTier(5), golden: false, items: [{ id: 'cutlass', golden: false }] },
  ];
  expect(boardValueOf(content, usualRuleset(content), units)).toBe(3 * 2 + 4 + 3 * price);
});

test('a watcher has the last LP seen in each round, and a value only for the boards that were shown', () => {
  const battle = (round, seat, lps) => ({
    spec: { round, players: [{ seat, units: [{ id: ofTier(1), golden: false, items: [] }] }] },
    seats: lps.map((lp, index) => ({ seat: index, lp, layers: 0 })),
  });
  const seen = standingsSeen(content, [battle(1, 0, [9, 9]), battle(1, 1, [9, 7]), battle(2, 1, [4, 7])]);
  expect(seen.map(({ round, standings }) => [round, ...standings.map((s) => [s.lp, s.boardValue])])).toEqual([
    [1, [9, 2], [7, 2]],
    [2, [4, null], [7, 2]],
  ]);
});

test('a chart has round steps, and a line has a gap where a value is missing', () => {
  expect([roundStep(0, 4), roundStep(30, 4), roundStep(277, 6), roundStep(15_400, 9)]).toEqual([
    1, 10, 50, 2000,
  ]);
  expect(pathThrough([{ x: 0, y: 1 }, { x: 1, y: 1 }, null, { x: 3, y: 2 }])).toBe('M0 1L1 1M3 2');
});
