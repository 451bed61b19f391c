import type { Scope } from '../battle/tick/scope.ts';
import type { Placeable } from '../content.ts';
import type { Text } from '../text.ts';
import type { PrepEffect } from './prep/prep-effect.ts';

/** What the reader of a card already knows. */
export interface Reading {
  /** Of the bond whose card it is. */
  layers?: number;
  /** Those of the card's owner. */
  activeBonds?: readonly { bondId: string; isCore: boolean; layers: number }[];
  /** Who has the effect, as a name under `battle.holder`, where that is not the card's own unit. */
  holder?: string;
}

export interface Described {
  describe(reading: Reading): Text;
}

/** What an effect can bring about, which bounds what a reported result may claim. */
export interface Capabilities {
  gainsLayers: boolean;
  /** The ids of the enemies that it can spawn. */
  offspring: readonly string[];
  /** The summons that its holder's player may place. */
  placeables: readonly Placeable[];
  /** The effects, steps and actions that it is made of. */
  parts?: readonly Partial<Capabilities>[];
}

export interface BattleEffect extends Described, Capabilities {
  phase: 'battle';
  /** Runs once for each holder, as the battle is built or the holder is made. */
  install(scope: Scope): void;
}

/** One sentence of a card, with the behaviour that it describes. */
export type Effect = BattleEffect | PrepEffect;

export function describeAll(effects: readonly Described[], reading: Reading = {}): Text[] {
  return effects.map((effect) => effect.describe(reading));
}
