import { describe, expect, test } from 'vitest';
import { content as shipped } from '#data/index.ts';
import { createBattle } from '#sim/battle/index.ts';
import { UNSCALED } from '#sim/battle/spec.ts';
import { waitOf } from '#sim/match/index.ts';
import { bounty, contentWith } from '#test/fixtures/match-content.ts';
import { Table } from './table.ts';

/** Pyre is active from the third. */
function field(table: Table, playerId: string, count: number, ids = ['pyre-1', 'pyre-2', 'pyre-3']) {
  return Array.from({ length: count }, (_, n) =>
    table.deploy(ids[n % ids.length]!, 9 + (n % 2), 3 + (n >> 1), { playerId }),
  );
}

const leaks = (...enemyKeys: string[]) => ({
  leaked: enemyKeys.map((enemyKey) => ({ enemyKey, mods: UNSCALED, lpr: 1, counted: true })),
});
const halves = (table: Table) =>
  table.spec.players.map(({ playerId, side, colOffset }) => `${playerId} ${side} ${colOffset}`);

test.each([
  ['all are perfect', {}],
  ['all leak', { p0: { leaks: 1 }, p1: { leaks: 1 } }],
])('there is no unite when %s', (_, reports) => {
  const table = Table.inPrep({ seats: 'HH' });
  table.advance();
  table.report(reports);
  table.advance();
  expect(table.shared()).toMatchObject({ phase: 'SETTLE' });
  expect(table.shared()).not.toHaveProperty('uniteResult');
});

describe('who helps', () => {
  test('of perfect players with 7, 8 and 8 deployed and 90, 20 and 40 layers, the last takes the right and the second the left', () => {
    const table = Table.inPrep({ seats: 'HHHH' });
    [
      [7, 90],
      [8, 20],
      [8, 40],
    ].forEach(([count, pyre], seat) => {
      field(table, `p${seat}`, count);
      table.playerOf(`p${seat}`).layers = { pyre };
    });
    table.runTo('UNITE', { p3: { leaks: 1 } });
    expect(halves(table)).toEqual(['p1 L 0', 'p2 R 8']);
    expect(table.shared().unite).toEqual({ helpers: ['p2', 'p1'], leakers: ['p3'] });
  });

  test("an active bond and standing operators choose the two, and this battle's layers rank them", () => {
    const table = Table.inPrep({ seats: 'HHHH' });
    const ends = (pieces, alive) => pieces.map(({ uid }) => ({ uid, hpPct: 1, sp: 0, alive }));
    const boards = [field(table, 'p0', 3, ['pyre-1']), field(table, 'p1', 3), field(table, 'p2', 3)];
    const reports = {
      p0: { unitsEnd: ends(boards[0], true) },
      p1: { unitsEnd: ends(boards[1], false) },
      p2: { unitsEnd: ends(boards[2], true) },
      p3: { leaks: 1 },
    };
    const twin = Table.inPrep({ seats: 'HHHH' });
    Object.assign(twin.match, structuredClone(table.match));
    table.runTo('UNITE', reports);
    twin.runTo('UNITE', { ...reports, p1: { ...reports.p1, layerGains: { pyre: 1 } } });
    expect([halves(table), halves(twin)]).toEqual([
      ['p1 L 0', 'p2 R 8'],
      ['p2 L 0', 'p1 R 8'],
    ]);
  });

  test('a lone helper keeps the left half, with the HP, SP and layers that its battle ended with', () => {
    const table = Table.inPrep({ seats: 'HH' });
    const [hurt, down] = field(table, 'p1', 3);
    const unitsEnd = [
      { uid: hurt!.uid, hpPct: 0.25, sp: 7, alive: true },
      { uid: down!.uid, hpPct: 0, sp: 0, alive: false },
    ];
    table.runTo('UNITE', { p0: { leaks: 1 }, p1: { unitsEnd, layerGains: { pyre: 4 } } });
    expect(table.spec).toMatchObject({
      battleId: '7.1.3.u',
      timeLimit: 90,
      flags: { layerGainsEnabled: false },
      routes: [{ start: { row: 9, col: 10 } }, { start: { row: 9, col: 10 } }],
      players: [{ side: 'L', bonds: [{ bondId: 'pyre', layers: 4 }] }],
    });
    const { operators } = createBattle(table.spec, table.content).fields[0]!.players[0];
    expect(operators.map(({ hp, alive }) => [hp, alive])).toEqual([
      [0, false],
      [550, true],
      [2200, true],
    ]);
  });
});

test('leaks re-enter at column 18, half a second later for each leaker, spaced by the longest queue of their kind', () => {
  const table = Table.inPrep({ seats: 'HHHH' });
  table.runTo('UNITE', { p0: { leaks: 10 }, p2: leaks('flyer', 'walker', 'flyer', 'walker') });
  const times = (source: string, key: string) =>
    table.spec.spawns
      .filter(({ sourcePlayerId, enemyKey }) => sourcePlayerId === source && enemyKey === key)
      .map(({ time }) => time);
  expect([times('p0', 'walker').slice(-2), times('p2', 'walker'), times('p2', 'flyer')]).toEqual([
    [35, 39],
    [3.5, 7.5],
    [3.5, 8.5],
  ]);
  expect(table.spec.routes.map(({ start }) => start.col)).toEqual([18, 18]);
});

