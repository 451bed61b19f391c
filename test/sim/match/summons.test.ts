import { describe, expect, test } from 'vitest';
import { exchangeForHigherTier, promotesCarrier } from '#data/items/supply-effects.ts';
import { changeTerrain } from '#data/tactics/effects.ts';
import * as prep from '#sim/effects/prep/index.ts';
import type { Dir } from '#sim/grid.ts';
import { allPieces, copyHoldings, isSummon } from '#sim/match/board/holdings.ts';
import { scoutView, unitStatsView } from '#sim/match/index.ts';
import type { Intent, IntentOf } from '#sim/match/intents.ts';
import { applyMove } from '#sim/match/board/placement.ts';
import type { Piece } from '#sim/match/state.ts';
import { buoy, contentWith, hound, item, summoner, tactic } from '#test/fixtures/match-content.ts';
import { Table, type TableOptions } from './table.ts';

const content = contentWith({
  summons: [buoy, hound],
  operators: [
    summoner('layer', buoy, { limit: 2, tiles: 'inRange' }),
    summoner('handler', hound, { limit: 1, tiles: 'any' }),
    summoner('roofer', buoy, { limit: 1, tiles: 'high' }),
  ],
  items: [
    item('papers', { consumable: true, merged: null, normal: [promotesCarrier('equipped')] }),
    item('exchange', { consumable: true, merged: null, normal: [prep.onEquip(exchangeForHigherTier)] }),
  ],
  tactics: [
    tactic('raise', prep.onPick(changeTerrain('raiseCrates')), { terrain: 'raiseCrates' }),
    tactic('flatten', prep.onPick(changeTerrain('flattenRightPlatforms'))),
  ],
});

const toTile = ({ uid }: Piece, row: number, col: number, dir: Dir = 'RIGHT'): IntentOf<'g.move'> => ({
  t: 'g.move',
  uid,
  to: { area: 'board', row, col },
  dir,
});
const toHand = ({ uid }: Piece, idx: number): Intent => ({ t: 'g.move', uid, to: { area: 'hand', idx } });

/** A stack reads `buoy x2`, and a placed copy `buoy 10,5`. */
function summons({ player }: Table): string[] {
  const held = [...player.temp, ...player.hand].flatMap((piece) =>
    piece && isSummon(piece) ? `${piece.id} x${piece.count}` : [],
  );
  return [...held, ...player.board.filter(isSummon).map(({ id, row, col }) => `${id} ${row},${col}`)];
}

const stack = ({ player }: Table): Piece => allPieces(player).find(({ count }) => count)!;
const placed = ({ player }: Table): Piece => player.board.find(isSummon)!;

/** The owner stands on (10, 4) facing right, with a copy on each of the columns of its row. */
function fielding(
  id: string,
  cols: number[] = [],
  options: TableOptions & { round?: number } = {},
): { table: Table; owner: Piece } {
  const table = Table.inPrep({ content, ...options });
  const owner = table.give(id);
  table.do(toTile(owner, 10, 4));
  for (const col of cols) table.do(toTile(stack(table), 10, col));
  return { table, owner };
}

