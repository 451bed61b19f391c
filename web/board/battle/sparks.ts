// Short effects that run in real time and leave nothing behind. One may be given a start in the future.
import { SKILL_FAMILIES, type SkillFamily } from '#web/lib/art/sigils.ts';
import { scatter } from '#web/lib/art/svg.ts';
import type { PictureName } from '../bake/pictures.ts';
import { easeOut, fadeAfter, mix } from '../easing.ts';
import type { Frame } from '../frame.ts';
import { TILE, type Place } from '../projection.ts';
import type { Point } from '../types.ts';

interface Spark {
  bornAt: number;
  lastsMs: number;
  draw(frame: Frame, age: number): void;
}

/** A picture that swells from one size to another, rising in art units and turning in radians as it fades. */
interface Pop {
  ms: number;
  from: number;
  to: number;
  rise?: number;
  turn?: number;
}

const BLOOM: Pop = { ms: 520, from: 0.6, to: 1.3, rise: 18 };
const SIGIL: Pop = { ms: 620, from: 0.6, to: 1.35, rise: 26 };
const SIGIL_POPS = Object.fromEntries(SKILL_FAMILIES.map((family) => [`sigil-${family}`, SIGIL])) as Record<
  `sigil-${SkillFamily}`,
  Pop
>;

const POPS = {
  slash: { ms: 220, from: 0.6, to: 0.85, turn: 0.5 },
  rake: { ms: 200, from: 0.7, to: 1 },
  spark: { ms: 180, from: 0.4, to: 0.85, turn: 0.4 },
  burst: { ms: 260, from: 0.35, to: 0.75, turn: 0.6 },
  pierce: { ms: 200, from: 0.5, to: 1 },
  heal: { ms: 560, from: 0.7, to: 0.95, rise: 24 },
  skill: { ms: 450, from: 0.8, to: 1.2 },
  mote: { ms: 420, from: 1.5, to: 3.6, rise: 56, turn: 1.2 },
  splash: { ms: 380, from: 0.4, to: 1 },
  splinters: { ms: 320, from: 0.6, to: 1.4, rise: 12 },
  puff: { ms: 380, from: 0.6, to: 1.3, rise: 14 },
  dodge: { ms: 260, from: 0.7, to: 1.05 },
  shell: { ms: 320, from: 1, to: 1.5 },
  ward: { ms: 420, from: 0.8, to: 1.25 },
  surge: { ms: 280, from: 0.4, to: 0.9, turn: 0.8 },
  'burst-burn': BLOOM,
  'burst-neural': BLOOM,
  'burst-erosion': BLOOM,
  'burst-decay': BLOOM,
  ...SIGIL_POPS,
  glory: { ms: 1100, from: 0.4, to: 1.15, turn: 0.7 },
  confetti: { ms: 1000, from: 0.2, to: 1.3, rise: -14, turn: 0.3 },
  pillar: { ms: 1300, from: 0.6, to: 1.1 },
} satisfies Partial<Record<PictureName, Pop>>;

const MOST_SPARKS = 70;
const SHOCK = { ms: 340, radius: 50 };
/** Art units within which one impact stands for all, for as long as it shows. */
const IMPACT_REACH = 55;
const LINE_MS = 220;
const BOLT = { kinkEvery: 34, stray: 30 };

export class Sparks {
  private sparks: Spark[] = [];
  private impacts: (Point & { endsAt: number })[] = [];

  pop(name: keyof typeof POPS, { x, y, scale }: Place, now: number, size = 1, mirror = 1): void {
    const { ms, from, to, rise = 0, turn = 0 }: Pop = POPS[name];
    this.add(now, ms, ({ paint, pictures, calm }, age) => {
      // With reduced motion it only fades.
      const grown = calm ? 0.5 : easeOut(age);
      const drawn = scale * size * mix(from, to, grown);
      paint.put(
        pictures[name],
        x,
        y - rise * scale * (calm ? 0.5 : age),
        drawn * mirror,
        drawn,
        turn * (grown - 0.5) * mirror,
        fadeAfter(age, 0.55),
      );
    });
  }

  /** A pop that is left out where another such still shows, so that a heap of enemies is not lost in sparks. */
  impact(name: keyof typeof POPS, place: Place, now: number): void {
    this.impacts = this.impacts.filter(({ endsAt }) => now < endsAt);
    const reach = IMPACT_REACH * place.scale;
    if (this.impacts.some(({ x, y }) => Math.hypot(x - place.x, y - place.y) < reach)) return;
    this.impacts.push({ x: place.x, y: place.y, endsAt: now + POPS[name].ms });
    this.pop(name, place, now);
  }

  /** A ring that spreads over the ground to a radius in tiles. */
  shock(colour: string, { x, y, scale }: Place, radius: number, now: number): void {
    this.add(now, SHOCK.ms, ({ paint, badges, projection, calm }, age) => {
      const reach = (scale * radius * (calm ? 1 : mix(0.3, 1, easeOut(age)))) / SHOCK.radius;
      paint.put(
        badges.shock(colour),
        x,
        y,
        reach * TILE,
        reach * projection.rowDepth,
        0,
        fadeAfter(age, 0.4),
      );
    });
  }

  line(name: 'ray' | 'balm' | 'thread', from: Place, to: Place, now: number, ms = LINE_MS): void {
    this.polyline(name, [from, to], from.scale, now, ms);
  }

  /** Forked lightning. */
  bolt(from: Place, to: Place, now: number): void {
    const kinks = Math.max(2, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / BOLT.kinkEvery));
    const points = Array.from({ length: kinks + 1 }, (_, index) => {
      const stray = (salt: number): number =>
        index % kinks ? (scatter(index + now, salt) - 0.5) * BOLT.stray : 0;
      return {
        x: mix(from.x, to.x, index / kinks) + stray(1),
        y: mix(from.y, to.y, index / kinks) + stray(2),
      };
    });
    this.polyline('ray', points, from.scale * 0.85, now, LINE_MS);
  }

  draw(frame: Frame): void {
    this.sparks = this.sparks.filter(({ bornAt, lastsMs }) => frame.now - bornAt < lastsMs);
    for (const { bornAt, lastsMs, draw } of this.sparks)
      if (frame.now >= bornAt) draw(frame, (frame.now - bornAt) / lastsMs);
  }

  private polyline(name: PictureName, points: Point[], thickness: number, now: number, ms: number): void {
    this.add(now, ms, ({ paint, pictures }, age) => {
      points.forEach((to, index) => {
        const from = points[index - 1];
        if (from) paint.line(pictures[name], from, to, thickness, fadeAfter(age, 0.5));
      });
    });
  }

  private add(bornAt: number, lastsMs: number, draw: Spark['draw']): void {
    if (this.sparks.length < MOST_SPARKS) this.sparks.push({ bornAt, lastsMs, draw });
  }
}
