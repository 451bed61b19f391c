import { describe, expect, test } from 'vitest';
import { content as shipped } from '#data/index.ts';
import { dealDamage, loseHp } from '#sim/battle/combat/damage.ts';
import { heal } from '#sim/battle/combat/healing.ts';
import { advanceBattle, createBattle, runBattle } from '#sim/battle/index.ts';
import { catalog } from '#sim/content.ts';
import { takeNotices } from '#sim/match/index.ts';
import { layoutOf, tileKindAt } from '#sim/stage.ts';
import { alteredStage, TERRAIN_CHANGES } from '#sim/terrain.ts';
import { enemy, plainContent } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';
import { fitsStage } from '#sim/stage-routes.ts';

const foe = (id, rank) => enemy(id, { atk: 1000, def: 500, res: 50 }, { rank });
const content = {
  ...plainContent,
  bonds: new Map([...shipped.bonds, ...plainContent.bonds]),
  tactics: shipped.tactics,
  stages: shipped.stages,
  enemies: catalog([
    ...plainContent.enemies.values(),
    ...['normal', 'elite', 'leader'].map((rank) => foe(rank, rank)),
  ]),
};

function picked(id, options = {}) {
  const table = Table.inPrep({ content, seats: 'HH', ...options });
  table.pick(id);
  return table;
}

/** p0's battle as it starts, with operators on these tiles. */
function battleOf(table, tiles = [[9, 4]]) {
  for (const [row, col] of tiles) table.deploy('pyre-1', row, col);
  table.runTo('COMBAT');
  const battle = createBattle(table.spec, content);
  return { battle, ally: battle.fields[0].players[0].operators[0] };
}

describe('in prep', () => {
  test.each([
    ['prize-share', (player) => player.funds, 5],
    ['fair-wind', (player) => player.shop.freeRefreshes, 2],
    ['pledge-pyre', (player) => player.layers.pyre, 10],
    [
      'kit-issue',
      ({ hand }) => hand.reduce((copies, item) => copies + (item?.tier === 1 ? 1 + item.golden : 0), 0),
      2,
    ],
  ])('%s reaches every living player at once', (id, read, value) => {
    const table = Table.inPrep({ content, seats: 'HHH' });
    table.do({ t: 'g.leave' }, 'p2');
    takeNotices(table.match);
    table.pick(id);
    expect(table.match.players.map((player) => read(player) ?? 0)).toEqual([value, value, 0]);
    expect(takeNotices(table.match)[0]).toMatchObject({ type: 'teamCard', playerId: 'p0' });
  });

  test('a Recruit gives the picker alone an operator of the bond', () => {
    const table = picked('recruit-rime');
    expect([table.owned(), table.playerOf('p1').hand.filter(Boolean)]).toEqual([['rime-1'], []]);
  });

  test('a Commission makes the next operator bought an elite that takes 3 copies and brings no offer', () => {
    const table = picked('commission');
    for (const id of ['cutlass', 'pyre-1', 'pyre-1']) table.buy(id);
    expect([table.owned(), table.stock('pyre-1'), table.player.offers]).toEqual([
      ['cutlass', 'pyre-1', 'pyre-1+'],
      20,
      [],
    ]);
  });

  test('Fine Work waits for an item that can merge', () => {
    const table = picked('fine-work');
    for (const id of ['pyre-1', 'ballast', 'cutlass', 'sextant']) table.buy(id);
    expect(table.owned()).toEqual(['ballast', 'cutlass+', 'pyre-1', 'sextant']);
  });
});

describe('in battle', () => {
  test.each([
    ['full-hold', 'ignoreRes', [0, 0, 0, 20]],
    ['clear-decks', 'ignoreDefPct', [30, 0, 0, 0]],
  ])('with 0 to 3 pieces held, %s gives %s %j', (id, stat, expected) => {
    const values = [0, 1, 2, 3].map((held) => {
      const table = picked(id);
      for (let n = 0; n < held; n++) table.give('ballast');
      return battleOf(table).ally.totals[stat];
    });
    expect(values).toEqual(expected);
  });

  test('Line Abreast halves every redeploy time if some row holds three', () => {
    const factor = (lastRow) =>
      battleOf(picked('line-abreast'), [
        [10, 3],
        [12, 4],
        [12, 5],
        [lastRow, 6],
      ]).ally.totals.redeployTimes;
    expect([factor(12), factor(11)]).toEqual([0.5, 1]);
  });

  test('Fresh Paint holds only at full HP', () => {
    const { battle, ally } = battleOf(picked('fresh-paint'));
    const stats = () => [ally.totals.atkPct, ally.totals.defPct];
    expect(stats()).toEqual([30, 30]);
    dealDamage(null, ally, 1, 'true', 'effect');
    expect(stats()).toEqual([0, 0]);
    heal(null, ally, 1);
    advanceBattle(battle, 1);
    expect(stats()).toEqual([30, 30]);
  });

  test('Salt Cure heals 50 after damage, but not after a loss of HP or a lethal hit', () => {
    const { ally } = battleOf(picked('salt-cure'));
    dealDamage(null, ally, 200, 'true', 'effect');
    loseHp(null, ally, 100);
    expect(ally.maxHp - ally.hp).toBe(150 + 100);
    dealDamage(null, ally, ally.hp, 'true', 'effect');
    expect(ally.alive).toBe(false);
  });

  test.each([
    ['hex-all-atk', 'atk', [950, 950, 950]],
    ['hex-elite-def', 'def', [500, 350, 500]],
    ['hex-leader-res', 'res', [50, 50, 43]],
  ])("%s leaves the %s of the picker's normal, elite and leader enemies at %j", (id, stat, expected) => {
    const table = picked(id);
    table.runTo('COMBAT');
    const mods = { hp: 1, atk: 1, def: 1, res: 1, speed: 1 };
    const spawns = ['normal', 'elite', 'leader'].map((enemyKey) => ({
      enemyKey,
      mods,
      time: 0,
      routeIndex: 0,
      count: 1,
      interval: 0,
    }));
    const [own, other] = table.match.battles.map(({ spec }) => {
      const battle = createBattle({ ...spec, spawns }, content);
      advanceBattle(battle, 1);
      return battle.fields[0].enemies.map((unit) => unit[stat]);
    });
    expect([own, new Set(other).size]).toEqual([expected, 1]);
  });
});

