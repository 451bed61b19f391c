import { describe, expect, test } from 'vitest';
import { offerMatchingOperators } from '#data/items/supply-effects.ts';
import { createBattle, fieldMeta } from '#sim/battle/index.ts';
import { lookup } from '#sim/content.ts';
import * as prep from '#sim/effects/prep/index.ts';
import { scoutView, unitStatsView } from '#sim/match/index.ts';
import type { Intent } from '#sim/match/intents.ts';
import { legalPicks, legalStandIns, type Loadouts } from '#sim/match/loadouts.ts';
import { playerContext, type Piece } from '#sim/match/state.ts';
import { drawOperators, stockOf } from '#sim/match/shop/stock.ts';
import type { UnitStatsView } from '#sim/match/views/view-types.ts';
import { LOADOUT_CAST } from '#test/fixtures/loadout-content.ts';
import { contentWith, tactic } from '#test/fixtures/match-content.ts';
import { Table } from './table.ts';

const content = contentWith({
  ...LOADOUT_CAST,
  tactics: [
    tactic('gift', prep.onPick(prep.grantOperator({ bond: 'militia', tiers: [6, 6] }))),
    tactic('pick', prep.onPick(offerMatchingOperators({ choices: 3, bond: 'militia', tiers: [6, 6] }))),
  ],
});

const toTile = ({ uid }: Piece, row: number, col: number): Intent => ({
  t: 'g.move',
  uid,
  to: { area: 'board', row, col },
});

/** Buys the operator, three times for an elite, and deploys it. */
function field(id: string, loadouts: Partial<Loadouts>, { elite = false } = {}): Table {
  const table = Table.inPrep({ content, loadouts });
  for (let copy = 0; copy < (elite ? 3 : 1); copy++) table.buy(id);
  table.do(
    toTile(
      table.player.hand.find((piece) => piece?.id === id)!,
      9,
      4,
    ),
  );
  return table;
}

function hpAtkDef({ match }: Table): number[] {
  const [{ maxHp, atk, def }] = (unitStatsView(match, content, 'p0') as UnitStatsView).units;
  return [maxHp, atk, def].map(Math.round);
}

describe('a loadout', () => {
  test('by default is the first skill and module, potential 6 and cultivation 3', () => {
    expect(hpAtkDef(field('veteran', {}))).toEqual([2200, 462, 440]);
    expect(hpAtkDef(field('veteran', {}, { elite: true }))).toEqual([2750, 572, 440]);
  });

  test.each([
    [0, [2000, 420, 400]],
    [1, [2000, 441, 420]],
    [2, [2100, 462, 420]],
  ])('at cultivation %i multiplies HP, ATK and DEF to %j', (cultivate, stats) => {
    expect(hpAtkDef(field('veteran', { ops: { veteran: { cultivate } } }))).toEqual(stats);
  });

  test('gives its skill and potential to both forms, and its module to the elite alone', () => {
    const loadouts = {
      loadout: { veteran: { skill: 1, module: 'whetstone' } },
      ops: { veteran: { potential: 4, cultivate: 0 } },
    };
    expect(hpAtkDef(field('veteran', loadouts))).toEqual([2000, 420 - 20 + 100, 300]);
    const table = field('veteran', loadouts, { elite: true });
    expect(hpAtkDef(table)).toEqual([2000, 520 - 20 + 100 + 30, 300]);
    expect(scoutView(table.match, content, 'p0')!.units).toMatchObject([
      { skillIndex: 1, moduleId: 'whetstone' },
    ]);
    table.runTo('COMBAT');
    expect(table.spec.players[0]!.units).toMatchObject([
      { skillIndex: 1, moduleId: 'whetstone', potential: 4, cultivation: 0 },
    ]);
  });

  test('may leave an elite with no module', () => {
    expect(hpAtkDef(field('veteran', { loadout: { veteran: { module: 'none' } } }, { elite: true }))).toEqual(
      [2200, 572, 440],
    );
  });

  test("is replaced whole until the briefing ends, for its sender alone, and shows on that player's cards", () => {
    const table = new Table({ content, seats: 'HH', loadouts: { ops: { ace: { potential: 1 } } } });
    table.do({ t: 'room.loadout', entries: { veteran: { skill: 1 } } });
    expect(table.try({ t: 'room.loadout', entries: { veteran: { skill: 2 } } })).toBe('BAD_TARGET');
    table.runTo('BAND_DRAFT');
    expect(table.try({ t: 'room.loadout', entries: {} })).toBe('WRONG_PHASE');
    table.runTo('PREP');
    table.show('veteran');
    expect([table.own().shop.slots[0]!.kit, table.own().ops]).toEqual([{ skillIndex: 1 }, {}]);
    expect([table.own('p1').loadout, table.own('p1').ops]).toEqual([{}, { ace: { potential: 1 } }]);
  });
});

