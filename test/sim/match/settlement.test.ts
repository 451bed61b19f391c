import { describe, expect, test } from 'vitest';
import { catalog } from '#sim/content.ts';
import { advanceBattle, createBattle, leaderState } from '#sim/battle/index.ts';
import { fieldsOf, TICKS_PER_SECOND, UNSCALED } from '#sim/battle/spec.ts';
import { pendingSpecs, takeNotices, waitOf } from '#sim/match/index.ts';
import { awardTitles } from '#sim/match/views/titles.ts';
import type { ResultPlayer } from '#sim/match/views/view-types.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { Table } from './table.ts';

describe('a normal round', () => {
  test('an empty board loses an LP for each enemy, and a guarded one none', () => {
    const table = Table.inPrep({ seats: 'HH' });
    table.match.setup.entryIds[0] = 'SPECIAL-early';
    table.deploy('pyre-1', 9, 5, { playerId: 'p1' });
    table.advance();
    table.fight();
    table.runTo('SETTLE');
    expect(table.match.players.map(({ lp }) => lp)).toEqual([28 - 2, 45]);
    expect(table.own('p1').stats).toMatchObject({ kills: 2, leaks: 0, dmgDealt: 2 * 3000 * 0.8 });
  });

  test('a round costs at most 10 LP, and uncounted leaks cost none', () => {
    const table = Table.inPrep({ seats: 'HH' });
    const leaked = [{ enemyKey: 'walker', mods: UNSCALED, lpr: 1, counted: false }];
    table.runTo('SETTLE', { p0: { leaks: 14 }, p1: { leaked } });
    expect(table.match.players.map(({ lp, stats }) => [lp, stats.leaks])).toEqual([
      [18, 14],
      [45, 0],
    ]);
  });

  test("a running battle's leaks show as pending LP, and its progress on its field", () => {
    const table = Table.inPrep();
    table.runTo('COMBAT');
    const view = table.shared({ progress: { 'n:p0': { killed: 1, resolved: 4, total: 9, leaks: 3 } } });
    expect(view.players[0]).toMatchObject({ lp: 28, pendingLp: 3, status: 'combat', fieldId: 'n:p0' });
    expect(view.fields).toEqual([
      {
        fieldId: 'n:p0',
        kind: 'normal',
        players: ['p0'],
        live: true,
        progress: { killed: 1, resolved: 4, total: 9, done: false },
      },
    ]);
    table.report({ p0: { leaks: 12 } });
    expect(table.shared().players[0]).toMatchObject({ lp: 28, pendingLp: 10, status: 'done' });
    table.advance();
    expect(table.shared().players[0]).not.toHaveProperty('pendingLp');
  });

  test('layers from a battle show at once, and are stored once as the round settles', () => {
    const table = Table.inPrep();
    table.runTo('COMBAT');
    table.report({ p0: { layerGains: { pyre: 6 } } });
    expect([table.own().bonds[0]!.layers, table.player.layers]).toEqual([6, {}]);
    table.advance();
    expect([table.own().bonds[0]!.layers, table.player.layers]).toEqual([6, { pyre: 6 }]);
  });

  test('at 0 LP a player is eliminated: the pieces return to stock, and the others go on', () => {
    const table = Table.inPrep({ seats: 'HH' });
    table.deploy('pyre-1', 9, 3, { items: ['cutlass'] });
    table.player.lp = 4;
    table.runTo('SETTLE', { p0: { leaks: 5, coins: 2 } });
    expect(takeNotices(table.match)).toEqual([
      {
        t: 'm.ticker',
        playerId: 'p0',
        type: 'eliminated',
        priority: 4,
        text: { key: 'match.ticker.eliminated', params: { player: 'P0' } },
      },
    ]);
    table.runTo('PREP');
    expect(table.own()).toMatchObject({ alive: false, lp: 0, funds: 0, board: [], nextEnemies: [] });
    expect([table.stock('pyre-1'), table.stock('cutlass'), table.shared().players[0]!.status]).toEqual([
      24,
      4,
      'dead',
    ]);
    expect(table.try({ t: 'g.buy', slot: 0 })).toBe('ELIMINATED');
  });

  test('when nobody lives the match ends, and the result still shows the last lineup', () => {
    const table = Table.inPrep({ round: 4 });
    table.deploy('pyre-1', 9, 3);
    table.player.lp = 1;
    table.runTo('RESULT', { p0: { leaks: 1 } });
    expect(table.result()).toMatchObject({
      reason: 'eliminated',
      roundsPassed: 3,
      players: [
        {
          alive: false,
          reward: 38,
          lineup: [{ id: 'pyre-1', row: 9, col: 3 }],
          bonds: [{ bondId: 'pyre', count: 1 }],
        },
      ],
    });
  });
});

