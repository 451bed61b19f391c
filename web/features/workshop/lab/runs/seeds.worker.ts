// Runs a spec under many seeds, and posts each outcome as it comes. The page cancels by ending the worker.
import { content } from '#data/index.ts';
import type { BattleSpec } from '#sim/battle/index.ts';
import { seedOutcomes } from './outcomes.ts';

addEventListener('message', ({ data }: MessageEvent<BattleSpec>) => {
  for (const outcome of seedOutcomes(content, data)) postMessage(outcome);
});
