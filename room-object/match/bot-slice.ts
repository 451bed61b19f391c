// One alarm's share of a bot's prep.
import { MAX_INTENTS, type Slice } from '#sim/bot/index.ts';
import type { Shopping } from '../state.ts';

/** About as much work as a slice of ticks. */
const EFFORT_PER_ALARM = 8;

/** `play` returns how many intents it sent. True once the bot has nothing more to do. */
export function playSlice(shopping: Shopping, play: (slice: Slice) => number): boolean {
  const slice = { turn: shopping.turn ?? {}, effort: EFFORT_PER_ALARM };
  shopping.intentsSent = (shopping.intentsSent ?? 0) + play(slice);
  if (shopping.intentsSent > MAX_INTENTS)
    throw new Error(`The bot was not ready after ${MAX_INTENTS} intents`);
  const isDone = slice.effort > 0;
  if (isDone || !slice.turn.layout) delete shopping.turn;
  else shopping.turn = slice.turn;
  return isDone;
}
