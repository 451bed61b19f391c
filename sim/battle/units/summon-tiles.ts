// The tiles of placed summons, to which they can return.
import type { SummonDef } from '../../content.ts';
import type { Dir } from '../../grid.ts';
import type { Cell } from '../movement/cells.ts';
import type { Field, Player } from '../field.ts';
import { listen } from '../tick/hooks.ts';
import { summon } from './summons.ts';
import { ticksFor } from '../tick/time.ts';
import type { Ally } from './unit.ts';

export interface BerthOrder {
  def: SummonDef;
  player: Player;
  owner: Ally;
  cell: Cell;
  dir: Dir;
  uid?: number;
}

export interface Berth extends BerthOrder {
  /** The summon that stands here, or last did. */
  unit: Ally | null;
  /** It holds a grant, which is spent as soon as the summon can return. */
  granted: boolean;
  readyAt: number;
}

export function addBerth(field: Field, order: BerthOrder): Berth {
  const berth = { ...order, unit: null, granted: false, readyAt: 0 };
  order.cell.reserved = true;
  field.berths.push(berth);
  return berth;
}

export function fillBerth(field: Field, berth: Berth, initial = false): Ally {
  const unit = summon(field, { ...berth, initial });
  const rest = (): void => void (berth.readyAt = field.tick + ticksFor(berth.def.redeploy ?? 0));
  berth.unit = unit;
  berth.granted = false;
  if (unit.alive) listen(field, unit.asTarget, 'death', rest);
  else rest();
  return unit;
}

export const berthsOf = (owner: Ally, def: SummonDef): Berth[] =>
  owner.field.berths.filter((berth) => berth.owner === owner && berth.def.id === def.id);

export function stepBerths(field: Field): void {
  const { berths } = field;
  for (let index = 0; index < berths.length; index++) {
    const berth = berths[index] as Berth;
    if (berth.granted && !berth.cell.occupant && berth.owner.alive && field.tick >= berth.readyAt)
      fillBerth(field, berth);
  }
}
