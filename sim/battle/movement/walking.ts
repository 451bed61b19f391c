import type { Tile } from '../../grid.ts';
import { release } from './blocking.ts';
import { lengthOf, type Cell } from './cells.ts';
import { leak } from '../units/removal.ts';
import { continueDetour } from './detours.ts';
import type { Field } from '../field.ts';
import { FEARED, LURED } from '../units/flags.ts';
import { cellsUnderBox } from '../combat/hit-box.ts';
import { buildFlow, isOpen, type Flow } from './pathing.ts';
import { EPSILON, ticksFor } from '../tick/time.ts';
import type { Enemy } from '../units/unit.ts';

const DETOURING = FEARED | LURED;
export const PORTAL_SECONDS = 3;
const SIGHT_STEP = 0.1;

export function flowTo(field: Field, destination: Cell): Flow {
  let flow = field.flows.get(destination);
  if (!flow) field.flows.set(destination, (flow = buildFlow(field.cells, destination)));
  return flow;
}

/** As `advance`, but within a leg it passes no fraction on, as that would allocate. */
export function advanceOneTick(enemy: Enemy): void {
  const distance = enemy.tilesPerTick;
  if (enemy.legLeft <= distance + EPSILON) return advance(enemy, distance);
  enemy.legLeft -= distance;
  enemy.x += enemy.headingX * distance;
  enemy.y += enemy.headingY * distance;
  if (!isOnItsCell(enemy)) changeCell(enemy);
}

/** Moves an enemy along its way. Distance left over at a waypoint carries on. */
export function advance(enemy: Enemy, distance: number): void {
  let left = distance;
  while (enemy.legLeft <= left + EPSILON) {
    left -= enemy.legLeft;
    place(enemy, enemy.waypointX, enemy.waypointY);
    enemy.legLeft = 0;
    if (enemy.x !== enemy.destinationX || enemy.y !== enemy.destinationY) startLeg(enemy);
    else if (enemy.flags & DETOURING) return continueDetour(enemy);
    else if (!startNextStep(enemy)) return;
  }
  enemy.legLeft -= left;
  place(enemy, enemy.x + enemy.headingX * left, enemy.y + enemy.headingY * left);
}

export function place(enemy: Enemy, x: number, y: number): void {
  enemy.x = x;
  enemy.y = y;
  enemy.field.census = null;
  if (!isOnItsCell(enemy)) changeCell(enemy);
}

const isOnItsCell = ({ x, y, cell }: Enemy): boolean =>
  Math.abs(x - cell.col) < 0.5 && Math.abs(y - cell.row) < 0.5;

function changeCell(enemy: Enemy): void {
  leaveCell(enemy);
  enemy.cell = enemy.field.cells.at(Math.round(enemy.y), Math.round(enemy.x));
  enterCell(enemy);
}

export function enterCell(enemy: Enemy): void {
  if (enemy.huge) for (const { enemies } of cellsUnderBox(enemy)) enemies.push(enemy);
  else enemy.cell.enemies.push(enemy);
}

export function leaveCell(enemy: Enemy): void {
  if (enemy.huge) for (const { enemies } of cellsUnderBox(enemy)) removeFrom(enemies, enemy);
  else removeFrom(enemy.cell.enemies, enemy);
}

/** As `splice`, without the list that it returns. */
function removeFrom(enemies: Enemy[], enemy: Enemy): void {
  for (let slot = enemies.indexOf(enemy) + 1; slot < enemies.length; slot++)
    enemies[slot - 1] = enemies[slot] as Enemy;
  enemies.pop();
}

/** Runs the route up to its next move. False if the enemy must stop here for this tick. */
export function startNextStep(enemy: Enemy): boolean {
  const { steps, end } = enemy.route;
  enemy.stepIndex++;
  if (!end && enemy.stepIndex === steps.length) {
    // Stopping once a lap keeps a route that goes nowhere from looping for ever.
    enemy.stepIndex = -1;
    return false;
  }
  if (enemy.stepIndex > steps.length) return reachEnd(enemy);

  const step = steps[enemy.stepIndex];
  if (step?.do === 'disappear') {
    enemy.hidden = true;
    release(enemy);
  } else if (step?.do === 'appear') {
    enemy.hidden = false;
    place(enemy, step.col, step.row);
  } else if (step?.do === 'wait') {
    enemy.waitTicks = ticksFor(step.seconds);
  }
  resumeRoute(enemy);
  return enemy.waitTicks === 0;
}

