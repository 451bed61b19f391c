// A battle's clock, and whose result counts.
import type { BattleResult } from '#sim/battle/output/result-types.ts';
import { fieldsOf, OVERTIME, type BattleSpec } from '#sim/battle/spec.ts';
import type { Room, RunningBattle } from '../state.ts';
import { roomNow, type EventContext } from '../runtime/event-context.ts';

/** However fast a leader falls, its round lasts this many game seconds. */
const SHORTEST_LEADER_ROUND = 5;

export const playersOf = (spec: BattleSpec): string[] =>
  fieldsOf(spec).flatMap(({ players }) => players.map(({ playerId }) => playerId));

export function fieldIdOf(spec: BattleSpec, playerId: string): string {
  const own = fieldsOf(spec).find(({ players }) => players.some((player) => player.playerId === playerId));
  return (own ?? spec).fieldId;
}

/** The game second by which the battle must have ended: its limit, or when overtime empties the team's LP. */
export const lastSecondOf = (spec: BattleSpec): number =>
  spec.timeLimit ?? OVERTIME.after + (spec.boss?.teamLp ?? 0) * OVERTIME.secondsPerLp;

/** When the field's clock shows `gameSeconds`, on the room's clock. */
export const timeAt = (battle: Pick<RunningBattle, 'startAt' | 'speed'>, gameSeconds: number): number =>
  battle.startAt + Math.ceil((gameSeconds / battle.speed) * 1000);

export function needsJob(battle: RunningBattle): boolean {
  return !battle.computed && (battle.isChecked || (battle.authority === null && !battle.report));
}

/** The result that counts, once nothing more is awaited. The room's own needs no report. */
export function acceptedResult(battle: RunningBattle): BattleResult | null {
  if (needsJob(battle)) return null;
  return battle.computed ?? battle.report?.result ?? null;
}

/** A result is held until the field's clock reaches it. */
export function releaseTime(battle: RunningBattle): number | null {
  const result = acceptedResult(battle);
  return result && timeAt(battle, Math.max(result.time, battle.spec.boss ? SHORTEST_LEADER_ROUND : 0));
}

/** Where the field's clock stands. It stops at the battle's end. */
export function standingOf(
  ctx: EventContext,
  room: Room,
  battle: RunningBattle,
): { elapsed: number; speed: number; done: boolean } {
  const { speed, startAt } = battle;
  const end = acceptedResult(battle)?.time ?? Infinity;
  const elapsed = Math.min(end, ((roomNow(ctx, room) - startAt) * speed) / 1000);
  return { elapsed, speed, done: elapsed === end };
}
