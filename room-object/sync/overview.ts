// Gives a client that has asked for it all the battles that are being fought, to run for its maps.
import type { MatchBattle, MatchState } from '#sim/match/index.ts';
import type { EventContext, Peer } from '../runtime/event-context.ts';
import type { Play, Room } from '../state.ts';
import { fieldClock } from './shown-field.ts';

/** A unite takes the place of the battles before it. */
function latestBattles({ battles }: MatchState): MatchBattle[] {
  return battles.filter(({ spec }) => spec.kind === battles.at(-1)?.spec.kind);
}

/** It changes when a battle's clock does anything but run on. */
function clockKey({ battles }: Play, { spec }: MatchBattle): string {
  const running = battles.find((battle) => battle.spec.battleId === spec.battleId);
  return running ? `${running.startAt}x${running.speed}` : 'ended';
}

export function publishOverview(ctx: EventContext, room: Room, { attachment, before }: Peer): void {
  const { play } = room;
  const sent = attachment.overview;
  if (!play || !sent) return;
  const battles = latestBattles(play.match);
  const paused = battles.length > 0 && room.clock.stoppedAt !== null;
  const specs = battles.map(({ spec }) => spec.battleId).join();
  const clocks = battles.map((battle) => `${clockKey(play, battle)} ${paused}`).join();
  if (specs === sent.specs && clocks === sent.clocks) return;
  attachment.overview = { specs, clocks };
  before.push({
    t: 'b.overview',
    serverNow: ctx.now,
    paused,
    battles: battles.map((battle) => ({
      battleId: battle.spec.battleId,
      ...(specs !== sent.specs && { spec: battle.spec }),
      ...fieldClock(ctx, room, play, battle),
    })),
  });
}