describe('placing', () => {
  test('deploying an operator puts its summons in the hand as one stack of their limit', () => {
    const { table, owner } = fielding('layer');
    expect(table.own().hand[9]).toEqual({
      ...{ uid: stack(table).uid, kind: 'token', id: 'buoy', golden: false, tier: 1 },
      ...{ count: 2, ownerUid: owner.uid },
    });
  });

  test('copies go singly onto empty tiles that the content allows', () => {
    const { table } = fielding('layer', [5]);
    expect(summons(table)).toEqual(['buoy x1', 'buoy 10,5']);
    for (const col of [3, 4, 5, 8]) expect(table.try(toTile(stack(table), 10, col))).toBe('BAD_TILE');
    table.do(toTile(stack(table), 11, 7));
    expect(summons(table)).toEqual(['buoy 10,5', 'buoy 11,7']);
  });

  test('a summon that blocks needs ground', () => {
    const { table } = fielding('handler');
    expect(table.try(toTile(stack(table), 11, 3))).toBe('BAD_TILE');
  });

  test('summons count for neither the deploy cap, nor a bond, nor the stock', () => {
    const { table } = fielding('layer', [5]);
    table.player.deployCap = 2;
    table.do(toTile(table.give('pyre-1'), 9, 4));
    table.do(toTile(stack(table), 10, 6));
    expect([table.own().deployCount, table.shared().players[0]!.boardCount, table.stock('layer')]).toEqual([
      2, 2, 11,
    ]);
    expect(table.own().bonds.map(({ count }) => count)).toEqual([1, 1]);
    expect(table.try(toTile(table.give('pyre-2'), 10, 5))).toBe('BOARD_FULL');
  });

  test('a summon cannot be sold, destroyed, worn or given an item', () => {
    const { table, owner } = fielding('layer', [5]);
    const cutlass = table.give('cutlass');
    for (const { uid } of [stack(table), placed(table)]) {
      const intents: Intent[] = [
        { t: 'g.sell', uid },
        { t: 'g.destroy', uid },
        { t: 'g.equip', itemUid: uid, targetUid: owner.uid },
        { t: 'g.equip', itemUid: cutlass.uid, targetUid: uid },
        { t: 'g.art', itemUid: uid, row: 10, col: 4 },
      ];
      expect(intents.map((intent) => table.try(intent))).toEqual(intents.map(() => 'BAD_TARGET'));
    }
  });

  test('a placed summon swaps with another operator if both end legal, and never with its owner', () => {
    const { table } = fielding('layer', [5]);
    const near = table.deploy('pyre-1', 11, 6);
    const far = table.deploy('pyre-2', 9, 8);
    expect(table.try(toTile(far, 10, 5))).toBe('BAD_TILE');
    expect(table.try(toTile(placed(table), 10, 4))).toBe('BAD_TILE');
    table.do(toTile(near, 10, 5));
    expect(summons(table)).toEqual(['buoy x1', 'buoy 11,6']);
  });

  test('a held operator that takes the tile of a summon sends it back to its stack', () => {
    const { table } = fielding('layer', [5, 6]);
    table.do(toTile(table.give('pyre-1'), 10, 5));
    expect(summons(table)).toEqual(['buoy x1', 'buoy 10,6']);
  });

  test('a withdrawn summon joins its stack even in a full hand, and without one needs a free slot', () => {
    const { table } = fielding('layer', [5]);
    table.fillHand();
    table.do(toHand(placed(table), 0));
    expect(summons(table)).toEqual(['buoy x2']);

    const lone = fielding('handler', [5]).table;
    lone.do(toHand(placed(lone), 3));
    expect(lone.player.hand[3]).toMatchObject({ id: 'hound', count: 1 });
    lone.do(toTile(stack(lone), 10, 5));
    lone.fillHand();
    expect(lone.try(toHand(placed(lone), 3))).toBe('HAND_FULL');
  });

  test('a preview of the moves gives the pieces that the server gives, uids included', () => {
    const table = Table.inPrep({ content });
    const owner = table.give('layer');
    const preview = copyHoldings(table.own());
    for (const move of [() => toTile(owner, 10, 4), () => toTile(stack(table), 10, 5)]) {
      applyMove(preview, move(), { content, stageId: 'yard' });
      table.do(move());
    }
    expect(preview).toEqual(copyHoldings(table.player));
  });
});

describe('the owner', () => {
  test('moved or swapped, it returns all its summons to the stack', () => {
    const { table, owner } = fielding('layer', [6, 7]);
    table.do(toTile(owner, 10, 6));
    expect(summons(table)).toEqual(['buoy x2']);
    table.do(toTile(stack(table), 10, 7));
    table.do(toTile(table.deploy('pyre-1', 10, 5), 10, 6));
    expect(summons(table)).toEqual(['buoy x2']);
  });

  test('turned, it returns only those left out of range', () => {
    const { table, owner } = fielding('layer', [5, 7]);
    table.do(toTile(owner, 10, 4, 'UP'));
    expect(summons(table)).toEqual(['buoy x1', 'buoy 10,5']);
  });

  test('it cannot turn if they have no stack and no slot to go to', () => {
    const { table, owner } = fielding('layer', [5, 7]);
    table.fillHand({ temp: 5 });
    expect(table.try(toTile(owner, 10, 4, 'UP'))).toBe('HAND_FULL');
    table.player.temp[0] = null;
    table.do(toTile(owner, 10, 4, 'UP'));
    expect(table.player.temp[0]).toMatchObject({ id: 'buoy', count: 1 });
  });

  test('withdrawn, it takes its summons along, and the slot of its own stack counts as free', () => {
    const { table, owner } = fielding('layer', [5]);
    const other = table.deploy('pyre-1', 9, 4);
    table.fillHand();
    expect(table.try(toHand(other, 9))).toBe('HAND_FULL');
    table.do(toHand(owner, 0));
    expect([summons(table), table.player.hand[9]?.id]).toEqual([[], 'layer']);
  });

  test.each(['held', 'deployed'])('swapped by a move of the %s one, the summons change with it', (moved) => {
    const { table, owner } = fielding('layer', [5]);
    const held = table.give('handler');
    table.do(moved === 'held' ? toTile(held, 10, 4) : toHand(owner, 8));
    expect(summons(table)).toEqual(['hound x1']);
  });

  test("sold, it takes its summons along, and its item may have the stack's slot", () => {
    const { table, owner } = fielding('layer', [5]);
    table.do({ t: 'g.equip', itemUid: table.give('cutlass').uid, targetUid: owner.uid });
    table.fillHand({ temp: 5 });
    table.do({ t: 'g.sell', uid: owner.uid });
    expect([summons(table), table.owned().at(-1)]).toEqual([[], 'cutlass']);
  });

  test('destroyed by an effect, it takes its summons along', () => {
    const { table, owner } = fielding('layer', [5]);
    table.do({ t: 'g.equip', itemUid: table.give('exchange').uid, targetUid: owner.uid });
    expect(summons(table)).toEqual([]);
  });

  test('merged, it loses its summons, and the elite brings a stack of its own', () => {
    const { table } = fielding('layer', [5]);
    table.give('layer');
    table.buy('layer');
    expect(summons(table)).toEqual(['buoy x3']);
    expect(stack(table).ownerUid).toBe(table.player.board[0]!.uid);
  });

  test("promoted by an effect, it keeps its placed summons and gains the elite's limit", () => {
    const { table, owner } = fielding('layer', [5]);
    table.do({ t: 'g.equip', itemUid: table.give('papers').uid, targetUid: owner.uid });
    expect(summons(table)).toEqual(['buoy x2', 'buoy 10,5']);
  });
});

