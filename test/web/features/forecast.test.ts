import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { advanceBattle, createBattle, unitStats } from '#sim/battle/index.ts';
import { playSeat } from '#sim/bot/index.ts';
import { pendingSpecs, unitStatsView } from '#sim/match/index.ts';
import type { UnitStatsView } from '#sim/match/views/view-types.ts';
import type { Intent } from '#sim/match/intents.ts';
import { livelyContent } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';
import { statLines } from '#web/features/match/cards/parts/stat-lines.ts';
import { cardStats, enemyStats, startingStats, walkersRoutes } from '#web/features/match/forecast.ts';
import { completesMerge, forfeits, readyWarnings, withPending } from '#web/features/match/prep-rules.ts';

test('pending moves, equips, sales and freezes show what the server will answer, and leave its view alone', () => {
  const table = Table.inPrep();
  const held = table.give('pyre-1').uid;
  const item = table.give('cutlass').uid;
  const sold = table.deploy('rime-1', 10, 5, { items: ['sextant'] }).uid;
  const confirmed = table.own();
  const untouched = structuredClone(confirmed);
  const pending: Intent[] = [
    { t: 'g.move', uid: held, to: { area: 'board', row: 10, col: 5 }, dir: 'UP' },
    { t: 'g.equip', itemUid: item, targetUid: held },
    { t: 'g.sell', uid: sold },
    { t: 'g.freeze' },
  ];
  const shown = withPending(
    confirmed,
    pending,
    { content: table.content, stageId: 'yard' },
    table.match.ruleset,
  );
  for (const intent of pending) table.do(intent);
  expect(shown).toEqual({ ...table.own(), bonds: confirmed.bonds });
  expect(confirmed).toEqual(untouched);
});

test('a pending purchase shows nothing until the server confirms it', () => {
  const table = Table.inPrep();
  const ground = { content: table.content, stageId: 'yard' };
  expect(withPending(table.own(), [{ t: 'g.buy', slot: 0 }], ground, table.match.ruleset)).toEqual(
    table.own(),
  );
});

test('an item card merges with a worn copy, unless the item never merges', () => {
  const table = Table.inPrep();
  table.give('pyre-1', { items: ['cutlass', 'ballast'] });
  const merges = (id: string): boolean =>
    completesMerge(table.own(), { kind: 'item', id, price: 1, sold: false }, table.content);
  expect(['cutlass', 'ballast', 'sextant'].map(merges)).toEqual([true, false, false]);
});

test('Ready forfeits unspent funds, unless the strategy keeps them', () => {
  const view = Table.inPrep({ content: livelyContent }).own();
  expect(forfeits(view, livelyContent)).toEqual({ fundsLost: 4, picksLost: 0 });
  expect(forfeits({ ...view, bandId: 'many-flags' }, livelyContent)).toEqual({ fundsLost: 0, picksLost: 0 });
});

test("the cards of prep show the stats with which the battle's units start", () => {
  const table = Table.inPrep({ content, round: 6 });
  table.player.funds = 40;
  const { nextEnemies } = table.own();
  playSeat(table.match, content, 'p0');
  const view = table.own();
  const [spec] = pendingSpecs(table.match);
  const battle = createBattle(spec!, content);
  const real = unitStats(battle, spec!.fieldId);
  expect(view.board).toHaveLength(8);
  for (const piece of view.board) {
    expect(startingStats(content, table.shared(), view, piece)).toEqual(
      real.find(({ uid }) => uid === piece.uid),
    );
  }

  const { enemyKey } = nextEnemies[0]!;
  const spawned = () => unitStats(battle, spec!.fieldId).find(({ defId }) => defId === enemyKey);
  while (!spawned() && !battle.reason) advanceBattle(battle, 1);
  expect(enemyStats(content, { ...table.shared(), ruleset: table.match.ruleset }, enemyKey).base).toEqual(
    spawned()?.base,
  );
});

test.each([6, 14])(
  'in round %i each card of a team shows what its battle starts with, in a pair too',
  (round) => {
    const table = Table.inPrep({ content, round, seats: 'HHH' });
    const ids = ['p0', 'p1', 'p2'];
    for (const id of ids) {
      table.playerOf(id).funds = 40;
      playSeat(table.match, content, id);
      table.playerOf(id).ready = false;
    }
    const match = { ...table.shared(), ruleset: table.match.ruleset };
    for (const id of ids) {
      const view = table.own(id);
      const { units } = unitStatsView(table.match, content, id) as UnitStatsView;
      const cards = units.map(({ uid }) =>
        cardStats(
          content,
          match,
          view,
          view.board.find((piece) => piece.uid === uid)!,
        ),
      );
      expect(cards).toEqual(units);
      expect(view.operatorsGained).toBe(table.playerOf(id).thisRound.operatorsGained);
    }
  },
);

test('routes are drawn from the gates that walkers will use, and none for flyers', () => {
  const { content } = Table.inPrep();
  const routes = walkersRoutes(content, content.stages.get('yard')!, [
    { enemyKey: 'walker', count: 2, tag: null, gate: 'lower' },
    { enemyKey: 'flyer', count: 2, tag: null, gate: 'upper' },
  ]);
  expect(routes).toEqual([
    [
      { row: 9, col: 10 },
      { row: 9, col: 2 },
    ],
  ]);
});

test('a shorter interval counts as better, and a change too small to show is none', () => {
  const base = { maxHp: 1000, atk: 100, def: 50, res: 0, interval: 1.2, blockCnt: 1, moveSpeed: 0 };
  expect(
    statLines({ ...base, atk: 100.4, def: 40, interval: 0.923, base }, ['atk', 'def', 'interval']),
  ).toEqual([
    { stat: 'atk', value: 100, change: 0, better: false },
    { stat: 'def', value: 40, change: -10, better: false },
    { stat: 'interval', value: 0.92, change: -0.28, better: true },
  ]);
});

test('Ready warns of an empty board, and of as many operators in hand as there are free places', () => {
  const table = Table.inPrep();
  const warnings = (change = {}) =>
    readyWarnings({ ...table.own(), funds: 0, ...change }, table.content).map(
      ({ key, params }) => `${key} ${params?.count}`,
    );
  expect(warnings()).toEqual(['ui.ready.empty 1']);
  table.deploy('rime-1', 10, 5);
  table.give('cutlass');
  expect(warnings()).toEqual([]);
  table.give('rime-2');
  table.give('pyre-1');
  expect([warnings(), warnings({ deployCap: 2 }), warnings({ deployCap: 1 })]).toEqual([
    ['ui.ready.benched 2'],
    ['ui.ready.benched 1'],
    [],
  ]);
});
