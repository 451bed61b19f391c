import type { Scope } from '../battle/scope.ts';
import type { Text } from '../text.ts';
import type { PrepEffect } from './prep/prep-effect.ts';

/** What the reader of a card already knows. With `layers`, a bond's formulas show as today's numbers. */
export interface Reading {
  layers?: number;
}

export interface Described {
  describe(reading: Reading): Text;
}

export interface BattleEffect extends Described {
  phase: 'battle';
  /** Runs once for each holder, as the battle is built or the holder is made. */
  install(scope: Scope): void;
  /** Whether this can add layers, which bounds what a reported result may claim. */
  gainsLayers: boolean;
}

/** One sentence of a card, with the behaviour that it describes. */
export type Effect = BattleEffect | PrepEffect;

export function describeAll(effects: readonly Described[], reading: Reading = {}): Text[] {
  return effects.map((effect) => effect.describe(reading));
}
