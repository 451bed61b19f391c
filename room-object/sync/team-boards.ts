// Gives each member the other players' boards, for the page's forecast of the leader battle.
import { digestOf } from '#sim/digest.ts';
import { boardViews, hasForecast } from '#sim/match/index.ts';
import type { EventContext, Peer } from '../runtime/event-context.ts';
import type { Room } from '../state.ts';

/** The boards are looked at only as a prep opens and when somebody's Ready changes, so a move costs nothing. */
export function publishBoards({ env }: EventContext, { play }: Room, peer: Peer): void {
  const { attachment, resync } = peer;
  if (resync) delete attachment.boards;
  if (!play || !attachment.session || !hasForecast(play.match)) return;
  const { match } = play;
  const moment = `${match.matchNo} ${match.step} ${match.players.map(({ ready }) => Number(ready)).join('')}`;
  if (moment === attachment.boards?.moment) return;

  const boards = boardViews(match, env.content, attachment.session.playerId);
  // A page drops its boards when a match ends.
  const digests = boards.map(({ board, ...rest }) =>
    [board, rest].map((part) => digestOf([match.matchNo, rest.seat, part])),
  );
  const known = attachment.boards?.digests ?? [];
  const changed = boards.flatMap(({ board, ...rest }, index) => {
    const [hasBoard, hasRest] = (digests[index] ?? []).map((digest) => known.includes(digest));
    return hasBoard && hasRest ? [] : { ...rest, ...(!hasBoard && { board }) };
  });
  attachment.boards = { moment, digests: digests.flat() };
  if (changed.length > 0) peer.before.push({ t: 'm.boards', boards: changed });
}
