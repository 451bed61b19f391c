// The numbers that float over a battle, and how they keep out of each other's way.
import type { NumberKind } from '../colours.ts';
import { arch, clamp01, easeOut, fadeAfter, mix } from '../easing.ts';
import type { Place } from '../projection.ts';
import { widthOf } from '../type-metrics.ts';

export interface Subject {
  /** The unit or player that the number is about. */
  about: number | string;
  kind: NumberKind;
  /** For layers. */
  bondId?: string;
}

interface Tally extends Subject {
  amount: number;
  /** Where it starts to rise. */
  place: Place;
  bornAt: number;
  /** Art units by which others have pushed it up. */
  pushed: number;
}

/** A number as it is drawn in one frame. */
export interface Label extends Subject {
  digits: string;
  at: Place;
  /** Art units, as is `width`. */
  size: number;
  width: number;
  alpha: number;
}

export interface LabelStyle {
  now: number;
  calm: boolean;
  /** Enlarges all type. */
  zoom: number;
  /** Gains are shown even without these. */
  damageNumbers: boolean;
}

/** A hit that is pushed up further than `mostPush` would seem to be another unit's, and goes. */
const HIT = { ms: 600, sumMs: 250, rise: 20, mostPush: 62 };
const GAIN = { ms: 1300, sumMs: 600, rise: 44, mostPush: Infinity };
const GAIN_SIZE = 27;
const MOST_HITS = 24;
/** Type size grows with the hit, between these powers of ten. */
const SIZES = { least: 14, most: 30, fromPower: 1.7, toPower: 3.8 };
const POP = { growth: 0.25, ms: 120 };
const FADE_FROM = 0.7;

const isGain = ({ kind }: Subject): boolean => kind === 'layer' || kind === 'funds';
const paceOf = (subject: Subject): typeof HIT => (isGain(subject) ? GAIN : HIT);

function labelOf(tally: Tally, { now, calm, zoom }: LabelStyle): Label {
  const { about, kind, bondId, amount, place, bornAt, pushed } = tally;
  const { ms, rise } = paceOf(tally);
  const age = (now - bornAt) / ms;
  const weight = clamp01((Math.log10(amount) - SIZES.fromPower) / (SIZES.toPower - SIZES.fromPower));
  const pop = calm ? 1 : 1 + POP.growth * arch((now - bornAt) / POP.ms);
  const size = (isGain(tally) ? GAIN_SIZE : mix(SIZES.least, SIZES.most, weight)) * pop * zoom;
  const digits = `${isGain(tally) ? '+' : ''}${Math.round(amount)}`;
  const lift = pushed + (calm ? 0 : rise * easeOut(age));
  const at = { ...place, y: place.y - lift * place.scale };
  const width = widthOf(digits, kind !== 'physical', size);
  return { about, kind, bondId, digits, at, size, width, alpha: fadeAfter(age, FADE_FROM) };
}

/** World pixels between the middles of two labels that just touch, one over the other. */
const pitchOf = (a: Label, b: Label): number => (a.size * a.at.scale + b.size * b.at.scale) / 2;

export const overlap = (a: Label, b: Label): boolean =>
  Math.abs(a.at.x - b.at.x) < (a.width * a.at.scale + b.width * b.at.scale) / 2 &&
  Math.abs(a.at.y - b.at.y) < pitchOf(a, b) - 0.01;

export class Tallies {
  /** Newest first. */
  private tallies: Tally[] = [];

  /** Amounts of one subject in quick succession share a number. False if this one joins another. */
  add(subject: Subject, amount: number, place: Place, now: number): boolean {
    const open = this.tallies.find(
      ({ about, kind, bondId, bornAt }) =>
        about === subject.about &&
        kind === subject.kind &&
        bondId === subject.bondId &&
        now - bornAt < paceOf(subject).sumMs,
    );
    if (open) open.amount += amount;
    else this.tallies.unshift({ ...subject, amount, place, bornAt: now, pushed: 0 });
    return !open;
  }

  /** No two overlap: hits give way to gains, and older numbers to newer, by moving up. */
  labels(style: LabelStyle): Label[] {
    const alive = this.tallies.filter((tally) => style.now - tally.bornAt < paceOf(tally).ms);
    const hits = alive.filter((tally) => !isGain(tally)).slice(0, MOST_HITS);
    const labels: Label[] = [];
    this.tallies = [...alive.filter(isGain), ...hits].filter((tally) => {
      if (Math.round(tally.amount) < 1 || !(style.damageNumbers || isGain(tally))) return true;
      const label = labelOf(tally, style);
      const inTheWay = (): Label | undefined => labels.find((other) => overlap(label, other));
      for (let other = inTheWay(); other; other = inTheWay()) {
        const y = other.at.y - pitchOf(label, other);
        tally.pushed += (label.at.y - y) / label.at.scale;
        label.at.y = y;
      }
      if (tally.pushed > paceOf(tally).mostPush * style.zoom) return false;
      labels.push(label);
      return true;
    });
    return labels;
  }
}
