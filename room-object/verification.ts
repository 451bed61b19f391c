// Results come in two ways: an authority reports one, or a headless job computes one.
import { advanceBattle, battleResult, createBattle, resultDigest } from '#sim/battle/index.ts';
import type { BattleResult } from '#sim/battle/result-types.ts';
import { takeOver } from './authority.ts';
import { needsJob } from './battles.ts';
import { vetResult } from './plausibility.ts';
import type { Play, Room, RunningBattle } from './state.ts';
import type { Turn } from './turn.ts';
import { count } from './verify-counts.ts';

/** About one battle's worth for all jobs together, so that messages get in between alarms. */
const TICKS_PER_ALARM = 3000;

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

function compare(turn: Turn, room: Room, play: Play, { spec, report, computed }: RunningBattle): void {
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

export const hasJobs = (room: Room): boolean => room.play?.battles.some(needsJob) ?? false;

/** Spends one alarm's ticks. The runtime's clock stands still during work, so time cannot be the budget. */
export function runJobs(turn: Turn): boolean {
  const { room, memory, env } = turn;
  if (!room?.play) return false;
  let ticksLeft = TICKS_PER_ALARM;
  let endedAny = false;
  for (const battle of room.play.battles.filter(needsJob)) {
    if (ticksLeft <= 0) break;
    const { battleId } = battle.spec;
    const job = memory.jobs.get(battleId) ?? createBattle(battle.spec, env.content);
    memory.jobs.set(battleId, job);
    ticksLeft -= advanceBattle(job, ticksLeft);
    if (job.reason === null) continue;
    memory.jobs.delete(battleId);
    battle.computed = battleResult(job);
    compare(turn, room, room.play, battle);
    endedAny = true;
  }
  return endedAny;
}
