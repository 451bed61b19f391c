import type { Battle } from '#sim/battle/index.ts';
import type { Rehearsal } from '#sim/bot/index.ts';
import type { RequestOf, Sample } from '#protocol/index.ts';
import type { RunningBattle } from '../state.ts';
import type { Stream } from '../sync/battle-frames.ts';

export interface BattleJob {
  battle: Battle;
  samples: Sample[];
}

/** What a room knows of its running battles and may forget: reports are cumulative, and a job starts again. */
export interface BattleMemory {
  /** By battle id. */
  jobs: Map<string, BattleJob>;
  progress: Map<string, RequestOf<'b.progress'>>;
  streams: Map<string, Stream>;
  /** By player id. */
  rehearsals: Map<string, Rehearsal>;
  /** By authority: the last battle that ended on the room's own result before its report had come. */
  unreported: Map<string, RunningBattle>;
  /** When progress last went out, in `m.public` and in `b.pool`. */
  progressShownAt: number;
  poolSentAt: number;
  /** Every player asks for the same one. */
  replay?: { matchNo: number; file: string };
}

export const emptyMemory = (): BattleMemory => ({
  jobs: new Map(),
  progress: new Map(),
  streams: new Map(),
  rehearsals: new Map(),
  unreported: new Map(),
  progressShownAt: 0,
  poolSentAt: 0,
});
