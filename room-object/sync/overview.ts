// Gives a client that has asked for it all the battles that are being fought, to run for its maps.
import type { MatchBattle, MatchState } from '#sim/match/index.ts';
import { timeAt } from '../battles/timing.ts';
import type { ToldClock } from '../runtime/attachment.ts';
import { roomNow, type EventContext, type Peer } from '../runtime/event-context.ts';
import type { Play, Room } from '../state.ts';
import { fieldClock } from './shown-field.ts';

/** A unite takes the place of the battles before it. */
function latestBattles({ battles }: MatchState): MatchBattle[] {
  return battles.filter(({ spec }) => spec.kind === battles.at(-1)?.spec.kind);
}

/** A battle that has ended on the clock that the client knows is no news, since its own run ends then too. */
function clockOf(
  ctx: EventContext,
  room: Room,
  play: Play,
  { spec, result }: MatchBattle,
  told?: ToldClock,
): ToldClock {
  const running = play.battles.find((battle) => battle.spec.battleId === spec.battleId);
  if (running) return { startAt: running.startAt, speed: running.speed };
  return told && result && timeAt(told, result.time) <= roomNow(ctx, room) ? told : null;
}

export function publishOverview(ctx: EventContext, room: Room, { attachment, before }: Peer): void {
  const { play } = room;
  const sent = attachment.overview;
  if (!play || !sent) return;
  const battles = latestBattles(play.match);
  const paused = battles.length > 0 && room.clock.stoppedAt !== null;
  const ids = battles.map(({ spec }) => spec.battleId).join();
  const areNew = ids !== sent.ids;
  const clocks = battles.map((battle, index) =>
    clockOf(ctx, room, play, battle, areNew ? null : sent.clocks[index]),
  );
  attachment.overview = { ids, clocks, paused };
  if (JSON.stringify(attachment.overview) === JSON.stringify(sent)) return;
  before.push({
    t: 'b.overview',
    serverNow: ctx.now,
    paused,
    battles: battles.map((battle) => ({
      battleId: battle.spec.battleId,
      ...(areNew && { spec: battle.spec }),
      ...fieldClock(ctx, room, play, battle),
    })),
  });
}
