import type { Field } from './field.ts';
import type { MarkLook } from './frames.ts';
import { ticksFor } from './time.ts';
import { repeat, schedule } from './timers.ts';

export interface MarkOrder {
  look: MarkLook;
  x: number;
  y: number;
  radius: number;
  seconds: number;
  /** Seconds between pulses. */
  period: number;
}

/** A round area that acts for a while, whatever becomes of its maker. */
export interface Mark extends MarkOrder {
  id: number;
  endsAt: number;
}

export function placeMark(field: Field, order: MarkOrder, pulse: (mark: Mark) => void): void {
  const mark = { ...order, id: ++field.markCount, endsAt: field.tick + ticksFor(order.seconds) };
  field.marks.add(mark);
  schedule(field, order.seconds, () => field.marks.delete(mark));
  repeat(
    field,
    order.period,
    () => field.tick <= mark.endsAt,
    () => pulse(mark),
  );
}