describe('the bill', () => {
  test('of 14 and 3 leaks the helpers kill 2 and all 3, so the leakers lose 10 and 2', () => {
    const table = Table.inPrep({ seats: 'HHH' });
    table.runTo('SETTLE', { p0: { leaks: 14, stopped: 2 }, p1: { leaks: 3, stopped: 3 } });
    expect(table.match.players.map(({ lp }) => lp)).toEqual([18, 43, 25]);
    expect(table.shared().uniteResult).toEqual({
      through: 12,
      helpers: ['p2'],
      leakers: ['p0', 'p1'],
      losses: { p0: 10, p1: 2, p2: 0 },
      charges: { p1: 2 },
      saved: { p1: 1 },
    });
    table.advance();
    expect(table.shared()).not.toHaveProperty('uniteResult');
  });

  test.each([
    // LP, leaks, stopped, then the LP left, the charge and what was saved.
    [28, 1, 1, 27, 1, 0],
    [28, 6, 6, 25, 3, 3],
    [28, 7, 4, 23, 2, 2],
    [28, 30, 30, 23, 5, 5],
    [3, 8, 8, 1, 2, 6],
    [1, 8, 8, 1, 0, 8],
    [4, 8, 5, 1, 0, 5],
    [3, 8, 5, 0, 0, 5],
  ])(
    'stopped leaks cost half, rounded up, but never the last LP: from %d LP, %d leaks with %d stopped leave %d',
    (lp, leaks, stopped, left, charge, spared) => {
      const table = Table.inPrep({ seats: 'HH' });
      table.player.lp = lp;
      table.runTo('SETTLE', { p0: { leaks, stopped } });
      const { charges, saved } = table.match.uniteResult!;
      expect([table.player.lp, charges.p0 ?? 0, saved.p0 ?? 0]).toEqual([left, charge, spared]);
    },
  );

  test('an enemy that never spawned is billed too', () => {
    const table = Table.inPrep({ seats: 'HH' });
    table.runTo('UNITE', { p0: { leaks: 5 } });
    table.report({ p0: { stopped: 5 } }, { unspawned: [{ enemyKey: 'walker', sourcePlayerId: 'p0' }] });
    expect([table.match.phase, table.player.lp]).toEqual(['SETTLE', 25]);
  });

  test("while it runs, a leaker's enemies left and pending LP follow the reports", () => {
    const table = Table.inPrep({ seats: 'HH' });
    table.runTo('UNITE', { p0: { leaks: 14 } });
    expect(table.shared().players).toMatchObject([
      { uniteLeft: 14, pendingLp: 10, status: 'done', fieldId: 'n:p0' },
      { status: 'helping', fieldId: 'u' },
    ]);
    const progress = { u: { killed: 11, resolved: 11, total: 14, leaks: 0, left: { p0: 3 } } };
    expect(table.shared({ progress }).players[0]).toMatchObject({
      uniteLeft: 3,
      uniteSent: 14,
      pendingLp: 7,
    });
  });

  test("a helper who kills a leaked bounty takes its pay, and the kills count as the helper's", () => {
    const table = Table.inPrep({ seats: 'HH', content: contentWith({ bounties: [bounty('contract')] }) });
    table.match.setup.entryIds[0] = 'SPECIAL-early';
    table.pick('contract');
    for (const col of [4, 5]) table.deploy('pyre-6', 9, col, { playerId: 'p1' });
    table.advance();
    table.fight();
    table.advance();
    table.fight();
    expect(
      table.match.players.map(({ lp, pendingFunds, stats }) => [lp, pendingFunds, stats.kills, stats.leaks]),
    ).toEqual([
      [26, 0, 0, 3],
      [45, 2, 5, 0],
    ]);
  });

  test('a bounty that its owner was paid for is not offered again for a twin that leaked', () => {
    const content = contentWith({ bounties: [bounty('dear', { pay: 3 }), bounty('cheap', { pay: 1 })] });
    const table = Table.inPrep({ seats: 'HH', content });
    table.pick('dear');
    table.pick('cheap');
    table.runTo('UNITE', { p0: { coins: 3, leaked: [{ ...leaks('quarry').leaked[0]!, tag: 'bounty' }] } });
    expect(table.spec.spawns.map((spawn) => spawn.bounty?.coins)).toEqual([1]);
  });

  test("a helper's leave does not end the unite", () => {
    const table = Table.inPrep({ seats: 'HH' });
    table.runTo('UNITE', { p0: { leaks: 2 } });
    const wait = waitOf(table.match);
    table.do({ t: 'g.leave' }, 'p1');
    expect(waitOf(table.match)).toEqual(wait);
    table.report({ p0: { stopped: 1 } });
    expect(table.shared().uniteResult!.losses).toEqual({ p0: 2 });
  });
});

test.each([...shipped.stages.keys()])(
  'on %s, walkers and flyers cross both halves to the goal in time, and are billed to their leaker',
  (stageId) => {
    const table = Table.inPrep({ content: shipped, seats: 'HHH' });
    table.match.setup.stageId = stageId;
    table.runTo('UNITE', { p0: leaks('skitter', 'gale-ray') });
    const [result] = table.fight();
    expect([result!.reason, table.shared().uniteResult!.losses]).toEqual([
      'cleared',
      { p0: 2, p1: 0, p2: 0 },
    ]);
  },
);
