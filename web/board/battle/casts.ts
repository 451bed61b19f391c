// Which skills are named on the field.
import { fadeAfter } from '../easing.ts';

export interface Cast {
  casterId: number;
  at: number;
  endsAt: number;
}

/** Real milliseconds. A name gives way to a newer one, but never before it could be read. */
const NAME_MS = { alone: 1400, least: 500, fade: 150 };
const MOST_NAMES = 2;

export class Casts {
  /** Newest first. */
  private casts: Cast[] = [];

  /** False if there is no room to name it. */
  add(casterId: number, now: number): boolean {
    const others = this.shown(now).filter((cast) => cast.casterId !== casterId);
    const kept = others.filter(({ at }, index) => index < MOST_NAMES - 1 || now - at < NAME_MS.least);
    if (kept.length >= MOST_NAMES) return false;
    for (const cast of kept)
      cast.endsAt = Math.min(cast.endsAt, Math.max(cast.at + NAME_MS.least, now) + NAME_MS.fade);
    this.casts = [{ casterId, at: now, endsAt: now + NAME_MS.alone }, ...kept];
    return true;
  }

  shown(now: number): Cast[] {
    return this.casts.filter(({ endsAt }) => now < endsAt);
  }
}

export const alphaOf = ({ at, endsAt }: Cast, now: number): number =>
  fadeAfter((now - at) / (endsAt - at), 1 - NAME_MS.fade / (endsAt - at));
