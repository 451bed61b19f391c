import { describe, expect, test } from 'vitest';
import { UNSCALED } from '#sim/battle/spec.ts';
import { grantOperator, onUse } from '#sim/effects/prep/index.ts';
import { drawRange } from '#sim/grid.ts';
import type { WaveAction } from '#sim/match/rounds/wave-defs.ts';
import { fillTemplate } from '#sim/match/rounds/waves.ts';
import { bounty, contentWith, drills, gauntlet, item, LOWER_LANE } from '#test/fixtures/match-content.ts';
import { Table, type TableOptions } from './table.ts';

const content = contentWith({
  bounties: [bounty('contract', { battles: 2 }), ...drills],
  items: [
    gauntlet,
    item('summons', {
      offShop: true,
      merged: null,
      art: { range: drawRange('O#'), needsOperator: true },
      normal: [onUse(grantOperator({ sharingBond: true }))],
    }),
  ],
});

function prep(options: TableOptions & { round?: number } = {}): Table {
  const table = Table.inPrep({ content, ...options });
  table.match.setup.entryIds.fill('SPECIAL-early');
  return table;
}

describe('in the wave', () => {
  const action = (rest): WaveAction => ({ count: 3, start: 3, interval: 5, route: LOWER_LANE, ...rest });
  function spawnsOf(actions: WaveAction[], guests: string[], entryId = 'SPECIAL-early'): string[] {
    const units = guests.map((enemyKey) => ({ enemyKey }));
    const { spawns } = fillTemplate(
      { id: 'round', actions },
      content.waveEntries.get(entryId)!,
      UNSCALED,
      content,
      units,
    );
    return spawns.map(({ enemyKey, time, count }) => `${count} ${enemyKey} ${time}`);
  }

  test('three enemies and a bounty share a 15 s window, with the bounty second', () => {
    expect(spawnsOf([action({ enemy: 'walker' })], ['quarry'])).toEqual([
      '1 walker 3',
      '1 quarry 6.75',
      '1 walker 10.5',
      '1 walker 14.25',
    ]);
  });

  test('a walker joins the first N action and a flyer the first NF action, even one that is dropped', () => {
    const actions = [
      action({ slot: 'E', count: 1, start: 0 }),
      action({ slot: 'N', count: 1, interval: 6 }),
      action({ slot: 'NF', start: 20 }),
    ];
    expect(spawnsOf(actions, ['flyer', 'quarry'])).toEqual([
      '5 walker 0',
      '1 walker 3',
      '1 quarry 5',
      '1 walker 7',
      '1 flyer 20',
    ]);
  });

  test('a crowd stays a twentieth of the window apart', () => {
    expect(spawnsOf([action({ enemy: 'walker' })], new Array(22).fill('quarry')).at(-1)).toBe('1 walker 21');
  });

  test("before a leader it takes an escort's way to the goal, never the leader's patrol", () => {
    const patrol = action({
      enemy: 'the-dredger',
      tag: 'boss',
      count: 1,
      start: 0,
      route: { ...LOWER_LANE, end: null },
    });
    expect(spawnsOf([patrol, action({ enemy: 'walker', count: 1 })], ['quarry'])).toEqual([
      '1 the-dredger 0',
      '1 quarry 3',
      '1 walker 5.5',
    ]);
  });
});

describe('pay', () => {
  test("a contract joins its owner's next two battles, scaled like the wave, and each kill pays with the next income", () => {
    const table = prep({ seats: 'HH' });
    table.pick('contract');
    for (const playerId of ['p0', 'p1'])
      for (const col of [4, 5]) table.deploy('pyre-6', 9, col, { playerId });
    expect(table.own().nextEnemies).toContainEqual({
      enemyKey: 'quarry',
      count: 1,
      tag: 'bounty',
      gate: 'lower',
    });
    expect(table.own('p1').nextEnemies.map(({ enemyKey }) => enemyKey)).toEqual(['walker']);
    table.runTo('COMBAT');
    expect(table.spec.spawns.find(({ tag }) => tag)).toMatchObject({
      mods: { hp: 0.8 },
      bounty: { coins: 2, ownerId: 'p0' },
    });

    const rounds = [1, 2, 3].map(() => {
      const counter = table.own().effects[1]?.counter;
      table.runTo('COMBAT');
      table.fight();
      table.runTo('ROUND_START');
      return [counter, table.player.funds - table.playerOf('p1').funds];
    });
    expect(rounds).toEqual([
      [2, 2],
      [1, 2],
      [undefined, 0],
    ]);
  });

  test('2 funds unspent in round 4 and 3 of bounty pay start round 5 with 11', () => {
    const table = prep({ round: 4 });
    table.pick('drill-3');
    table.player.funds = 2;
    table.nextPrep();
    expect(table.player.funds).toBe(11);
  });

  test('a drill pays nothing for the kill, or after a leak that a teammate stops', () => {
    const table = prep({ seats: 'HH' });
    table.pick('drill-3');
    table.runTo('COMBAT');
    expect(table.spec.spawns.find(({ tag }) => tag)).not.toHaveProperty('bounty');
    table.runTo('SETTLE', { p0: { leaks: 1, stopped: 1 } });
    expect([table.player.lp, table.player.pendingFunds, table.player.lasting]).toEqual([27, 0, []]);
  });

  test.each([
    [0, 3],
    [1, 0],
  ])('with %i left in the pool, a drill before a leader pays %i', (bossHpLeft, pay) => {
    const table = prep({ round: 9 });
    table.pick('drill-3');
    table.runTo('FINAL_ASSAULT');
    expect(table.spec.spawns.filter(({ tag }) => tag === 'bounty')).toHaveLength(1);
    table.report({}, { bossHpLeft });
    expect(table.player.pendingFunds).toBe(pay);
  });

  test("an eliminated player's bounties are gone", () => {
    const table = prep({ seats: 'HH' });
    table.pick('contract');
    table.player.lp = 1;
    table.runTo('SETTLE', { p0: { leaks: 1 } });
    expect(table.player.lasting).toEqual([]);
  });
});

