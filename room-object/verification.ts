// Takes an authority's report, and holds it against the room's own run.
import { resultDigest } from '#sim/battle/index.ts';
import type { BattleResult } from '#sim/battle/result-types.ts';
import { takeOver } from './authority.ts';
import { vetResult } from './plausibility.ts';
import type { Play, Room, RunningBattle } from './state.ts';
import type { Turn } from './turn.ts';
import { count } from './verify-counts.ts';

export const SAMPLE_ONE_IN = 8;

export function nextCheck(turn: Turn, play: Play): RunningBattle['check'] {
  switch (turn.env.settings.VERIFY) {
    case 'all':
      return 'overrule';
    case 'off':
      return 'none';
    case 'sample':
      play.sampleCursor = (play.sampleCursor + 1) % SAMPLE_ONE_IN;
      return play.sampleCursor === 0 ? 'log' : 'none';
  }
}

export function compare(turn: Turn, room: Room, play: Play, { spec, report, computed }: RunningBattle): void {
  if (!report || !computed) return;
  const { battleId } = spec;
  count(turn, room, play, 'checked', { battleId });
  if (report.digest !== resultDigest(computed)) count(turn, room, play, 'mismatches', { battleId });
}

export function takeReport(
  turn: Turn,
  room: Room,
  play: Play,
  battle: RunningBattle,
  claim: BattleResult,
): void {
  const verdict = vetResult(battle.spec, turn.env.content, claim);
  if ('flaw' in verdict) {
    count(turn, room, play, 'rejected', { battleId: battle.spec.battleId, cause: verdict.flaw });
    takeOver(turn, room, play, battle, 'rejected');
    return;
  }
  battle.report = { result: verdict.result, digest: resultDigest(claim) };
  compare(turn, room, play, battle);
}
