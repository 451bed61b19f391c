// Keeps a night field's dark tiles in step with its operators.
import { cellsUnderBox } from '../combat/hit-box.ts';
import type { Field } from '../field.ts';
import { inMask, litTiles } from '../light.ts';
import type { Enemy } from '../units/unit.ts';

/** Called when an ally arrives, moves or leaves, and never by day. */
export function relight(field: Field): void {
  const { stage, spec, allies, cells, light } = field;
  const lights = allies.flatMap(({ alive, role, cell }) => (alive && role.kind === 'operator' ? [cell] : []));
  const lit = litTiles(stage, spec.kind, lights);
  field.light = { lit, explored: lit.map((row, index) => row | (light?.explored[index] ?? 0)) };
  for (const cell of cells.all) cell.dark = !inMask(lit, cell);
}

/** A summon gives no light, but shows what it blocks. A huge enemy is seen if any tile under it is lit. */
export function isInDark(enemy: Enemy): boolean {
  if (!enemy.cell.dark || (enemy.blocker && enemy.blocker.role.kind !== 'device')) return false;
  return !enemy.huge || cellsUnderBox(enemy).every(({ dark }) => dark);
}
