import { text, type Text } from '../../text.ts';
import type { Effect } from '../effect.ts';
import type { Expiry } from '../lasting.ts';
import type { PieceEvent, PrepEffect, PrepScope } from './prep-effect.ts';

interface Term {
  /** Names the effect in a stored match. It is unique within its record and all its forms, and never changes. */
  key: string;
  /** What starts it. Each start adds a copy. */
  from: PieceEvent;
  expiry?: Expiry;
}

/** Gives the player an effect, of prep or of battle, that outlives the card or piece. */
export function lasts({ key, from, expiry = { kind: 'never' } }: Term, effect: Effect): PrepEffect {
  return {
    phase: 'prep',
    lasting: { key, effect },
    ...(expiry.kind === 'round' && { lastRoundNamed: expiry.round }),
    describe(reading) {
      const term = describeTerm(expiry, effect.describe(reading));
      if (from !== 'picked') return text('prep.lasts.after', { when: text(`prep.when.${from}`), term });
      // An effect that is used up says itself how long it lasts.
      return effect.phase === 'prep' && effect.upgradesBuy ? effect.describe(reading) : term;
    },
    on: {
      [from]({ match, player, source }: PrepScope) {
        if (expiry.kind !== 'round' || expiry.round > match.round)
          player.lasting.push({ source, key, expiry: { ...expiry } });
      },
    },
  };
}

function describeTerm(expiry: Expiry, effect: Text): Text {
  const key = `prep.lasts.${expiry.kind}`;
  if (expiry.kind === 'never') return text(key, { effect });
  return text(key, {
    effect,
    ...(expiry.kind === 'round' ? { round: expiry.round } : { count: expiry.left }),
  });
}
