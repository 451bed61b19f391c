// The tiles of placed summons, to which they can return.
import type { SummonDef } from '../../content.ts';
import type { Dir } from '../../grid.ts';
import type { Field } from '../field.ts';
import { listen } from '../tick/hooks.ts';
import { summon, type SummonOrder } from './summons.ts';
import { ticksFor } from '../tick/time.ts';
import type { Ally } from './unit.ts';

export interface BerthOrder extends Pick<SummonOrder, 'def' | 'player' | 'cell' | 'uid'> {
  owner: Ally;
  dir: Dir;
}

export interface SummonTile extends BerthOrder {
  /** The summon that stands here, or last did. */
  unit: Ally | null;
  /** It holds a grant, which is spent as soon as the summon can return. */
  granted: boolean;
  readyAt: number;
}

export function addSummonTile(field: Field, order: BerthOrder): SummonTile {
  const summonTile = { ...order, unit: null, granted: false, readyAt: 0 };
  order.cell.reserved = true;
  field.summonTiles.push(summonTile);
  return summonTile;
}

export function fillSummonTile(field: Field, summonTile: SummonTile, initial = false): Ally {
  const unit = summon(field, { ...summonTile, initial });
  const rest = (): void => void (summonTile.readyAt = field.tick + ticksFor(summonTile.def.redeploy ?? 0));
  summonTile.unit = unit;
  summonTile.granted = false;
  if (unit.alive) listen(field, unit.asTarget, 'death', rest);
  else rest();
  return unit;
}

export const summonTilesOf = (owner: Ally, def: SummonDef): SummonTile[] =>
  owner.field.summonTiles.filter((summonTile) => summonTile.owner === owner && summonTile.def.id === def.id);

export function stepSummonTiles(field: Field): void {
  const { summonTiles } = field;
  for (let index = 0; index < summonTiles.length; index++) {
    const summonTile = summonTiles[index] as SummonTile;
    if (
      summonTile.granted &&
      !summonTile.cell.occupant &&
      summonTile.owner.alive &&
      field.tick >= summonTile.readyAt
    )
      fillSummonTile(field, summonTile);
  }
}
