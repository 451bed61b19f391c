// A huge enemy is a rectangle; every other unit is a point.
import { distanceSquared, type Cell, type Point } from './cells.ts';
import type { Enemy, Unit } from './unit.ts';

const BOX = { halfWidth: 4.95 / 2, halfHeight: 2.95 / 2, above: 1 };

export function cellsUnderBox({ field, x, y }: Enemy): Cell[] {
  return field.cells.all.filter(
    ({ row, col }) =>
      Math.abs(col - x) < BOX.halfWidth + 0.5 && Math.abs(row - y - BOX.above) < BOX.halfHeight + 0.5,
  );
}

/** The squared distance from a point to the nearest point of a unit. */
export function gapSquared(unit: Unit, point: Point): number {
  if (unit.isAlly || !unit.huge) return distanceSquared(unit, point);
  const dx = Math.max(0, Math.abs(point.x - unit.x) - BOX.halfWidth);
  const dy = Math.max(0, Math.abs(point.y - unit.y - BOX.above) - BOX.halfHeight);
  return dx * dx + dy * dy;
}

export const standsIn = (cells: readonly Cell[], enemy: Enemy): boolean =>
  cells.some(({ enemies }) => enemies.includes(enemy));