describe('rounds', () => {
  test('a stack that is due in temp vanishes with no warning, until the next round starts', () => {
    const { table, owner } = fielding('layer', [5, 6], { seats: 'HH' });
    table.fillHand();
    table.do(toTile(owner, 9, 4));
    expect(table.try({ t: 'g.ready', ready: true })).toBe('TEMP_NOT_EMPTY');
    table.advance();
    expect([summons(table), table.warnings()]).toEqual([[], []]);
    table.nextPrep();
    expect(summons(table)).toEqual(['buoy x2']);
  });

  test('a change of terrain returns a summon that may no longer be where it is', () => {
    const { table } = fielding('roofer');
    table.pick('raise');
    table.do(toTile(stack(table), 12, 8));
    table.pick('flatten');
    expect(summons(table)).toEqual(['buoy x1']);
  });

  test('a placed summon is in the spec, in the stats and in sight of a scout; a stack is only in sight', () => {
    const { table, owner } = fielding('layer', [5]);
    const { uid } = placed(table);
    expect(unitStatsView(table.match, content, 'p0')).toMatchObject({
      units: [{ uid: owner.uid }, { uid, maxHp: 900 }],
    });
    expect(scoutView(table.match, content, 'p0')!.units.slice(1)).toMatchObject([
      { kind: 'token', defId: 'buoy', x: 5, y: 10, maxHp: 900 },
      { kind: 'token', defId: 'buoy', x: 9, y: 7 },
    ]);
    table.runTo('COMBAT');
    const { units, summons: inSpec } = table.spec.players[0]!;
    expect(units.map(({ id }) => id)).toEqual(['layer']);
    expect(inSpec).toEqual([{ uid, id: 'buoy', ownerUid: owner.uid, row: 10, col: 5, dir: 'RIGHT' }]);
    expect(table.fight()[0]!.perPlayer.p0!.unitsEnd.map((unit) => unit.uid)).toEqual([owner.uid, uid]);
  });

  test('in a unite a summon keeps its SP alone, and does not count among the operators standing', () => {
    const { table, owner } = fielding('layer', [5, 6], { seats: 'HHH' });
    const mate = table.deploy('pyre-1', 10, 4, { playerId: 'p1' });
    const end = ({ uid }: Piece) => ({ uid, hpPct: 0.5, sp: 7, alive: uid !== owner.uid });
    table.runTo('UNITE', {
      p0: { unitsEnd: table.player.board.map(end) },
      p1: { unitsEnd: [end(mate)] },
      p2: { leaks: 1 },
    });
    expect(table.shared().unite!.helpers).toEqual(['p1', 'p0']);
    expect(table.spec.players[0]!.summons!.map(({ carry }) => carry)).toEqual([{ sp: 7 }, { sp: 7 }]);
  });

  test("before a leader a partner sees the summon on the field's mirrored half, and no result lists it", () => {
    const table = Table.inPrep({ content, seats: 'HH', round: 14 });
    table.do(toTile(table.give('handler', { playerId: 'p1' }), 10, 4), 'p1');
    table.do(
      toTile(
        table.playerOf('p1').hand.find((piece) => piece?.count)!,
        10,
        5,
      ),
      'p1',
    );
    expect(table.own().bossMate!.units[1]).toMatchObject({ defId: 'hound', x: 15, y: 3, dir: 'LEFT' });
    table.runTo('FINAL_ASSAULT');
    expect(table.spec.players[1]!.summons).toMatchObject([{ id: 'hound', row: 10, col: 5 }]);
    table.runTo('RESULT');
    expect(table.result().players[1]!.lineup.map(({ id }) => id)).toEqual(['handler']);
  });
});
