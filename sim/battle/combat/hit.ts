import type { Strike } from './attacks.ts';
import type { DamageType } from '../output/frames.ts';
import type { Unit } from '../units/unit.ts';

/** `reaction` answers other damage, `tick` repeats over time, `terrain` is environmental, and `loss` is HP loss. */
export type HitOrigin = 'attack' | 'splash' | 'effect' | 'reaction' | 'tick' | 'burst' | 'terrain' | 'loss';

/** One instance of damage on its way through the hooks. */
export class Hit {
  readonly source: Unit | null;
  readonly target: Unit;
  readonly targetArrivals: number;
  readonly origin: HitOrigin;
  /** Raw in `hit`, after shields in `hpDamage`, and before shields in `damaged`. */
  amount = 0;
  type: DamageType;
  /** Who gets the kill, even of sourceless damage. */
  credit: Unit | null;
  strike: Strike | null = null;
  cancelled = false;
  /** These multiply the source's and the target's own. */
  factor = 1;
  hitChance = 1;

  constructor(source: Unit | null, target: Unit, amount: number, type: DamageType, origin: HitOrigin) {
    this.source = source;
    this.credit = source;
    this.target = target;
    this.targetArrivals = target.arrivals;
    this.amount = amount;
    this.type = type;
    this.origin = origin;
  }
}