/** Heads for the current step of the route from wherever the enemy is. */
export function resumeRoute(enemy: Enemy): void {
  if (enemy.flags & DETOURING) return continueDetour(enemy);
  const { steps, end } = enemy.route;
  const step = steps[enemy.stepIndex];
  const tile = enemy.stepIndex === steps.length ? end : step?.do === 'move' ? step : null;
  headFor(enemy, tile?.col ?? enemy.x, tile?.row ?? enemy.y);
}

export function headFor(enemy: Enemy, x: number, y: number): void {
  enemy.destinationX = x;
  enemy.destinationY = y;
  startLeg(enemy);
}

/** Every enemy finds its way anew. */
export function replanAll(field: Field): void {
  field.flows.clear();
  for (const enemy of field.enemies) if (enemy.alive) startLeg(enemy);
}

/** The tile of a kind that is nearest to, or farthest from, another. */
export function findTile(
  field: Field,
  kind: Cell['kind'],
  from: Tile,
  which: 'nearest' | 'farthest',
): Tile | null {
  const sign = which === 'nearest' ? 1 : -1;
  const away = ({ row, col }: Tile): number => sign * lengthOf(row - from.row, col - from.col);
  const [cell] = field.cells.all.filter((other) => other.kind === kind).sort((a, b) => away(a) - away(b));
  return cell ? { row: cell.row, col: cell.col } : null;
}

function reachEnd(enemy: Enemy): boolean {
  const { field, cell } = enemy;
  const exit = cell.kind === 'portalIn' && findTile(field, 'portalOut', cell, 'farthest');
  if (!exit) {
    leak(enemy, field.halfAt(cell.col));
    return false;
  }
  enemy.route = {
    start: cell,
    steps: [{ do: 'disappear' }, { do: 'wait', seconds: PORTAL_SECONDS }, { do: 'appear', ...exit }],
    end: findTile(field, 'goal', cell, 'nearest'),
  };
  enemy.stepIndex = -1;
  return startNextStep(enemy);
}

function startLeg(enemy: Enemy): void {
  const { field, cell } = enemy;
  const destination = field.cells.under(enemy.destinationX, enemy.destinationY);
  const walks = enemy.motion !== 'fly' && cell !== destination;
  const pointer = walks ? pointerFrom(cell, flowTo(field, destination)) : undefined;
  const next = pointer && isObstructed(enemy, pointer) ? cell : pointer;

  enemy.waypointX = next ? next.col : enemy.destinationX;
  enemy.waypointY = next ? next.row : enemy.destinationY;
  const dx = enemy.waypointX - enemy.x;
  const dy = enemy.waypointY - enemy.y;
  enemy.legLeft = lengthOf(dx, dy);
  if (enemy.legLeft > 0) {
    enemy.headingX = dx / enemy.legLeft;
    enemy.headingY = dy / enemy.legLeft;
  }
  enemy.routeBeyond = routeLength(enemy, next ?? destination);
}

/** A walker that was set down where it cannot walk makes for the nearest tile that has a way. */
function pointerFrom(cell: Cell, flow: Flow): Cell | undefined {
  return cell.walkable ? flow.get(cell)?.next : nearestOpen(flow, cell);
}

/** Of two equally near, the one that is nearer to the flow's destination. */
export function nearestOpen(flow: Flow, { row, col }: Tile): Cell | undefined {
  const away = (cell: Cell): number => lengthOf(cell.row - row, cell.col - col);
  return [...flow.keys()].filter(isOpen).sort((a, b) => away(a) - away(b))[0];
}

/** Whether an enemy off its tile's centre would cut through something on the way to `waypoint`. */
function isObstructed({ x, y, cell, field }: Enemy, waypoint: Cell): boolean {
  if (x === cell.col && y === cell.row) return false;
  const length = lengthOf(waypoint.col - x, waypoint.row - y);
  for (let along = SIGHT_STEP; along < length; along += SIGHT_STEP) {
    const share = along / length;
    const passed = field.cells.under(x + (waypoint.col - x) * share, y + (waypoint.row - y) * share);
    if (passed !== cell && passed !== waypoint && !isOpen(passed)) return true;
  }
  return false;
}

/** From a tile to the end of the route, by way of the step under way. */
function routeLength({ field, motion, route: { steps, end }, stepIndex }: Enemy, start: Cell): number {
  let length = 0;
  let from = start;
  for (let index = Math.max(0, Math.min(stepIndex, steps.length)); index <= steps.length; index++) {
    const step = steps[index];
    const tile = step ? (step.do === 'move' || step.do === 'appear') && step : end;
    if (!tile) continue;
    const to = field.cells.at(tile.row, tile.col);
    if (step?.do !== 'appear') {
      const way = motion === 'fly' ? undefined : flowTo(field, to).get(from);
      length += way ? way.length : lengthOf(to.col - from.col, to.row - from.row);
    }
    from = to;
  }
  return length;
}
