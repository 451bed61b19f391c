import type { EnemyDef } from '../../content.ts';
import { checkBlock } from '../movement/blocking.ts';
import { takeOff } from './removal.ts';
import { bringOn, createInPlaceOf } from '../tick/spawns.ts';
import { passOnHeat } from '../tick/terrain.ts';
import type { Enemy } from './unit.ts';

/**
 * An enemy goes on as another record, with no kill. Its successor is a new unit with the same place, route and
 * lineage, so that no buff, hook or timer of the old form outlasts it.
 */
export function changeForm(enemy: Enemy, record: EnemyDef): Enemy {
  const successor = createInPlaceOf(enemy, record, enemy.lineage, enemy.route);
  successor.pastForms = [...enemy.pastForms, enemy.record];
  takeOff(enemy);
  enemy.field.visuals?.push(['die', enemy.id, 'expired']);
  bringOn(successor);
  passOnHeat(enemy, successor);
  if (successor.alive) checkBlock(successor);
  return successor;
}
