// Joins the wording of parts into the text of a card.
import { text, type Text } from '../text.ts';
import { shareVerbs } from './clauses.ts';
import type { BattleEffect, Reading } from './effect.ts';
import type { Step } from './parts.ts';

export const sentence = (clauses: Text | Text[]): Text => text('battle.sentence', { clauses });

/** Sentences one after another. */
export const paragraph = (sentences: readonly Text[]): Text =>
  sentences.reduce((first, rest) => text('battle.then', { first, rest }));

export const describeSteps = (steps: readonly Pick<Step, 'describe'>[], reading: Reading): Text[] =>
  shareVerbs(steps.flatMap((step) => step.describe(reading)));

export const notesOf = (steps: readonly Pick<Step, 'notes'>[], reading: Reading): Text[] =>
  steps.flatMap((step) => step.notes?.(reading) ?? []);

export const describeTiles = (count: number): Text => text('battle.tiles', { count });

/** The same behaviour, in fewer words than its parts would use. */
export const describedAs = (wording: Text, effect: BattleEffect): BattleEffect => ({
  ...effect,
  describe: () => wording,
});
