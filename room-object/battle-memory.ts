import type { Battle } from '#sim/battle/index.ts';
import type { RequestOf } from './protocol/index.ts';

/** What a room knows of its running battles and may forget: reports are cumulative, and a job starts again. */
export interface BattleMemory {
  /** By battle id. */
  jobs: Map<string, Battle>;
  progress: Map<string, RequestOf<'b.progress'>>;
  /** When progress last went out, in `m.public` and in `b.pool`. */
  progressShownAt: number;
  poolSentAt: number;
}

export const emptyMemory = (): BattleMemory => ({
  jobs: new Map(),
  progress: new Map(),
  progressShownAt: 0,
  poolSentAt: 0,
});
