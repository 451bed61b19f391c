import { expect, test } from 'vitest';
import { battleResult } from '#sim/battle/index.ts';
import { Recorder } from '#sim/battle/output/analysis/recorder.ts';
import { dummyEnemy, dummyOperator, LINE, scenario } from '#test/fixtures/scenario.ts';
import { lossesIn } from '#web/features/debrief/losses.ts';
import { causesOf, marginOf } from '#web/features/workshop/debrief/defeat.ts';
import { leakReport } from '#web/features/workshop/debrief/leak-report.ts';
import { reasonOf, reasonText } from '#web/features/workshop/debrief/reasons.ts';

function measured(setup) {
  const { spec, content } = scenario({ ends: true, ...setup });
  const recorder = new Recorder(spec, spec.fieldId, content);
  while (recorder.step());
  return { spec, fieldId: spec.fieldId, figures: recorder.figures(), result: battleResult(recorder.battle) };
}

const walker = (more = {}) => dummyEnemy({ speed: 2, ...more });
const flyer = (more = {}) => walker({ motion: 'fly', ...more });
const shooter = (attack = {}, more = {}) => ({
  def: dummyOperator({ attack, range: LINE, block: 0, ...more }),
  at: [9, 4],
});
const short = ({ key, params }) => [key.replace('ui.debrief.', ''), params];

/** A round of one seat, with the room's figures for it. */
function round(number, fields, { lp = 20, loss = 0, unspent = 0, places = 1 } = {}) {
  const { bossHpLeft: hpLeft, teamLpLeft: lpLeft } = fields[0].result;
  const record = {
    ...{ round: number, unspent, specs: fields.map(({ spec }) => spec) },
    seats: [{ seat: 0, lp, loss, places, stopped: 0 }],
    ...(hpLeft !== null && { leader: { hpLeft, lpLeft } }),
  };
  return { record, loss: lossesIn(record, 0)[0], fields };
}
const causesIn = (rounds, spent = 100) =>
  causesOf({ records: rounds.map(({ record }) => record), seat: 0, losses: rounds, spent }).map(short);

test.each([
  ['outOfRange', { operators: [{ ...shooter(), at: [12, 4] }], enemies: [{ def: walker() }] }],
  ['air', { operators: [shooter()], enemies: [{ def: flyer() }] }],
  ['flew', { operators: [shooter({ antiAir: true })], enemies: [{ def: flyer() }] }],
  ['unblocked', { operators: [shooter()], enemies: [{ def: walker({ def: 49 }) }] }],
  [
    'pastFallen',
    { operators: [shooter({}, { block: 1, hp: 1 })], enemies: [{ def: walker({ attack: {} }) }] },
  ],
  [
    'fallen',
    {
      operators: [shooter({}, { hp: 1 })],
      enemies: [{ def: walker({ attack: {}, reach: 9, attacksOnTheMove: true }) }],
    },
  ],
  [
    'dark',
    {
      night: true,
      operators: [{ ...shooter(), at: [12, 6], dir: 'DOWN' }],
      enemies: [{ def: walker() }],
    },
  ],
])('a leak is put down to %s when its battle bears that out', (reason, setup) => {
  expect(measured(setup).figures.leaks.map(reasonOf)).toEqual([reason]);
});

test('an enemy that walks past a full blocker says so, and the one that was held ran out the time', () => {
  const { figures } = measured({
    operators: [shooter({}, { block: 1 })],
    enemies: [{ def: walker(), count: 2, interval: 1 }],
    timeLimit: 20,
  });
  expect(figures.leaks.map(reasonOf)).toEqual(['pastFull', 'timeHeld']);
});

test.each([
  ['physical', { def: 70 }, ['why.def', { percent: 70 }]],
  ['physical', { def: 500 }, ['why.def', { percent: 95 }]],
  ['arts', { def: 500, res: 60 }, ['why.res', { percent: 60 }]],
])('of %s hits of 100, armour of %o absorbs its exact share', (type, armour, expected) => {
  const { leaks } = measured({ operators: [shooter({ type })], enemies: [{ def: walker(armour) }] }).figures;
  expect(short(reasonText(reasonOf(leaks[0]), leaks))).toEqual(expected);
});

test('a leak under the rules of 0.1.0, which measure no fire, keeps its cause', () => {
  const [leak] = measured({ operators: [shooter()], enemies: [{ def: flyer() }] }).figures.leaks;
  expect(reasonOf({ ...leak, fire: undefined })).toBe('flew');
});

