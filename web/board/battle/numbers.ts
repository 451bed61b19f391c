import { DIGIT_ADVANCE, DIGIT_SIZE } from '../bake/badges.ts';
import type { NumberKind } from '../colours.ts';
import { arch, clamp01, easeOut, fadeAfter, mix } from '../easing.ts';
import type { Frame } from '../frame.ts';
import type { Place } from '../plot.ts';
import { TALLY_MS, type Tally } from './tallies.ts';

const RISE = 20;
/** Type size grows with the hit, between these powers of ten. */
const SIZES = { least: 14, most: 30, fromPower: 1.7, toPower: 3.8 };
const POP = { growth: 0.25, share: 0.2 };
const FADE_FROM = 0.7;
const SIGN_ADVANCE = 19;

/** A whole number, centred on a place. */
export function drawNumber(
  { paint, badges }: Frame,
  value: number,
  kind: NumberKind,
  at: Place,
  size: number,
  alpha: number,
  signed: boolean,
): void {
  const digits = String(value);
  const scale = size / DIGIT_SIZE;
  const sign = signed ? badges.sign(kind) : null;
  let x = ((sign ? SIGN_ADVANCE : 0) - (digits.length - 1) * DIGIT_ADVANCE) / 2;
  if (sign) paint.at(sign, at, (x - SIGN_ADVANCE) * scale, 0, scale, alpha);
  for (const digit of digits) {
    paint.at(badges.digit(digit, kind), at, x * scale, 0, scale, alpha);
    x += DIGIT_ADVANCE;
  }
}

export function drawTally(frame: Frame, { kind, amount, place, bornAt }: Tally): void {
  const value = Math.round(amount);
  if (value < 1) return;
  const age = (frame.now - bornAt) / TALLY_MS;
  const weight = clamp01((Math.log10(value) - SIZES.fromPower) / (SIZES.toPower - SIZES.fromPower));
  const pop = frame.calm ? 1 : 1 + POP.growth * arch(age / POP.share);
  const rise = frame.calm ? 0 : RISE * easeOut(age);
  const at = { ...place, y: place.y - rise * place.scale };
  drawNumber(
    frame,
    value,
    kind,
    at,
    mix(SIZES.least, SIZES.most, weight) * pop * Math.sqrt(frame.signScale),
    fadeAfter(age, FADE_FROM),
    true,
  );
}
