// With `COMBAT=server`, runs each battle that somebody is watching up to its clock, and sends them its frames.
import { TICKS_PER_SECOND } from '#sim/battle/spec.ts';
import type { MatchBattle } from '#sim/match/index.ts';
import { fieldClock, fieldKey } from './shown-field.ts';
import type { Play, Room } from '../state.ts';
import { Stream } from './battle-frames.ts';
import { type Peer, type EventContext } from '../runtime/event-context.ts';
import { viewersOf } from './watching.ts';

/** A stream that has to catch up, as after a wake, takes several turns. */
const TICKS_PER_TURN = 1500;

/** Frames go out at a pulse, or at once for a new viewer. Returns whether more are to come. */
export function streamBattles(ctx: EventContext): boolean {
  const { room, memory } = ctx;
  const play = room?.play;
  const { settings, rules } = ctx.env;
  // A battle that ended before a deploy would look otherwise under these rules.
  const battles =
    settings.COMBAT === 'server' ? play?.match.battles.filter(({ spec }) => spec.rules === rules) : [];
  for (const battleId of memory.streams.keys()) {
    if (!battles?.some(({ spec }) => spec.battleId === battleId)) memory.streams.delete(battleId);
  }
  if (!play || !battles?.length) return false;
  const maxTicks = Math.ceil(TICKS_PER_TURN / battles.length);
  return battles.map((battle) => streamBattle(ctx, room, play, battle, maxTicks)).includes(true);
}

function show({ attachment }: Peer, field: string | null): void {
  attachment.shown = { ...attachment.shown, field };
}

function streamBattle(
  ctx: EventContext,
  room: Room,
  play: Play,
  battle: MatchBattle,
  maxTicks: number,
): boolean {
  const { battleId } = battle.spec;
  const { streams } = ctx.memory;
  const viewers = viewersOf(ctx, play, battleId);
  if (viewers.length === 0) return false;
  const known = streams.get(battleId);
  const stream = known ?? new Stream(battle.spec, ctx.env.content);
  streams.set(battleId, stream);

  const { elapsed, speed, done } = fieldClock(ctx, room, play, battle);
  const tick = done ? Infinity : Math.floor(elapsed * TICKS_PER_SECOND);
  // What they were shown came from a stream that an eviction took.
  if (!known) for (const { peer } of viewers) show(peer, null);
  const isNew = ({ peer, fieldId }: (typeof viewers)[number]): boolean =>
    peer.attachment.shown.field !== fieldKey(battleId, fieldId);

  if (ctx.isPulse || viewers.some(isNew)) {
    const moved = stream.runTo(tick, maxTicks, ctx.now) > 0;
    for (const viewer of viewers) {
      const { peer, fieldId } = viewer;
      if (!isNew(viewer)) {
        if (moved) peer.before.push(...stream.frame(fieldId));
      } else if (!stream.isBehind(tick)) {
        peer.before.push(...stream.opening(fieldId, speed));
        delete peer.attachment.held?.['m.field'];
        show(peer, fieldKey(battleId, fieldId));
      }
    }
  }
  return stream.isBehind(tick) || (!stream.hasEnded && room.clock.stoppedAt === null);
}
