// A battle as the room runs it: for its result, and for the timeline that stands in for progress reports.
import { advanceBattle, battleProgress, battleResult, createBattle } from '#sim/battle/index.ts';
import { fieldsOf, TICKS_PER_SECOND } from '#sim/battle/spec.ts';
import type { BattleJob } from './memory.ts';
import type { Sample } from '#protocol/index.ts';
import type { Play, Room, RunningBattle } from '../state.ts';
import type { EventContext } from '../runtime/event-context.ts';
import { compare } from './verification.ts';

/** Adds the present figures, unless they are those of the last sample. */
function sample({ battle, samples }: BattleJob): void {
  const { gt, killed, total, resolved, leaks, left } = battleProgress(battle);
  const next: Sample = left
    ? [gt, killed, total, resolved, leaks, left]
    : [gt, killed, total, resolved, leaks];
  if (JSON.stringify(next.slice(1)) !== JSON.stringify(samples.at(-1)?.slice(1))) samples.push(next);
}

/** Returns the ticks that it used. */
function advanceJob(job: BattleJob, maxTicks: number): number {
  const { battle } = job;
  let ticks = 0;
  while (battle.reason === null && ticks < maxTicks) {
    const intoSecond = battle.tick % TICKS_PER_SECOND;
    if (intoSecond === 0) sample(job);
    ticks += advanceBattle(battle, Math.min(TICKS_PER_SECOND - intoSecond, maxTicks - ticks));
  }
  return ticks;
}

/** Returns the ticks that it used, on all fields. The results wait in memory for the last of them, so that one row stores all. */
export function computeBattles(
  ctx: EventContext,
  room: Room,
  play: Play,
  battles: RunningBattle[],
  maxTicks: number,
): number {
  const { jobs } = ctx.memory;
  const ended = new Map<RunningBattle, BattleJob>();
  let ticks = 0;
  for (const running of battles) {
    const { spec } = running;
    const job = jobs.get(spec.battleId) ?? { battle: createBattle(spec, ctx.env.content), samples: [] };
    jobs.set(spec.battleId, job);
    const fields = fieldsOf(spec).length;
    ticks += fields * advanceJob(job, Math.ceil((maxTicks - ticks) / fields));
    if (job.battle.reason === null) return ticks;
    ended.set(running, job);
  }
  for (const [running, job] of ended) {
    sample(job);
    jobs.delete(running.spec.battleId);
    running.computed = battleResult(job.battle);
    running.samples = job.samples;
    compare(ctx, room, play, running);
  }
  return ticks;
}
