// Where the enemies of each kind are, taken once for all the abilities that count them in a tick.
import type { Field } from '../field.ts';
import type { Point } from '../movement/cells.ts';

export interface Census {
  tick: number;
  /** By enemy id: x and y in turn, of those that live and are not hidden. */
  spots: Map<string, Float64Array>;
}

/** It measures to an enemy's position, even a huge one's. Only for timers: enemies walk later in the tick. */
export function countKindNear(field: Field, defId: string, { x, y }: Point, radius: number): number {
  const spots = spotsOf(field, defId);
  let count = 0;
  for (let index = 0; index < spots.length; index += 2) {
    const dx = (spots[index] as number) - x;
    const dy = (spots[index + 1] as number) - y;
    if (dx * dx + dy * dy <= radius * radius) count++;
  }
  return count;
}

function spotsOf(field: Field, defId: string): Float64Array {
  if (field.census?.tick !== field.tick) field.census = { tick: field.tick, spots: new Map() };
  const known = field.census.spots.get(defId);
  if (known) return known;
  const kind = field.enemies.filter((enemy) => enemy.defId === defId && enemy.alive && !enemy.hidden);
  const spots = new Float64Array(2 * kind.length);
  kind.forEach(({ x, y }, index) => {
    spots[2 * index] = x;
    spots[2 * index + 1] = y;
  });
  field.census.spots.set(defId, spots);
  return spots;
}
