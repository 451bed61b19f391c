import type { ItemDef } from '#sim/content.ts';
import type { Effect } from '#sim/effects/index.ts';
import { normalForm, upgradedForm, type ByForm } from '../forms.ts';

type Identity = Omit<ItemDef, 'normal' | 'merged'>;

export function item(identity: Identity, effects: (by: ByForm) => Effect[]): ItemDef {
  return { ...identity, normal: effects(normalForm), merged: effects(upgradedForm) };
}

/** An item that never merges. */
export function unique(identity: Identity, effects: Effect[]): ItemDef {
  return { ...identity, normal: effects, merged: null };
}
