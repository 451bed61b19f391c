// What the expert has learnt of the content, from trials in the real engine. `npm run ratings` writes them.
import type { OperatorDef } from '../../content.ts';
import { damageOf, USUAL_DPS } from '../team.ts';

export interface Ratings {
  operators: Record<string, OperatorRating>;
  bonds: Record<string, BondRating>;
  items: Record<string, ItemRating>;
  strategies: Record<string, StrategyRating>;
}

/** What an effect gives outside the damage of a battle. */
export interface Yield {
  /** By bond id, or under `ANY_BOND` if the board decides which bond gains. */
  layers?: Record<string, number>;
  /** Funds, and other gifts at their price. */
  funds?: number;
}

export const ANY_BOND = 'any';

/** Damage is 1 for an average operator. A gain is a share: 0.2 is 20% more. */
export interface OperatorRating {
  ground: number;
  air: number;
  /** By leader id. */
  leaders: Record<string, number>;
  /** The elite's damage over the normal form's. */
  elite: number;
  /** Its teammates' gain in damage. */
  support: number;
  /** Its own gain from 100 layers of its bonds, through its trait. */
  scaling: number;
  /** Of the normal form, and then of the elite. */
  onGain: [Yield, Yield];
  perRound: [Yield, Yield];
}

/** A gain in damage with no layers, and what 100 layers add to it. */
export type Gain = [base: number, perHundredLayers: number];

export interface BondRating {
  tiers: { members: Gain; others: Gain }[];
  /** The share of its gain that a member keeps with no item. */
  bare: number;
}

export interface ItemRating extends Yield {
  /** An attacker's gain in damage. */
  damage: number;
  /** The team's gain if its blocker wears it. */
  guard: number;
  /** It makes its wearer an elite. */
  promotes?: boolean;
  /** The deploy cap that it gives. */
  berths?: number;
}

/** The yield is that of a whole match. */
export interface StrategyRating extends Yield {
  gain: number;
}

export function ratingOf(ratings: Ratings | undefined, operator: OperatorDef): OperatorRating {
  const rating = ratings?.operators[operator.id];
  if (rating) return rating;
  const [ground = 0, air = 0] = [0, 1].map(
    (air) => damageOf(operator, false, { def: 200, res: 20, air }) / USUAL_DPS,
  );
  return {
    ground,
    air,
    leaders: {},
    elite: 1.5,
    support: 0,
    scaling: 0,
    onGain: [{}, {}],
    perRound: [{}, {}],
  };
}
