// Fear and lure: the two ways in which an enemy leaves its route.
import { centreOf, lengthOf, type Cell } from './cells.ts';
import { FEARED } from '../units/flags.ts';
import { flowTo, headFor, nearestOpen } from './walking.ts';
import { isOpen } from './pathing.ts';
import type { Enemy, Unit } from '../units/unit.ts';

const FEAR_RADIUS = 10;
const FEAR_MAX_STEPS = 5;
const FEAR_SCATTER = 0.25;

export function startFleeing(enemy: Enemy, source: Unit | null): void {
  enemy.refuges = source ? enemy.field.cells.all.filter((cell) => isRefuge(cell, enemy, source)) : [];
  continueDetour(enemy);
}

/** A walker comes as near as it can to a lure that is off the road. */
export function startFollowingLure(enemy: Enemy, { x, y, cell }: Unit): void {
  const unreachable = enemy.motion !== 'fly' && !cell.walkable;
  const nearest = unreachable && nearestOpen(flowTo(enemy.field, enemy.cell), cell);
  enemy.lure = nearest ? centreOf(nearest) : { x, y };
  if (!(enemy.flags & FEARED)) continueDetour(enemy);
}

/** Picks where a feared or lured enemy goes next. */
export function continueDetour(enemy: Enemy): void {
  if (!(enemy.flags & FEARED)) return headFor(enemy, enemy.lure?.x ?? enemy.x, enemy.lure?.y ?? enemy.y);
  const { random } = enemy.field;
  const picked = random.pick(enemy.refuges);
  const cell = picked && stepsTo(enemy, picked) <= FEAR_MAX_STEPS ? picked : enemy.cell;
  const scatter = (): number => (random.draw() * 2 - 1) * FEAR_SCATTER;
  headFor(enemy, cell.col + scatter(), cell.row + scatter());
}

/** A tile in the quarter circle that opens away from the source. */
function isRefuge(cell: Cell, enemy: Enemy, source: Unit): boolean {
  const passable = enemy.motion === 'fly' ? cell.kind !== 'void' : isOpen(cell);
  const dx = cell.col - enemy.x;
  const dy = cell.row - enemy.y;
  if (!passable || cell.kind === 'goal' || lengthOf(dx, dy) > FEAR_RADIUS) return false;
  const awayX = enemy.x - source.x;
  const awayY = enemy.y - source.y;
  const along = dx * awayX + dy * awayY;
  return along > 0 && along >= Math.abs(dx * awayY - dy * awayX);
}

function stepsTo({ field, cell, motion }: Enemy, to: Cell): number {
  if (motion === 'fly') return Math.abs(to.row - cell.row) + Math.abs(to.col - cell.col);
  return flowTo(field, to).get(cell)?.cost ?? Infinity;
}
