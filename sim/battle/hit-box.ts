// A huge enemy is a rectangle; every other unit is a point.
import type { Tile } from '../grid.ts';
import { distanceSquared, type Cell, type Point } from './cells.ts';
import type { Enemy, Unit } from './unit.ts';

const BOX = { halfWidth: 4.95 / 2, halfHeight: 2.95 / 2, above: 1 };

export const isUnderBox = ({ x, y }: Point, { row, col }: Tile): boolean =>
  Math.abs(col - x) < BOX.halfWidth + 0.5 && Math.abs(row - y - BOX.above) < BOX.halfHeight + 0.5;

export function cellsUnderBox(enemy: Enemy): Cell[] {
  return enemy.field.cells.all.filter((cell) => isUnderBox(enemy, cell));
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
