import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { battleSpec } from '#protocol/battle.ts';
import { BOARD, DIRS, tilesOf } from '#sim/grid.ts';
import { loadoutOf } from '#sim/loadout.ts';
import { allPieces } from '#sim/match/board/holdings.ts';
import { scoutView } from '#sim/match/index.ts';
import { planOf, specOf } from '#sim/match/rounds/battles.ts';
import { moveRefusal } from '#sim/match/board/placement.ts';
import { groundUnder } from '#sim/match/board/ground.ts';
import type { Piece } from '#sim/match/state.ts';
import { Table } from './table.ts';

const summoners = [...content.operators.values()].flatMap(({ id, elite }) =>
  elite.skills.flatMap((_, skillIndex) => {
    const { placeables } = loadoutOf(content, { id, golden: true, skillIndex });
    const copies = placeables.flatMap(({ summon, limit }) => new Array<string>(limit).fill(summon.id));
    return copies.length > 0 ? { id, skillIndex, copies } : [];
  }),
);

test('every summon of every shipped skill can be placed to its limit, scouted and sent in a spec', () => {
  expect(summoners.length).toBeGreaterThan(0);
  const table = Table.inPrep({ content });
  const { match, player } = table;
  const places = tilesOf(BOARD).flatMap((tile) =>
    DIRS.map((dir) => ({ area: 'board' as const, ...tile, dir })),
  );
  const tryPlace = ({ uid }: Piece, to: (typeof places)[number]): boolean =>
    !moveRefusal(player, { uid, to }, groundUnder(table.seat)) &&
    table.try({ t: 'g.move', uid, to }) === 'OK';
  const stack = (): Piece | undefined => allPieces(player).find(({ count }) => count);
  const placesAll = (): boolean => {
    for (let next = stack(); next; next = stack()) if (!places.some((to) => tryPlace(next, to))) return false;
    return true;
  };

  for (const { id, skillIndex, copies } of summoners) {
    player.board = [];
    player.hand.fill(null);
    const owner = Object.assign(table.give(id, { golden: true }), { kit: { skillIndex } });
    expect(
      places.some((to) => tryPlace(owner, to) && placesAll()),
      id,
    ).toBe(true);
    const { summons } = battleSpec.parse(specOf(table, planOf(match, player)!)).players[0]!;
    expect(summons!.map((summon) => summon.id).sort()).toEqual(copies.sort());
    expect(scoutView(match, content, 'p0')!.units).toHaveLength(1 + copies.length);
  }
});
