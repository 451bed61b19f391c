// Effects that outlive the card, piece or bond that started them. A match stores only where each is written.
import type { Content } from '../content.ts';
import type { Effect } from './effect.ts';

export const SOURCE_KINDS = [
  'strategy',
  'bond',
  'operator',
  'item',
  'tactic',
  'bounty',
  'challenge',
] as const;

/** The content record on which an effect is written. */
export interface Source {
  kind: (typeof SOURCE_KINDS)[number];
  id: string;
}

export interface LastingRef {
  source: Source;
  /** Unique within the source. */
  key: string;
}

/** Which of its holder's battles count an effect down: all, those with no leak, or those with one. */
export const BATTLE_COUNTS = ['battles', 'perfectBattles', 'leakyBattles'] as const;

export type Expiry =
  | { kind: 'never' }
  /** It is gone as that round starts. */
  | { kind: 'round'; round: number }
  | { kind: (typeof BATTLE_COUNTS)[number]; left: number };

/** Undefined for one that the content no longer has, so that a stored match survives a deploy. */
export function lastingEffect(content: Content, { source, key }: LastingRef): Effect | undefined {
  return writtenOn(content, source)
    .flatMap((effect) =>
      effect.phase === 'prep' && effect.lasting?.key === key ? effect.lasting.effect : [],
    )
    .at(0);
}

function writtenOn(content: Content, { kind, id }: Source): readonly Effect[] {
  switch (kind) {
    case 'strategy':
      return content.strategies.get(id)?.effects ?? [];
    case 'bond':
      return content.bonds.get(id)?.tiers.flatMap(({ effects }) => effects) ?? [];
    case 'operator': {
      const operator = content.operators.get(id);
      return operator ? [...operator.normal.trait, ...operator.elite.trait] : [];
    }
    case 'item': {
      const item = content.items.get(id);
      return item ? [...item.normal, ...(item.merged ?? [])] : [];
    }
    case 'tactic':
      return content.tactics.get(id)?.effects ?? [];
    case 'challenge': {
      const challenge = content.challenges.get(id);
      return challenge ? [challenge.reward, challenge.stake] : [];
    }
    case 'bounty':
      return [];
  }
}
