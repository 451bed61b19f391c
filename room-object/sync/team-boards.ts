// Gives each member the other players' boards, for the page's forecast of the leader battle.
import type { Content } from '#sim/content.ts';
import { boardViews, hasForecast, type BoardView, type MatchState } from '#sim/match/index.ts';
import type { EventContext, Peer } from '../runtime/event-context.ts';
import type { Room } from '../state.ts';
import { quickDigest } from './patches.ts';

interface KeyedBoard {
  board: BoardView['board'];
  rest: Omit<BoardView, 'board'>;
  digests: [board: string, rest: string];
}

/** Of every living player. */
function keyedBoards(match: MatchState, content: Content): KeyedBoard[] {
  return boardViews(match, content, '').map(({ board, ...rest }) => {
    // A page drops its boards when a match ends.
    const digestOf = (part: object): string => quickDigest(JSON.stringify([match.matchNo, rest.seat, part]));
    return { board, rest, digests: [digestOf(board), digestOf(rest)] };
  });
}

/** The boards are looked at only as a prep opens and when somebody's Ready changes, so a move costs nothing. */
export function publishBoards({ env }: EventContext, { play }: Room, peers: Peer[]): void {
  for (const { attachment, resync } of peers) if (resync) delete attachment.boards;
  if (!play || !hasForecast(play.match)) return;
  const { match } = play;
  const moment = `${match.matchNo} ${match.step} ${match.players.map(({ ready }) => Number(ready)).join('')}`;
  const readers = peers.filter(({ attachment }) => moment !== attachment.boards?.moment);
  const boards = readers.length > 0 ? keyedBoards(match, env.content) : [];

  for (const { attachment, before } of readers) {
    const own = match.players.find(({ playerId }) => playerId === attachment.session?.playerId);
    const others = boards.filter(({ rest }) => rest.seat !== own?.seat);
    const known = attachment.boards?.digests ?? [];
    const changed = others.flatMap(({ board, rest, digests }) => {
      const [hasBoard, hasRest] = digests.map((digest) => known.includes(digest));
      return hasBoard && hasRest ? [] : { ...rest, ...(!hasBoard && { board }) };
    });
    attachment.boards = { moment, digests: others.flatMap(({ digests }) => digests) };
    if (changed.length > 0) before.push({ t: 'm.boards', boards: changed });
  }
}
