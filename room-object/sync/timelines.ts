// Sends the progress of the battles that the room has run, so that no page has to report what the room knows.
import { realTime } from '../runtime/clock.ts';
import type { Peer, RoomEnv } from '../runtime/event-context.ts';
import type { Room, RunningBattle } from '../state.ts';

/**
 * A leader's battle has figures that only its authority's reports hold. And unless every battle is checked, a
 * timeline would tell an authority which of its results it can fake.
 */
function withTimeline({ settings }: RoomEnv, { play }: Room): RunningBattle[] {
  return (play?.battles ?? []).filter(
    ({ spec, authority, computed }) =>
      computed && (authority === null || (!spec.boss && settings.VERIFY === 'all')),
  );
}

const keyOf = ({ clock }: Room, { spec, authority, startAt, speed }: RunningBattle): string =>
  `${spec.battleId} ${authority} ${realTime(clock, startAt)}x${speed}`;

export const timelineKeys = (env: RoomEnv, room: Room): string[] =>
  withTimeline(env, room).map((battle) => keyOf(room, battle));

export function publishTimelines(env: RoomEnv, room: Room, peers: Peer[], sent: readonly string[]): void {
  // These follow a battle that has an authority in `m.public`, which only its reports keep up.
  const onWholeViews = peers.filter(({ attachment }) => !attachment.held);
  const oneHasCome = onWholeViews.some(({ resync }) => resync);
  for (const battle of withTimeline(env, room)) {
    const hasAuthority = battle.authority !== null;
    const isNew = !sent.includes(keyOf(room, battle)) || (hasAuthority && oneHasCome);
    const readers = peers.filter((peer) => (isNew || peer.resync) && (!hasAuthority || peer.attachment.held));
    for (const peer of readers) {
      peer.before.push({
        t: 'b.timeline',
        battleId: battle.spec.battleId,
        fieldId: battle.spec.fieldId,
        startAt: realTime(room.clock, battle.startAt),
        speed: battle.speed,
        samples: battle.samples,
        ...(hasAuthority && onWholeViews.length === 0 && { replacesProgress: true }),
      });
    }
  }
}