const [gull, crab] = [flyer(), walker({ def: 80, lpCost: 2 })];
const mixed = (more = {}) => ({
  operators: [shooter()],
  enemies: [
    { def: gull, count: 3, interval: 1, ...more },
    { def: crab, time: 10, count: 2, interval: 10, ...more },
  ],
});
const rows = ({ groups }) =>
  groups.map(({ spec, reason, leaks, lp }) => [spec.kind, reason, leaks.length, lp]);

test('leaks share a loss by their cost, the earliest first where the loss was capped', () => {
  const fields = [measured(mixed())];
  const reportOf = (loss) => rows(leakReport(round(1, fields, { loss }).loss, fields));
  expect([reportOf(7), reportOf(4)]).toEqual([
    [
      ['normal', 'def', 2, 4],
      ['normal', 'air', 3, 3],
    ],
    [
      ['normal', 'air', 3, 3],
      ['normal', 'def', 2, 1],
    ],
  ]);
});

test("after a unite the loss goes first to the player's own enemies that got past it", () => {
  const enemies = [
    { def: crab, sourcePlayerId: 'p1' },
    { def: gull, sourcePlayerId: 'another' },
  ];
  const fields = [measured(mixed()), measured({ kind: 'unite', id: 'helper', enemies })];
  expect(rows(leakReport(round(1, fields, { loss: 3 }).loss, fields))).toEqual([
    ['normal', 'def', 2, 2],
    ['normal', 'air', 3, 1],
    ['unite', 'outOfRange', 1, 0],
  ]);
});

test('a loss to the waves gives its round, how close it was, and its weightiest causes with their figures', () => {
  const flyers = [measured({ operators: [shooter()], enemies: [{ def: gull, count: 6 }] })];
  const rounds = [
    round(6, flyers, { lp: 10, loss: 6, unspent: 25 }),
    round(9, flyers, { lp: 4, loss: 6, places: 1 }),
  ];
  const number = (value) => ({ key: 'ui.debrief.number', params: { number: value } });
  expect(short(marginOf(rounds[1].record, 0, String))).toEqual(['margin.own', { round: 9, loss: 6, lp: 4 }]);
  expect(short(marginOf(rounds[1].record, 2, () => 'Bo'))[1]).toEqual({
    round: 9,
    loss: 6,
    lp: 4,
    name: 'Bo',
  });
  expect(causesIn(rounds)).toEqual([
    ['cause.leaks', { lp: 10, count: 2, rounds: [6, 9].map(number), why: { key: 'ui.debrief.why.air' } }],
    ['cause.unspent', { funds: 25, total: 125 }],
  ]);
  expect(causesIn(rounds, 1000).map(([key]) => key)).toEqual(['cause.leaks']);
  expect(causesIn([round(9, flyers, { lp: 4, loss: 6, places: 8 })])[0]).toEqual([
    'cause.empty',
    { count: 7, places: 8, round: 9 },
  ]);
});

function leaderRound(leader, operators) {
  const boss = { poolHp: 18_000, poolMax: 18_000, teamLp: 5 };
  const enemies = [{ def: dummyEnemy(leader), at: [2, 6], end: { row: 2, col: 2 }, tag: 'boss' }];
  return round(14, [measured({ kind: 'boss', boss, operators, enemies })]);
}

test('a loss to the leader gives the share of its HP, what its DEF absorbed, and the pace that was needed', () => {
  const lost = leaderRound({ def: 60 }, [shooter()]);
  // 310 hits of 40, in the 310 s that 5 LP last.
  expect(short(marginOf(lost.record, 0, String))).toEqual(['margin.leader', { percent: 68 }]);
  expect(causesIn([lost])).toEqual([
    ['cause.def', { percent: 60 }],
    ['cause.pace', { dealt: 40, needed: 59 }],
  ]);
});

test("a share of the leader's HP is rounded down, and under 1% does not read as none", () => {
  const { record } = leaderRound({ def: 60 }, [shooter()]);
  const shareAt = (hpLeft: number): unknown =>
    short(marginOf({ ...record, leader: { ...record.leader!, hpLeft } }, 0, String))[1];
  expect([1, 17_820, 17_900, 18_000].map(shareAt)).toEqual([99, 1, 0.55, 0].map((percent) => ({ percent })));
});

test('a leader that knocks the team out early is put down to that, and not to its armour', () => {
  const lost = leaderRound({ attack: {}, reach: 9 }, [shooter({}, { hp: 250, redeploy: 1000 })]);
  expect(causesIn([lost])).toEqual([
    ['cause.fallen', { count: 1, total: 1, seconds: 2 }],
    ['cause.reach', { percent: 99 }],
    ['cause.pace', { dealt: 0, needed: 59 }],
  ]);
});
