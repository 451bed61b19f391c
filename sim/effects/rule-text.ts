// The sentence of a rule. This says which parts it has, and each language's `battle.rule` puts them in order.
import { text, type Text } from '../text.ts';
import { liftBound, shareVerbs } from './clauses.ts';
import { describeAll, type Reading } from './effect.ts';
import type { Place, Proviso } from './parts.ts';
import { paragraph, sentence } from './sentences.ts';

interface Rule {
  /** What it does, with its holder as the unspoken subject. */
  clauses: readonly Text[];
  when?: Text | null;
  conditions?: readonly Proviso[];
  /** Whole sentences that follow. */
  notes?: readonly Text[];
}

const placeOf = ({ role, place }: Proviso): Place => place ?? (role === 'limit' ? 'rider' : 'circumstance');

/** With no layers to go by, a rule is read at the fewest with which it works. */
export function readingFor(conditions: readonly Proviso[], reading: Reading): Reading {
  const least = Math.max(0, ...conditions.map(({ leastLayers = 0 }) => leastLayers));
  return { ...reading, layers: reading.layers ?? least };
}

export function describeRule({ clauses, when, conditions = [], notes = [] }: Rule, reading: Reading): Text {
  const { holder } = reading;
  const at = (place: Place): Text[] =>
    describeAll(
      conditions.filter((each) => placeOf(each) === place),
      reading,
    );
  const lifted = liftBound(clauses);
  const circumstances = [...(when ? [when] : []), ...at('circumstance')];
  const riders = [...lifted.bounds, ...at('rider')];
  const kinds = at('kind');
  const [chance] = at('chance');
  const shared = shareVerbs(lifted.clauses);

  let effect = text('battle.rule.effect', { clauses: shared });
  if (circumstances.length > 0) {
    const circumstance = circumstances.reduce((first, rest) => text('battle.rule.further', { first, rest }));
    // A trigger that follows several clauses could be read as the last one's alone, so `count` picks the form.
    const params = { effect, circumstance, count: when ? shared.length : 1 };
    effect = chance
      ? text('battle.rule.whenByChance', { ...params, chance })
      : text('battle.rule.when', params);
  } else if (chance) effect = text('battle.rule.chance', { effect, chance });
  for (const another of at('chance').slice(1))
    effect = text('battle.rule.chance', { effect, chance: another });
  if (riders.length > 0) effect = text('battle.rule.riders', { effect, riders });
  if (holder) {
    const subject = text(`battle.holder.${holder}.${kinds.length > 0 ? 'ofKind' : 'any'}`, { kinds });
    effect = text(circumstances.length > 0 ? 'battle.rule.subjectWhen' : 'battle.rule.subject', {
      subject,
      effect,
    });
  }
  const only = !holder && kinds.length > 0 ? [text('battle.rule.only', { kinds })] : [];
  return paragraph([sentence(effect), ...only, ...at('sentence'), ...notes]);
}
