// A huge enemy is a rectangle; every other unit is a point.
import type { Tile } from '../../grid.ts';
import { distanceSquared, type Cell, type Point } from '../movement/cells.ts';
import type { Enemy, Unit } from '../units/unit.ts';

const BOX = { halfWidth: 4.95 / 2, halfHeight: 2.95 / 2, above: 1 };

export const isUnderBox = ({ x, y }: Point, { row, col }: Tile): boolean =>
  Math.abs(col - x) < BOX.halfWidth + 0.5 && Math.abs(row - y - BOX.above) < BOX.halfHeight + 0.5;

export function cellsUnderBox(enemy: Enemy): Cell[] {
  return enemy.field.cells.all.filter((cell) => isUnderBox(enemy, cell));
}

/** The squared distance from a point to the nearest point of a unit. */
export const gapSquared = (unit: Unit, point: Point): number =>
  !unit.isAlly && unit.huge ? gapToBoxSquared(unit, point) : distanceSquared(unit, point);

export function isWithin(unit: Unit, point: Point, radius: number): boolean {
  if (!unit.isAlly && unit.huge) return gapToBoxSquared(unit, point) <= radius * radius;
  const dx = unit.x - point.x;
  const dy = unit.y - point.y;
  return dx * dx + dy * dy <= radius * radius;
}

function gapToBoxSquared({ x, y }: Enemy, point: Point): number {
  const dx = Math.max(0, Math.abs(point.x - x) - BOX.halfWidth);
  const dy = Math.max(0, Math.abs(point.y - y - BOX.above) - BOX.halfHeight);
  return dx * dx + dy * dy;
}

export const standsIn = (cells: readonly Cell[], enemy: Enemy): boolean =>
  cells.some(({ enemies }) => enemies.includes(enemy));
