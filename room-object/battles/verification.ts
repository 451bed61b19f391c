// Takes an authority's report, and holds it against the room's own run.
import { resultDigest } from '#sim/battle/index.ts';
import type { BattleResult } from '#sim/battle/output/result-types.ts';
import { takeOver } from './authority.ts';
import { vetResult } from './plausibility.ts';
import type { Play, Room, RunningBattle } from '../state.ts';
import type { EventContext } from '../runtime/event-context.ts';
import { count, countLateCheck } from './verify-counts.ts';

export const SAMPLE_ONE_IN = 8;

export function isNextChecked(ctx: EventContext, play: Play): boolean {
  const { VERIFY } = ctx.env.settings;
  if (VERIFY !== 'sample') return VERIFY === 'all';
  play.sampleCursor = (play.sampleCursor + 1) % SAMPLE_ONE_IN;
  return play.sampleCursor === 0;
}

export function compare(
  ctx: EventContext,
  room: Room,
  play: Play,
  { spec, report, computed }: RunningBattle,
): void {
  if (!report || !computed) return;
  const { battleId } = spec;
  count(ctx, room, play, 'checked', { battleId });
  if (report.digest !== resultDigest(computed)) count(ctx, room, play, 'mismatches', { battleId });
}

export function takeReport(
  ctx: EventContext,
  room: Room,
  play: Play,
  battle: RunningBattle,
  claim: BattleResult,
): void {
  const verdict = vetResult(battle.spec, ctx.env.content, claim);
  if ('flaw' in verdict) {
    count(ctx, room, play, 'rejected', { battleId: battle.spec.battleId, cause: verdict.flaw });
    takeOver(ctx, room, play, battle, 'rejected');
    return;
  }
  battle.report = { result: verdict.result, digest: resultDigest(claim) };
  compare(ctx, room, play, battle);
}

/** An honest report comes just after a checked battle has ended on time. It decides nothing, but is still compared. */
export function checkLateReport(
  ctx: EventContext,
  room: Room,
  play: Play,
  playerId: string,
  battleId: string,
  claim: BattleResult,
): void {
  const battle = ctx.memory.unreported.get(playerId);
  if (battle?.spec.battleId !== battleId) return;
  ctx.memory.unreported.delete(playerId);
  const digest = resultDigest(claim);
  if (battle.computed && digest === resultDigest(battle.computed)) countLateCheck(ctx, room, battleId);
  else compare(ctx, room, play, { ...battle, report: { result: claim, digest } });
}