describe('the Final Assault', () => {
  function threeAlive(): Table {
    const table = Table.inPrep({ seats: 'HHHH', difficulty: 'HARD', round: 14 });
    const pairs = (): string[][] => table.shared().fields.map(({ players }) => players);
    expect(pairs()).toEqual([
      ['p0', 'p1'],
      ['p2', 'p3'],
    ]);
    table.do({ t: 'g.leave' }, 'p1');
    expect(pairs()).toEqual([['p0', 'p2'], ['p3']]);
    [20, 0, 10, 5].forEach((lp, seat) => (table.match.players[seat]!.lp = lp));
    table.advance();
    return table;
  }

  test("a leader's team pool counts for each of several players, and a lone survivor meets the plain one", () => {
    const dredger = plainContent.leaders.get('the-dredger')!;
    const leaders = catalog([{ ...dredger, teamPool: { ...dredger.pool, FUNNY: 500_000 } }]);
    const pools = [[], ['p1']].map((leavers) => {
      const table = Table.inPrep({ content: { ...plainContent, leaders }, seats: 'HH', round: 13 });
      for (const playerId of leavers) table.do({ t: 'g.leave' }, playerId);
      table.runTo('FINAL_ASSAULT');
      return table.spec.boss!.poolMax;
    });
    expect(pools).toEqual([1_000_000, 225_000]);
  });

  test('the living pair by seat into one battle, with a pool for each of them and their LP summed', () => {
    const specs = pendingSpecs(threeAlive().match);
    expect(specs).toMatchObject([
      {
        battleId: '7.14.1.b1',
        kind: 'boss',
        timeLimit: null,
        bossId: 'the-dredger',
        flags: { layerGainsEnabled: false },
      },
    ]);
    expect(specs[0]!.boss).toEqual({ poolHp: 2_400_000, poolMax: 2_400_000, teamLp: 35 });
    expect(
      fieldsOf(specs[0]!).map(({ fieldId, players, spawns }) => [
        fieldId,
        players.map(({ seat, side }) => `${seat}${side}`),
        spawns.length,
      ]),
    ).toEqual([
      ['b1', ['0L', '2R'], 2],
      ['b2', ['3L'], 1],
    ]);
  });

  test('321 game seconds without a leak leave 25 of 35 LP, shown as shares by largest remainder', () => {
    const table = threeAlive();
    const battle = createBattle(pendingSpecs(table.match)[0]!, table.content);
    advanceBattle(battle, 321 * TICKS_PER_SECOND);
    const view = table.shared({ pool: { hp: 9000, teamLp: leaderState(battle)!.teamLp }, overtimeAt: 777 });
    expect(view).toMatchObject({ teamLp: 25, bossHp: { hp: 9000, max: 2_400_000 }, overtimeAt: 777 });
    expect(view.players.map(({ lp }) => lp)).toEqual([14, 0, 7, 4]);
  });

  test('a leave in the fight changes neither the battle nor the team LP', () => {
    const table = threeAlive();
    const specs = structuredClone(pendingSpecs(table.match));
    table.do({ t: 'g.leave' }, 'p3');
    expect([pendingSpecs(table.match), table.shared().teamLp]).toEqual([specs, 35]);
  });

  test('overtime defeats a team that cannot empty the pool', () => {
    const table = Table.inPrep({ round: 9 });
    table.runTo('FINAL_ASSAULT');
    table.fight();
    expect(waitOf(table.match)).toMatchObject({ kind: 'pause', seconds: 3 });
    table.advance();
    expect(table.result()).toMatchObject({
      reason: 'defeat',
      roundsPassed: 8,
      leaders: [{ bossId: 'the-dredger', defeated: false }],
      players: [{ victory: false, lp: 0, reward: 100, stats: { lpLost: 28 } }],
    });
  });

  test('an empty pool wins even with no LP left, and solo play earns no trophy', () => {
    const table = Table.inPrep({ round: 9 });
    table.runTo('FINAL_ASSAULT');
    table.report({ p0: { bossDamage: 225_000 } }, { bossHpLeft: 0.5, teamLpLeft: 0 });
    table.advance();
    expect(table.result()).toMatchObject({
      reason: 'victory',
      roundsPassed: 9,
      players: [{ victory: true, trophies: 0, reward: 113, title: 'leaderDamage' }],
    });
  });

  test('a solo NORMAL win passes 14 rounds and pays 400', () => {
    const table = Table.inPrep({ difficulty: 'NORMAL' });
    table.runTo('RESULT');
    expect(table.result().players[0]).toMatchObject({ victory: true, roundsPassed: 14, reward: 400 });
  });

  test('in co-op HARD, a player out in round 12 has 11 rounds, 2 trophies, 255 and no share in the victory', () => {
    const table = Table.inPrep({ seats: 'HH', difficulty: 'HARD', round: 12 });
    table.player.lp = 1;
    table.nextPrep({ p0: { leaks: 1 } });
    table.runTo('RESULT');
    expect(table.result()).toMatchObject({
      victory: true,
      players: [
        { victory: false, roundsPassed: 11, trophies: 2, reward: 255 },
        { victory: true, roundsPassed: 14, trophies: 5, reward: 425 },
      ],
    });
  });
});