describe('a stand-in', () => {
  const dropped = { standIns: ['ace'], loadout: { ace: { skill: 1 } } };

  test("keeps the operator's price, trait, bonds, tier and merging", () => {
    const table = field('ace', dropped, { elite: true });
    expect([table.priceOf('ace'), table.stock('ace')]).toEqual([2, 9]);
    expect(table.own().shop.slots[0]).toMatchObject({ id: 'ace', tier: 1, kit: { standIn: 'relief' } });
    expect(table.owned()).toEqual(['ace+', 'ballast', 'ballast']);
    expect(table.own().bonds).toMatchObject([{ bondId: 'pyre', count: 1 }]);
  });

  test('looks, places and fights as itself, with no cultivation and no summon', () => {
    const table = field('ace', dropped);
    expect([hpAtkDef(table), table.owned()]).toEqual([
      [2000, 480, 300],
      ['ace', 'ballast'],
    ]);
    expect(table.try(toTile(table.player.board[0]!, 11, 3))).toBe('BAD_TILE');
    expect(scoutView(table.match, content, 'p0')!.units[0]!.defId).toBe('relief');
    table.runTo('COMBAT');
    expect(fieldMeta(createBattle(table.spec, content), 'n:p0').units).toContainEqual(
      expect.objectContaining({ defId: 'relief', tier: 1 }),
    );

    const owned = field('ace', {});
    owned.do(toTile(owned.player.board[0]!, 11, 3));
    expect(owned.owned()).toEqual(['ace', 'ballast', 'buoy']);
  });

  test('is kept only for an operator that has one', () => {
    expect(legalStandIns(content, ['veteran', 'ace', 'nobody', 'ace', 'relief'])).toEqual(['ace']);
  });
});

describe('custom slots', () => {
  const [reservist, automaton] = [{ charId: 'reservist' }, { charId: 'automaton' }];

  test.each([
    ['a reserve fills one slot only', { '5b': reservist, '6a': reservist }, { '5b': reservist }],
    [
      'a prototype fills one of each tier',
      { '5a': automaton, '5b': automaton, '6b': automaton },
      { '5a': automaton, '6b': automaton },
    ],
    [
      'a shop operator fills none',
      { '5a': { charId: 'veteran' }, '5b': { charId: 'nobody' }, '6a': null },
      {},
    ],
    ['there are four', { '4a': reservist }, {}],
    [
      'a skill or module must exist',
      { '5a': { ...reservist, skillIndex: 2 }, '5b': { ...reservist, uniEquipId: 'sail' } },
      {},
    ],
    ["a prototype's skill is fixed", { '5a': { ...automaton, skillIndex: 1 } }, {}],
  ])('%s', (_, wanted, kept) => {
    expect(legalPicks(content, wanted)).toEqual(kept);
  });

  test('each owner has a private stock of 8 at tier V and 5 at tier VI, in co-op too, and others have none', () => {
    const table = Table.inPrep({
      content,
      seats: 'HHB',
      loadouts: { diy: { '5a': automaton, '6a': reservist } },
    });
    table.buy('reservist');
    const stocks = table.match.players.map((player) =>
      ['automaton', 'reservist'].map((id) => stockOf(playerContext(table, player))({ kind: 'chess', id })),
    );
    expect(stocks).toEqual([
      [8, 4],
      [8, 5],
      [0, 0],
    ]);
  });

  test("a slot joins its owner's shop from the level of its tier", () => {
    const table = Table.inPrep({ content, loadouts: { diy: { '5a': automaton, '6a': reservist } } });
    const dealtAt = (level: number): string[] => {
      const seen = new Set<string>();
      Object.assign(table.player.shop, { level, freeRefreshes: 200 });
      while (table.player.shop.freeRefreshes > 0) {
        table.do({ t: 'g.refresh' });
        for (const slot of table.player.shop.slots) seen.add(slot!.id);
      }
      return ['automaton', 'reservist'].filter((id) => seen.has(id));
    };
    expect([4, 5, 6].map(dealtAt)).toEqual([[], ['automaton'], ['automaton', 'reservist']]);
  });

  test('a prototype in both tiers is dealt 8 copies in 13 at tier V', () => {
    const table = Table.inPrep({ content, loadouts: { diy: { '5a': automaton, '6a': automaton } } });
    table.player.shop.level = 6;
    const rival = lookup(content.operators, 'pyre-5');
    const dealt = (roll: number): string =>
      drawOperators(
        table.seat,
        () => roll,
        1,
        ({ id, tier }) => tier === 5 && [rival.id, 'automaton'].includes(id),
      )[0]!.id;
    expect([table.stock('automaton'), dealt(0.499), dealt(0.501)]).toEqual([13, 'pyre-5', 'automaton']);
  });

  test("a random grant gives it at any level, with its slot's tier, and an offer does not", () => {
    const table = Table.inPrep({ content, loadouts: { diy: { '6a': automaton } } });
    table.pick('pick');
    table.pick('gift');
    expect([table.player.offers, table.player.hand[9]]).toMatchObject([[], { id: 'automaton', tier: 6 }]);
    table.do(toTile(table.player.hand[9]!, 9, 4));
    table.runTo('COMBAT');
    expect(createBattle(table.spec, content).fields[0]!.players[0]!.operators[0]!.role).toMatchObject({
      def: { tier: 6 },
    });
  });

  test("a reserve fights with its pick's skill unless the loadout names another, and a prototype has no cultivation", () => {
    const diy = { '5a': { ...reservist, skillIndex: 1 }, '5b': automaton };
    expect(hpAtkDef(field('reservist', { diy }))).toEqual([2200, 660, 330]);
    expect(hpAtkDef(field('reservist', { diy, loadout: { reservist: { skill: 0 } } }))).toEqual([
      2200, 550, 440,
    ]);
    expect(hpAtkDef(field('automaton', { diy }))).toEqual([2000, 500, 400]);
  });

  test('an operator whose bonds are all struck out is banned', () => {
    const table = Table.inPrep({ content, loadouts: { diy: { '5a': automaton, '6b': reservist } } });
    table.match.setup.disabledBonds = ['rime'];
    expect([table.own().diyBanned, table.stock('reservist'), table.stock('automaton')]).toEqual([
      ['6b'],
      0,
      8,
    ]);
  });
});
