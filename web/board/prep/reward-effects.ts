// Shows rewards over the pieces that earned them.
import { GOLD } from '#web/lib/art/paint.ts';
import { GOAL } from '#sim/grid.ts';
import type { Stamp } from '../bake/atlas.ts';
import { drawNumber } from '../battle/numbers.ts';
import { Sparks } from '../battle/sparks.ts';
import { easeOut, fadeAfter, mix } from '../easing.ts';
import type { Frame } from '../frame.ts';
import { HAND_PADS, type Place } from '../projection.ts';
import type { Reward } from './rewards.ts';

/** A sign that floats up, with any digits after it. */
interface Token {
  at: Place;
  bornAt: number;
  size: number;
  sign(frame: Frame): Stamp;
  digits: string;
}

const TOKEN = { ms: 1300, rise: 34, from: 104, digitSize: 26, stack: 32 };
const RIPPLE_MS = 55;
/** Rewards that no frame has shown for this long, as in a hidden tab, are dropped. */
const STALE_MS = 1000;

const above = ({ x, y, scale }: Place, units: number): Place => ({ x, y: y - units * scale, scale });

export class RewardEffects {
  private readonly sparks = new Sparks();
  private waiting: { reward: Reward; at: number }[] = [];
  private tokens: Token[] = [];

  add(rewards: readonly Reward[], now: number): void {
    const fresh = this.waiting.filter(({ at }) => now - at < STALE_MS);
    this.waiting = [...fresh, ...rewards.map((reward) => ({ reward, at: now }))];
  }

  draw(frame: Frame, placeOf: (uid: number) => Place | undefined): void {
    const { paint, now, calm, signScale } = frame;
    for (const { reward, at } of this.waiting.splice(0))
      if (now - at < STALE_MS) this.start(reward, frame, placeOf);
    this.sparks.draw(frame);
    this.tokens = this.tokens.filter(({ bornAt }) => now - bornAt < TOKEN.ms);
    for (const token of this.tokens) {
      const age = (now - token.bornAt) / TOKEN.ms;
      const at = above(token.at, calm ? 0 : TOKEN.rise * easeOut(age));
      const size = token.size * signScale * (calm ? 1 : mix(0.4, 1, easeOut(age * 6)));
      const alpha = fadeAfter(age, 0.7);
      if (token.digits)
        drawNumber(frame, token.digits, 'funds', at, TOKEN.digitSize * size, alpha, token.sign(frame));
      else paint.at(token.sign(frame), at, 0, 0, size, alpha);
    }
  }

  private start(
    reward: Reward,
    { projection, now }: Frame,
    placeOf: (uid: number) => Place | undefined,
  ): void {
    const { sparks } = this;
    if (reward.what === 'merge') {
      const feet = placeOf(reward.uid);
      if (feet) for (const name of ['glory', 'confetti'] as const) sparks.pop(name, above(feet, 50), now);
    } else if (reward.what === 'level') {
      for (let idx = 0; idx < HAND_PADS; idx++)
        sparks.pop(
          'skill',
          projection.footOf({ area: 'hand', idx }, projection.side),
          now + idx * RIPPLE_MS,
          0.7,
        );
      const middle = projection.footOf({ area: 'hand', idx: HAND_PADS / 2 }, projection.side);
      for (const name of ['glory', 'confetti'] as const)
        sparks.pop(name, above(middle, TOKEN.from + TOKEN.rise), now, 1.3);
      this.float(middle, now, 3, ({ badges }) => badges.chip(reward.level, false));
    } else {
      const members = reward.uids.flatMap((uid) => placeOf(uid) ?? []);
      const sign = ({ badges }: Frame): Stamp => badges.bond(reward.bondId);
      if (reward.what === 'layers') {
        const feet = members[0] ?? projection.footOf({ area: 'board', ...GOAL }, projection.side);
        sparks.pop('mote', above(feet, TOKEN.from), now);
        return this.float(feet, now, 1.2, sign, `+${reward.amount}`);
      }
      members.forEach((feet, index) => {
        const previous = members[index - 1];
        if (previous) sparks.line('thread', above(previous, 45), above(feet, 45), now, TOKEN.ms / 2);
        sparks.shock(GOLD, feet, 0.9, now);
        sparks.pop('skill', feet, now);
        this.float(feet, now, 1.4, sign);
      });
    }
  }

  /** Tokens over one piece stack up. */
  private float(feet: Place, now: number, size: number, sign: Token['sign'], digits = ''): void {
    const below = this.tokens.filter(({ at }) => at.x === feet.x).length;
    this.tokens.push({ at: above(feet, TOKEN.from + below * TOKEN.stack), bornAt: now, size, sign, digits });
  }
}
