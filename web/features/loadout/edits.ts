// Reading and changing one operator's settings. A default is never stored, so it can follow the content.
import type { OperatorDef } from '#sim/content.ts';
import { MAX_CULTIVATION, MAX_POTENTIAL, NO_MODULE } from '#sim/loadout.ts';
import { CUSTOM_SLOT_IDS, fitsSlot, type CustomSlot, type Loadouts } from '#sim/match/index.ts';

export interface Outfit {
  skill: number;
  module: string;
  potential: number;
  cultivate: number;
}

const defaultOutfit = ({ elite }: OperatorDef): Outfit => ({
  skill: 0,
  module: elite.modules?.[0]?.id ?? NO_MODULE,
  potential: MAX_POTENTIAL,
  cultivate: MAX_CULTIVATION,
});

export function outfitOf({ loadout, ops }: Loadouts, operator: OperatorDef): Outfit {
  return { ...defaultOutfit(operator), ...loadout[operator.id], ...ops[operator.id] };
}

export const isChanged = ({ loadout, ops }: Loadouts, { id }: OperatorDef): boolean =>
  id in loadout || id in ops;

export function withOutfit(loadouts: Loadouts, operator: OperatorDef, change: Partial<Outfit>): Loadouts {
  const outfit = { ...outfitOf(loadouts, operator), ...change };
  const defaults = defaultOutfit(operator);
  const withEntry = <Entry>(
    entries: Record<string, Entry>,
    fields: (keyof Outfit)[],
  ): Record<string, Entry> => {
    const { [operator.id]: _old, ...others } = entries;
    const changed = fields.filter((field) => outfit[field] !== defaults[field]);
    const entry = Object.fromEntries(changed.map((field) => [field, outfit[field]])) as Entry;
    return changed.length > 0 ? { ...others, [operator.id]: entry } : others;
  };
  return {
    ...loadouts,
    loadout: withEntry(loadouts.loadout, ['skill', 'module']),
    ops: withEntry(loadouts.ops, ['potential', 'cultivate']),
  };
}

export function withStandIn(loadouts: Loadouts, { id }: OperatorDef, on: boolean): Loadouts {
  const others = loadouts.standIns.filter((other) => other !== id);
  return { ...loadouts, standIns: on ? [...others, id].sort() : others };
}

/** The operator leaves any slot that it may not hold as well. Null empties the slot. */
export function withPick(loadouts: Loadouts, slot: CustomSlot, operator: OperatorDef | null): Loadouts {
  const diy: Loadouts['diy'] = {};
  for (const other of CUSTOM_SLOT_IDS) {
    const pick = other === slot ? operator && { charId: operator.id } : loadouts.diy[other];
    if (pick && (other === slot || !operator || fitsSlot({ [other]: pick }, slot, operator)))
      diy[other] = pick;
  }
  return { ...loadouts, diy };
}
