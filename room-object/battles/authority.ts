// Which browser runs a battle, and when it loses it.
import { fieldIdOf, lastSecondOf, playersOf, timeAt } from './timing.ts';
import type { Play, Room, RunningBattle } from '../state.ts';
import { AUTHORITY_GRACE, forPace, LEADER_SILENCE } from '../runtime/durations.ts';
import { presentPeerOf, roomNow, tell, type EventContext } from '../runtime/event-context.ts';
import { count } from './verify-counts.ts';

type Cause = 'gone' | 'mode' | 'rules' | 'late' | 'silent' | 'rejected';

/** Why the player cannot run the battle, if so. */
function authorityProblem(
  ctx: EventContext,
  room: Room,
  battle: RunningBattle,
  playerId: string,
): Cause | null {
  if (ctx.env.settings.COMBAT === 'server') return 'mode';
  const peer = presentPeerOf(ctx, playerId);
  if (!peer || !room.seats.some((seat) => seat.playerId === playerId)) return 'gone';
  const { rules } = ctx.env;
  return battle.spec.rules === rules && (peer.attachment.rules ?? rules) === rules ? null : 'rules';
}

/** The connected human of the battle in the lowest seat, or null for the room itself. */
export function chooseAuthority(ctx: EventContext, room: Room, battle: RunningBattle): string | null {
  const players = playersOf(battle.spec).filter((playerId) => !battle.demoted.includes(playerId));
  const seat = room.seats.find(
    ({ playerId }) => players.includes(playerId) && !authorityProblem(ctx, room, battle, playerId),
  );
  return seat?.playerId ?? null;
}

export function takeOver(
  ctx: EventContext,
  room: Room,
  play: Play,
  battle: RunningBattle,
  cause: Cause,
): void {
  const { authority: former, spec } = battle;
  if (former === null) return;
  count(ctx, room, play, 'takeovers', { battleId: spec.battleId, cause });
  tell(ctx, former, {
    t: 'b.end',
    battleId: spec.battleId,
    fieldId: fieldIdOf(spec, former),
    reason: 'takeover',
  });
  battle.demoted.push(former);
  // Only a leader round passes to another browser: any other battle is simply run again.
  battle.authority = spec.boss ? chooseAuthority(ctx, room, battle) : null;
  battle.authoritySince = roomNow(ctx, room);
  const heir = battle.authority === null ? undefined : presentPeerOf(ctx, battle.authority);
  if (heir) heir.refocus = true;
  else ctx.memory.progress.delete(spec.battleId);
}

export function replaceAuthorities(ctx: EventContext, room: Room, play: Play): void {
  for (const battle of play.battles) {
    if (battle.authority === null || battle.report) continue;
    const cause = authorityProblem(ctx, room, battle, battle.authority);
    if (cause) takeOver(ctx, room, play, battle, cause);
  }
}

/** When, on the room's clock, the authority loses the battle unless it reports. */
export function authorityDeadline(
  ctx: EventContext,
  battle: RunningBattle,
): { at: number; cause: Cause } | null {
  const { authority, authoritySince, spec } = battle;
  if (authority === null || battle.report) return null;
  const lastChance = Math.max(timeAt(battle, lastSecondOf(spec)), authoritySince);
  const late = lastChance + forPace(ctx.env.settings, AUTHORITY_GRACE);
  const silent =
    Math.max(authoritySince, presentPeerOf(ctx, authority)?.attachment.reportedAt ?? 0) + LEADER_SILENCE;
  return spec.boss && silent < late ? { at: silent, cause: 'silent' } : { at: late, cause: 'late' };
}