describe('arts', () => {
  const use = (table: Table, id = 'gauntlet', rest = {}) =>
    table.try({ t: 'g.art', itemUid: table.give(id).uid, row: 9, col: 5, ...rest });
  const answer = (table: Table, idx = 0) =>
    table.try({ t: 'g.choice', idx, choiceId: table.own().personalChoice!.id });

  test('a Gauntlet is used up for a private choice of 3 different drills, which blocks Ready before temp does', () => {
    const table = prep({ seats: 'HH' });
    expect([use(table), table.owned()]).toEqual(['OK', []]);
    const { personalChoice, canReady } = table.own();
    const ids = personalChoice!.cards.map(({ id }) => id);
    expect([new Set(ids).size, personalChoice!.sourceItemId, canReady]).toEqual([3, 'gauntlet', false]);
    expect(JSON.stringify([table.shared(), table.own('p1')])).not.toContain('drill');
    table.fillHand({ temp: 1 });
    expect(table.try({ t: 'g.ready', ready: true })).toBe('BAD_TARGET');
    expect([answer(table, 3), answer(table, 1)]).toEqual(['BAD_TARGET', 'OK']);
    expect(table.player.lasting.map(({ source }) => source.id)).toEqual([ids[1]]);
    expect(table.try({ t: 'g.ready', ready: true })).toBe('TEMP_NOT_EMPTY');
  });

  test('one choice is open at a time, an old id answers no later one, and a round allows two arts', () => {
    const table = prep();
    use(table);
    const choiceId = table.own().personalChoice!.id;
    expect([use(table), answer(table), use(table)]).toEqual(['BAD_TARGET', 'OK', 'OK']);
    expect([table.try({ t: 'g.choice', idx: 0, choiceId }), answer(table), use(table)]).toEqual([
      'BAD_TARGET',
      'OK',
      'BAD_TARGET',
    ]);
    table.nextPrep();
    expect([table.own().artsLeft, use(table)]).toEqual([2, 'OK']);
  });

  test('the deadline picks one of the open choice', () => {
    const table = prep({ seats: 'HH' });
    use(table);
    const ids = table.player.choice!.bountyIds;
    table.advance();
    expect([table.player.choice, table.player.lasting.length]).toEqual([null, 1]);
    expect(ids).toContain(table.player.lasting[0]!.source.id);
  });

  test('an art needs a tile of the board and cannot be worn, and nothing else can be used as one', () => {
    const table = prep();
    const wearer = table.deploy('pyre-1', 9, 5);
    expect([use(table, 'gauntlet', { row: 8 }), use(table, 'cutlass'), use(table, 'pyre-1')]).toEqual([
      'BAD_TILE',
      'BAD_TARGET',
      'BAD_TARGET',
    ]);
    expect(table.try({ t: 'g.equip', itemUid: table.give('gauntlet').uid, targetUid: wearer.uid })).toBe(
      'BAD_TARGET',
    );
  });

  test('an art acts on the operator in its range, turned by its facing', () => {
    const table = prep();
    table.deploy('rime-6', 10, 5);
    expect([use(table, 'summons'), use(table, 'summons', { dir: 'UP' })]).toEqual(['BAD_TARGET', 'OK']);
    expect(table.owned()).toEqual(['rime-1', 'rime-6', 'summons']);
  });
});
