import type { Stamp } from '../bake/atlas.ts';
import type { NumberKind } from '../colours.ts';
import type { Frame } from '../frame.ts';
import type { Place } from '../projection.ts';
import { DIGIT_ADVANCE, DIGIT_SIZE, SIGN_ADVANCE } from '../type-metrics.ts';
import type { Label } from './tallies.ts';

/** Digits and the sign before them, centred on a place. */
export function drawNumber(
  { paint, badges }: Frame,
  digits: string,
  kind: NumberKind,
  at: Place,
  size: number,
  alpha: number,
  sign: Stamp | null,
): void {
  const scale = size / DIGIT_SIZE;
  let x = ((sign ? SIGN_ADVANCE : 0) - (digits.length - 1) * DIGIT_ADVANCE) / 2;
  if (sign) paint.at(sign, at, (x - SIGN_ADVANCE) * scale, 0, scale, alpha);
  for (const digit of digits) {
    paint.at(badges.digit(digit, kind), at, x * scale, 0, scale, alpha);
    x += DIGIT_ADVANCE;
  }
}

export function drawLabel(frame: Frame, { kind, bondId, digits, at, size, alpha }: Label): void {
  const { badges } = frame;
  const sign = bondId ? badges.bond(bondId) : kind === 'funds' ? badges.coin() : badges.sign(kind);
  drawNumber(frame, digits, kind, at, size, alpha, sign);
}
