// Zones, pools, mines, barriers and portals: all that lies on the field for a time.
import { centreOf, distanceSquared, type Cell } from '../movement/cells.ts';
import type { Field } from '../field.ts';
import type { MarkLook } from '../output/frames.ts';
import { carried } from '../output/buff-origins.ts';
import { ticksFor } from './time.ts';
import { repeat, schedule } from './timers.ts';
import type { Enemy, Unit } from '../units/unit.ts';

export interface MarkOrder {
  look: MarkLook;
  owner?: Unit | null;
  x: number;
  y: number;
  radius: number;
  seconds: number;
}

/** It acts until its end, whatever becomes of its owner. */
export interface Mark extends MarkOrder {
  id: number;
  cells: readonly Cell[];
  startsAt: number;
  endsAt: number;
  /** Null for a mark that pulses. */
  trap: Trap | null;
}

interface Trap {
  /** False lets the enemy pass for now. */
  spring(mark: Mark, enemy: Enemy): boolean;
  caught: Set<Enemy>;
}

/** A round mark that pulses every `period` seconds. */
export function placeMark(
  field: Field,
  order: MarkOrder & { period: number },
  pulse: (mark: Mark) => void,
): void {
  const covered = (cell: Cell): boolean =>
    distanceSquared(centreOf(cell), order) <= order.radius * order.radius;
  const mark = lay(field, order, field.cells.all.filter(covered), null);
  repeat(
    field,
    order.period,
    () => field.tick <= mark.endsAt,
    () => pulse(mark),
  );
}

/** A mark on one tile, that springs once for each walker that enters. */
export function placeTrap(field: Field, order: MarkOrder, spring: Trap['spring']): void {
  const trap = { spring: carried(field, spring), caught: new Set<Enemy>() };
  const mark = lay(field, order, [field.cells.under(order.x, order.y)], trap);
  field.traps = [...field.traps, mark];
}

export function removeMark(field: Field, mark: Mark): void {
  field.marks.delete(mark);
  if (mark.trap) field.traps = field.traps.filter((other) => other !== mark);
}

export function stepTraps(field: Field): void {
  const { traps } = field;
  for (let index = 0; index < traps.length; index++) {
    const mark = traps[index] as Mark;
    const { enemies } = mark.cells[0] as Cell;
    if (!mark.trap || enemies.length === 0) continue;
    const { spring, caught } = mark.trap;
    // A copy, as a trap can take an enemy off its tile.
    for (const enemy of [...enemies]) {
      if (!enemy.alive || enemy.inAir || enemy.hidden || caught.has(enemy)) continue;
      if (field.marks.has(mark) && spring(mark, enemy)) caught.add(enemy);
    }
  }
}

function lay(field: Field, order: MarkOrder, cells: readonly Cell[], trap: Trap | null): Mark {
  const { tick } = field;
  const mark = {
    ...order,
    id: ++field.markCount,
    cells,
    trap,
    startsAt: tick,
    endsAt: tick + ticksFor(order.seconds),
  };
  field.marks.add(mark);
  if (order.seconds < Infinity) schedule(field, order.seconds, () => removeMark(field, mark));
  return mark;
}
