// The numbers that float over a battle, and how they keep out of each other's way.
import type { Box } from '#web/lib/art/sheet.ts';
import type { NumberKind } from '../colours.ts';
import { arch, clamp01, easeOut, mix } from '../easing.ts';
import type { Place } from '../projection.ts';
import { widthOf } from '../type-metrics.ts';
import { intersect } from './callout-layout.ts';

export interface Subject {
  /** The unit or player that the number is about. */
  about: number | string;
  kind: NumberKind;
  /** For layers. */
  bondId?: string;
}

/** Its `kind` is that of its largest part. */
interface Tally extends Subject {
  amount: number;
  largest: number;
  /** Where the latest part fell. */
  place: Place;
  bornAt: number;
  grewAt: number;
  /** How many lines up it was drawn in the last frame; null if it was not. */
  line: number | null;
}

/** A number as it is drawn in one frame. */
export interface Label extends Subject {
  digits: string;
  at: Place;
  /** Art units. */
  size: number;
  alpha: number;
  /** World pixels. */
  box: Box;
}

export interface LabelStyle {
  now: number;
  calm: boolean;
  /** Enlarges all type. */
  zoom: number;
  /** World pixels for a CSS pixel. */
  pixel: number;
  /** Gains are shown even without these. */
  damageNumbers: boolean;
}

/** A number runs on for `sumMs` at most, and goes `lingerMs` after its last part. More `lines` up, it would seem another's. */
const PACES = {
  hit: { sumMs: 2000, lingerMs: 600, rise: 12, lines: 1, most: 5 },
  gain: { sumMs: 2000, lingerMs: 1100, rise: 30, lines: 3, most: 3 },
};
const GAIN_SIZE = 22;
/** Type size grows with the sum, between these powers of ten. */
const SIZES = { least: 16, most: 26, fromPower: 2, toPower: 4.3 };
const LEAST_CSS_PIXELS = 12;
const POP = { growth: 0.2, ms: 120 };
const RISE_MS = 600;
const FADE_MS = 180;

const isGain = ({ kind }: Subject): boolean => kind === 'layer' || kind === 'funds';
const paceOf = (subject: Subject): typeof PACES.hit => PACES[isGain(subject) ? 'gain' : 'hit'];
/** Damage of every type is one sum. */
const sumOf = (subject: Subject): string =>
  isGain(subject) || subject.kind === 'heal' ? (subject.bondId ?? subject.kind) : 'damage';
const msLeft = (tally: Tally, now: number): number => tally.grewAt + paceOf(tally).lingerMs - now;

function labelOf(tally: Tally, line: number, { now, calm, zoom, pixel }: LabelStyle): Label {
  const { about, kind, bondId, amount, place, bornAt } = tally;
  const weight = clamp01((Math.log10(amount) - SIZES.fromPower) / (SIZES.toPower - SIZES.fromPower));
  const wanted = (isGain(tally) ? GAIN_SIZE : mix(SIZES.least, SIZES.most, weight)) * zoom;
  const pop = calm ? 1 : 1 + POP.growth * arch((now - bornAt) / POP.ms);
  const size = Math.max(wanted, (LEAST_CSS_PIXELS * pixel) / place.scale) * pop;
  const digits = `${isGain(tally) ? '+' : ''}${Math.round(amount)}`;
  const lift = line * (size + 1) + (calm ? 0 : paceOf(tally).rise * easeOut((now - bornAt) / RISE_MS));
  const at = { ...place, y: place.y - lift * place.scale };
  const [width, height] = [widthOf(digits, kind !== 'physical', size) * at.scale, size * at.scale];
  const box = { x: at.x - width / 2, y: at.y - height / 2, width, height };
  return { about, kind, bondId, digits, at, size, box, alpha: clamp01(msLeft(tally, now) / FADE_MS) };
}

/** Gains first and healing last. One that shows stays, so that they do not flicker, and then the largest lead. */
const byRank = (a: Tally, b: Tally): number =>
  Number(isGain(b)) - Number(isGain(a)) ||
  Number(a.kind === 'heal') - Number(b.kind === 'heal') ||
  Number(a.line === null) - Number(b.line === null) ||
  b.amount - a.amount;

export class Tallies {
  private tallies: Tally[] = [];

  /** A subject has one running number at a time. False if the amount joins it. */
  add(subject: Subject, amount: number, place: Place, now: number): boolean {
    const own = this.tallies.find(
      (tally) => tally.about === subject.about && sumOf(tally) === sumOf(subject),
    );
    if (own && msLeft(own, now) > 0 && now - own.bornAt < paceOf(own).sumMs) {
      if (amount > own.largest) Object.assign(own, { kind: subject.kind, largest: amount });
      Object.assign(own, { amount: own.amount + amount, place, grewAt: now });
      return false;
    }
    const fresh = { ...subject, amount, largest: amount, place, bornAt: now, grewAt: now };
    if (own) Object.assign(own, fresh);
    else this.tallies.push({ ...fresh, line: null });
    return true;
  }

  /** None overlaps another, or one of `taken`. One that finds no room goes on adding up unseen. */
  labels(style: LabelStyle, taken: readonly Box[] = []): Label[] {
    this.tallies = this.tallies.filter((tally) => msLeft(tally, style.now) > 0).sort(byRank);
    const labels: Label[] = [];
    const boxes = [...taken];
    for (const tally of this.tallies) {
      const pace = paceOf(tally);
      const hasTurn = labels.filter((label) => paceOf(label) === pace).length < pace.most;
      const shows = hasTurn && Math.round(tally.amount) >= 1 && (style.damageNumbers || isGain(tally));
      const from = tally.line ?? 0;
      tally.line = null;
      for (let line = from; shows && tally.line === null && line < pace.lines; line++) {
        const label = labelOf(tally, line, style);
        if (boxes.some((box) => intersect(box, label.box))) continue;
        tally.line = line;
        labels.push(label);
        boxes.push(label.box);
      }
    }
    return labels;
  }
}
