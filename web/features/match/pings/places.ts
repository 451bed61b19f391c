// Where on this page's screen a pinged thing is, if it is in sight at all.
import type { Pinged } from '#protocol/pings.ts';
import { fieldsOf } from '#sim/battle/index.ts';
import type { Tile } from '#sim/grid.ts';
import { bodyIdOf } from '#sim/match/index.ts';
import type { Point } from '#web/board/types.ts';
import { spotOf } from '#web/lib/input/pieces.ts';
import type { PlayState } from '../play-state.svelte.ts';

type Place = Point & { tileSize: number };

function elementPlaces(selector: string): Place[] {
  return [...document.querySelectorAll(selector)].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, tileSize: Math.min(width, height) };
  });
}

function tilePlaces({ field, board }: PlayState, ownerId: string, tile: Tile | undefined): Place[] {
  const half = field.halves.find(({ playerId }) => playerId === ownerId);
  return board && half && tile
    ? [board.locate({ area: 'board', row: tile.row, col: tile.col }, half.side)]
    : [];
}

function piecePlaces(play: PlayState, ownerId: string, uid: number): Place[] {
  const { view, readout, board } = play;
  const spot = view.playerId === ownerId ? spotOf(view, uid) : null;
  if (board && spot && spot.area !== 'board') return [board.locate(spot)];
  const deployed = readout
    ? fieldsOf(readout.spec)
        .flatMap(({ players }) => players)
        .flatMap(({ units, summons = [] }) => [...units, ...summons])
    : [...view.board, ...(view.bossMate?.board ?? [])];
  return tilePlaces(
    play,
    ownerId,
    deployed.find((piece) => piece.uid === uid),
  );
}

export function placesOf(play: PlayState, target: Pinged): Place[] {
  switch (target.what) {
    case 'tile':
      return tilePlaces(play, target.ownerId, target);
    case 'piece':
      return piecePlaces(play, target.ownerId, target.uid);
    case 'enemy':
      return play.board?.locateEnemies(target.id) ?? [];
    case 'bond':
      return elementPlaces(`[data-bond="${target.id}"]`);
    case 'card': {
      const { slots = [], rewardOffer } = play.view.shop ?? {};
      return Object.entries({ shop: slots, offer: rewardOffer?.slots ?? [] }).flatMap(([shelf, cards]) =>
        cards.flatMap((card, index) =>
          card && bodyIdOf(card) === target.id ? elementPlaces(`[data-card="${shelf}-${index}"]`) : [],
        ),
      );
    }
  }
}
