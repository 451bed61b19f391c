import type { ItemDef } from '#sim/content.ts';
import { copyTarget, offerDrills, onUse } from '#sim/effects/prep/index.ts';
import { drawRange } from '#sim/grid.ts';

function art(id: string, rules: NonNullable<ItemDef['art']>, effects: ItemDef['normal']): ItemDef {
  return { id, tier: 6, price: 2, offShop: true, art: rules, normal: effects, merged: null };
}

export const arts: ItemDef[] = [
  art('mirage', { range: drawRange('O#'), needsOperator: true }, [onUse(copyTarget)]),
  art('gauntlet', { range: drawRange('O'), opensChoice: true }, [onUse(offerDrills({ choices: 3 }))]),
];