describe('Earthworks', () => {
  const move = (table, piece, col, playerId = 'p0') =>
    table.try({ t: 'g.move', uid: piece.uid, to: { area: 'board', row: 9, col } }, playerId);

  test("clearing the left crates opens their tiles on the picker's board alone", () => {
    const table = picked('earthworks-clear-left');
    const guard = table.give('pyre-1');
    expect([
      move(table, guard, 7),
      move(table, guard, 6),
      move(table, table.give('pyre-1', { playerId: 'p1' }), 6, 'p1'),
    ]).toEqual(['BAD_TILE', 'OK', 'BAD_TILE']);
    expect(table.own().terrain).toEqual(['clearLeftCrates']);
  });

  test('high ground sends a melee operator back to the hand, and a ranged one stays', () => {
    const table = picked('earthworks-clear');
    table.deploy('pyre-1', 9, 5, { items: ['cutlass'] });
    table.deploy('spyglass-1', 9, 6);
    table.pick('earthworks-raise');
    expect(table.own()).toMatchObject({
      board: [{ id: 'spyglass-1' }],
      hand: { 9: { id: 'pyre-1', items: [{ id: 'cutlass' }] } },
    });
  });

  test('a change with nothing left to change says so', () => {
    const table = picked('earthworks-clear');
    table.pick('earthworks-clear-left');
    expect([table.player.terrain, table.warnings().map(({ key }) => key)]).toEqual([
      ['clearCrates'],
      ['match.toast.noChange'],
    ]);
  });

  test('flattening turns only the right platforms into road', () => {
    const stage = alteredStage(shipped.stages.get('battery-point'), ['flattenRightPlatforms']);
    expect([4, 7].map((col) => tileKindAt(stage, { row: 11, col }))).toEqual(['high', 'road']);
  });

  test('draining turns mire and deep water into road', () => {
    const drained = (id, tile) => tileKindAt(alteredStage(shipped.stages.get(id), ['drain']), tile);
    expect([
      drained('eelgrass-flats', { row: 12, col: 6 }),
      drained('the-tide-race', { row: 11, col: 6 }),
    ]).toEqual(['road', 'road']);
  });

  test("stopped blowers leave no wind on the picker's half, and the other half keeps its own", () => {
    const { windy } = layoutOf(alteredStage(shipped.stages.get('gale-stairs'), ['stopBlowers'], []));
    expect(new Set(windy.filter(({ row }) => row >= 9).map(({ col }) => col))).toEqual(new Set([13, 15]));
  });

  test('the turret leaves after 5 perfect battles, and sandbags after 2 leaky ones', () => {
    const table = picked('earthworks-turret', { difficulty: 'NORMAL' });
    table.pick('earthworks-sandbags');
    const left = [1, 0, 0, 1, 0, 0, 0].map((leaks) => {
      table.nextPrep({ p0: { leaks } });
      const lasting = table.player.lasting.filter(({ source }) => source.id.startsWith('earthworks'));
      return lasting.map(({ expiry }) => expiry.left).join();
    });
    expect(left).toEqual(['5,1', '4,1', '3,1', '3', '2', '1', '']);
  });

  test('high ground that would cut the lane does not fit', () => {
    const strait = {
      id: 'strait',
      board: ['######f', '######f', '######f', 'rrrrrrr'],
      crates: [{ row: 9, col: 5 }],
    };
    expect(TERRAIN_CHANGES.filter((change) => fitsStage(strait, [], change))).toEqual([
      'clearCrates',
      'clearLeftCrates',
    ]);
  });

  test('on a shared field each half has its own terrain', () => {
    const table = picked('earthworks-clear', { round: 14 });
    table.playerOf('p1').terrain = [];
    table.runTo('FINAL_ASSAULT');
    const crates = createBattle(table.spec, content).fields[0].cells.all.filter(({ crate }) => crate);
    expect(crates.map(({ col }) => col)).toEqual([13, 14, 15]);
  });

  test.each(
    [...shipped.stages.keys()].flatMap((stageId) => TERRAIN_CHANGES.map((change) => [stageId, change])),
  )('on %s after %s, both lanes still lead to the goal in time', (stageId, change) => {
    const table = Table.inPrep({ content, round: 4 });
    Object.assign(table.match.setup, { stageId, entryIds: table.match.setup.entryIds.fill('SPECIAL-early') });
    table.player.terrain = [change];
    table.runTo('COMBAT');
    expect(runBattle(table.spec, content)).toMatchObject({ reason: 'cleared', resolved: 4 });
  });
});
