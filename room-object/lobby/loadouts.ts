// A seat's settings for the operators. A match takes them as it starts.
import { legalPicks, legalStandIns, outfitFault, type OutfitFault } from '#sim/match/loadouts.ts';
import { deny, MATCH_RUNNING, type Denial } from '../runtime/denial.ts';
import { playIntent } from '../match/driver.ts';
import { isRepeat, isSameOutfit } from '../match/repeats.ts';
import type { RequestOf } from '#protocol/index.ts';
import type { Room, Seat } from '../state.ts';
import type { EventContext } from '../runtime/event-context.ts';

const CAUSES: Record<OutfitFault['cause'], string> = {
  operator: 'no operator has this id',
  fixed: "this operator's loadout is fixed",
  skill: 'this operator has no such skill',
  module: 'this operator has no such module',
};

export function setLoadout(
  ctx: EventContext,
  room: Room,
  seat: Seat,
  request: RequestOf<'room.loadout'>,
): Denial | null {
  const { play } = room;
  if (play && play.match.phase !== 'INFO_CHECK')
    return deny('WRONG_PHASE', 'The loadout is locked once the briefing has ended.');
  const outfits = { loadout: request.entries, ops: request.ops ?? {} };
  const fault = outfitFault(ctx.env.content, outfits);
  if (fault) {
    const detail = `${fault.part === 'ops' ? 'ops' : 'entries'}.${fault.id}`;
    return {
      code: 'BAD_TARGET',
      msg: `room.loadout has a bad entry "${detail}": ${CAUSES[fault.cause]}.`,
      detail,
    };
  }
  if (isSameOutfit(seat.loadouts, request) && (!play || isRepeat(play.match, seat.playerId, request)))
    return null;
  const denial = play && playIntent(ctx, room, play, seat.playerId, request);
  if (!denial) Object.assign(seat.loadouts, outfits);
  return denial;
}

export function setRoster(
  { env }: EventContext,
  room: Room,
  { loadouts }: Seat,
  request: RequestOf<'room.ownership' | 'room.diy'>,
): Denial | null {
  if (room.play) return MATCH_RUNNING;
  if (request.t === 'room.ownership') loadouts.standIns = legalStandIns(env.content, request.notOwned);
  else loadouts.diy = legalPicks(env.content, request.picks);
  return null;
}
