// Joins the wording of parts into the text of a card.
import { text, type Text } from '../text.ts';
import type { BattleEffect, Reading } from './effect.ts';
import type { Step } from './parts.ts';

/** Clauses with commas between them, and a capital and a full stop around. */
export function sentence(...clauses: (Text | Text[] | null)[]): Text {
  const present = clauses.filter((clause) => clause !== null);
  const joined = present.reduce((first, rest) => text('battle.comma', { first, rest }));
  return text('battle.sentence', { clauses: joined });
}

/** Sentences one after another. */
export const paragraph = (sentences: readonly Text[]): Text =>
  sentences.reduce((first, rest) => text('battle.then', { first, rest }));

export const describeSteps = (steps: readonly Pick<Step, 'describe'>[], reading: Reading): Text[] =>
  steps.flatMap((step) => step.describe(reading));

export const describeTiles = (count: number): Text => text('battle.tiles', { count });

/** The same behaviour, in fewer words than its parts would use. */
export const describedAs = (wording: Text, effect: BattleEffect): BattleEffect => ({
  ...effect,
  describe: () => wording,
});