describe('titles', () => {
  const NOTHING = {
    dmgDealt: 0,
    kills: 0,
    leaks: 0,
    gold: 0,
    refreshes: 0,
    merges: 0,
    bossDamage: 0,
    activeLayers: 0,
    itemsEquipped: 0,
    lpLost: 0,
  };

  function titles(
    victory: boolean,
    ...players: (Partial<ResultPlayer['stats']> & { alive?: boolean })[]
  ): unknown[] {
    const contenders = players.map(({ alive = false, ...stats }, seat) => ({
      playerId: `p${seat}`,
      seat,
      alive,
      stats: { ...NOTHING, ...stats },
    }));
    const awarded = awardTitles(contenders, victory);
    return contenders.map(({ playerId }) => awarded.get(playerId));
  }

  test('leader damage counts only in a win, least LP lost only for the living, and "most" only above 0', () => {
    expect(titles(true, { bossDamage: 5 }, { alive: true, lpLost: 9 }, {})).toEqual([
      'leaderDamage',
      'leastLpLost',
      undefined,
    ]);
    expect(titles(false, { bossDamage: 5 })).toEqual([undefined]);
  });

  test('a player who leads in everything takes the first title, and a runner-up the one they came closest to', () => {
    const leader = { activeLayers: 100, merges: 10, gold: 100 };
    expect(titles(true, leader, { activeLayers: 99, merges: 2, gold: 80 })).toEqual(['layers', 'fundsSpent']);
  });

  test('a tie goes to the lower seat', () => {
    expect(titles(true, { merges: 3 }, { merges: 3 })).toEqual(['merges', undefined]);
  });
});
