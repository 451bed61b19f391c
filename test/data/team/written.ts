// Every effect that a bond, item, strategy, tactic or trait has, with the content in which it alone is gone.
import { content } from '#data/index.ts';

const replaced = (records, record) => new Map([...records, [record.id, record]]);
const without = (effects, index) => effects.toSpliced(index, 1);

function listed(catalog, record, part, effects, rewritten, facts = {}) {
  return (effects ?? []).map((effect, index) => ({
    title: `${record.id}${part}, effect ${index + 1}`,
    catalog,
    record,
    effect,
    ...facts,
    muted: (base) => ({
      ...base,
      [catalog]: replaced(
        base[catalog],
        rewritten(base[catalog].get(record.id), (own) => without(own, index)),
      ),
    }),
  }));
}

const ofCards = (catalog) =>
  [...content[catalog].values()].flatMap((record) =>
    listed(catalog, record, '', record.effects, (card, mute) => ({ ...card, effects: mute(card.effects) })),
  );

const ofBonds = [...content.bonds.values()].flatMap((record) =>
  record.tiers.flatMap(({ count, effects }, index) => {
    const rewritten = (bond, mute) => ({
      ...bond,
      tiers: bond.tiers.with(index, { ...bond.tiers[index], effects: mute(effects) }),
    });
    return listed('bonds', record, ` ${count}`, effects, rewritten, { tier: index + 1 });
  }),
);

const ofItems = [...content.items.values()].flatMap((record) =>
  ['normal', 'merged'].flatMap((form) => {
    // The wildcard's effect is the wording of its flag.
    const rewritten = (item, mute) => ({ ...item, wildcard: false, [form]: mute(item[form]) });
    return listed('items', record, ` ${form}`, record[form], rewritten, { golden: form === 'merged' });
  }),
);

const ofTraits = [...content.operators.values()].flatMap((record) =>
  ['normal', 'elite'].flatMap((form) => {
    const rewritten = (operator, mute) => ({
      ...operator,
      [form]: { ...operator[form], trait: mute(operator[form].trait) },
    });
    const golden = form === 'elite';
    // Only normal copies are bought and merged, so an elite's card repeats these two as a reminder.
    return listed('operators', record, ` ${form}`, record[form].trait, rewritten, { golden }).filter(
      ({ effect }) => !golden || !(effect.ownPrice ?? effect.mergeSize),
    );
  }),
);

const all = [...ofBonds, ...ofItems, ...ofCards('strategies'), ...ofCards('tactics')];
const actsInBattle = ({ effect }) => (effect.lasting?.effect ?? effect).phase === 'battle';

/** Traits that act in battle are swept with their operators' kits. */
export const battleEffects = all.filter(actsInBattle);
export const prepEffects = [...all, ...ofTraits].filter((written) => !actsInBattle(written));

/** Steps two generators of observations together, and stops at the first that differs. */
export function diverge(first, second) {
  for (const seen of first) if (JSON.stringify(seen) !== JSON.stringify(second.next().value)) return true;
  return false;
}
