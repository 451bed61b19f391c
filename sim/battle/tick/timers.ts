import type { Field } from '../field.ts';
import { carried } from '../output/buff-origins.ts';
import { ticksFor } from './time.ts';

/** Runs `callback` at the start of a later tick. */
export function schedule(field: Field, seconds: number, callback: () => void): void {
  const due = field.tick + Math.max(1, ticksFor(seconds));
  const callbacks = field.timers.get(due);
  const run = carried(field, callback);
  if (callbacks) callbacks.push(run);
  else field.timers.set(due, [run]);
}

/** Runs `callback` after each period, for as long as `holds`. */
export function repeat(field: Field, seconds: number, holds: () => boolean, callback: () => void): void {
  const run = (): void => {
    if (!holds()) return;
    callback();
    schedule(field, seconds, run);
  };
  schedule(field, seconds, run);
}

export function runTimers(field: Field): void {
  const callbacks = field.timers.get(field.tick);
  if (!callbacks) return;
  field.timers.delete(field.tick);
  for (const callback of callbacks) callback();
}
