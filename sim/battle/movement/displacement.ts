// Push and pull. A level is the force less the enemy's weight.
import { offsetTile } from '../../grid.ts';
import { release } from './blocking.ts';
import { applyBuff, type BuffDef } from '../units/buffs.ts';
import { lengthOf, type Point } from './cells.ts';
import { DISARMED, LEVITATED, ROOTED, UNBALANCED } from '../units/flags.ts';
import { place, resumeRoute } from './walking.ts';
import { isOpen } from './pathing.ts';
import { EPSILON, secondsOf } from '../tick/time.ts';
import type { Ally, Enemy, Unit } from '../units/unit.ts';

const LOWEST_LEVEL = -2;
/** From the lowest level that does anything. */
const PUSH_TILES = [0.12, 0.44, 1.7, 2.14, 2.96, 3.53];
const EFFECT_PUSH_TILES = [0.085, 0.374, 1.562, 1.987, 2.773, 3.331];
const PUSH_TICKS = [6, 12, 24, 27, 32, 35];
const STUCK_TICKS = 3;
const PULL = {
  aimAhead: 0.5,
  stopAt: 0.6708,
  weakestTiles: 0.03,
  weakShare: 0.35,
  weakestTicks: 15,
  ticks: 30,
};
const DIRECTIONAL = { cosine: Math.SQRT1_2, nearest: 0.25, levelsLost: 2 };
const STEP = 0.1;

const OFF_BALANCE: BuffDef = { key: 'unbalanced', mode: 'extend', flags: UNBALANCED | ROOTED | DISARMED };

export interface PushOptions {
  /** Along the pusher's facing, not away from it. */
  directional?: boolean;
  /** The slightly shorter push of an effect. */
  effect?: boolean;
}

export function canBeMoved({ alive, hidden, huge, record, motion, flags }: Enemy): boolean {
  if (!alive || hidden || huge || flags & LEVITATED) return false;
  return record.rank !== 'leader' && !record.immovable && motion !== 'hover';
}

export function pushEnemy(
  pusher: Unit,
  enemy: Enemy,
  force: number,
  { directional, effect }: PushOptions = {},
): void {
  const facing = facingOf(pusher);
  const distance = lengthOf(enemy.x - pusher.x, enemy.y - pusher.y);
  const away =
    distance > 0 ? { x: (enemy.x - pusher.x) / distance, y: (enemy.y - pusher.y) / distance } : facing;
  const ahead =
    distance >= DIRECTIONAL.nearest && away.x * facing.x + away.y * facing.y >= DIRECTIONAL.cosine - EPSILON;
  const level = force - enemy.weight - (directional && !ahead ? DIRECTIONAL.levelsLost : 0);
  if (level < LOWEST_LEVEL || !canBeMoved(enemy)) return;

  const column = Math.min(PUSH_TICKS.length - 1, Math.floor(level) - LOWEST_LEVEL);
  const tiles = (effect ? EFFECT_PUSH_TILES : PUSH_TILES)[column] as number;
  const moved = enemy.motion !== 'fly' && slide(enemy, directional && ahead ? facing : away, tiles);
  unbalance(enemy, moved ? (PUSH_TICKS[column] as number) : STUCK_TICKS);
}

export function pullEnemy(puller: Ally, enemy: Enemy, force: number): void {
  if (enemy.blocker === puller) return;
  const facing = facingOf(puller);
  const aim = { x: puller.x + facing.x * PULL.aimAhead, y: puller.y + facing.y * PULL.aimAhead };
  drawEnemy(enemy, force, aim, puller);
}

/** Pulls towards `aim`, but no nearer to the puller than it can stand. */
export function drawEnemy(enemy: Enemy, force: number, aim: Point, puller?: Point): void {
  const level = force - enemy.weight;
  if (level < LOWEST_LEVEL || enemy.motion === 'fly' || !canBeMoved(enemy)) return;
  const way = lengthOf(aim.x - enemy.x, aim.y - enemy.y);
  if (way > 0) {
    const heading = { x: (aim.x - enemy.x) / way, y: (aim.y - enemy.y) / way };
    const tiles = level >= 0 ? way : level > LOWEST_LEVEL ? way * PULL.weakShare : PULL.weakestTiles;
    slide(enemy, heading, Math.min(tiles, puller ? roomBefore(puller, enemy, heading) : way));
  }
  unbalance(enemy, level > LOWEST_LEVEL ? PULL.ticks : PULL.weakestTicks);
}

/** How far a line from `from` runs until it meets the circle around the puller. */
function roomBefore(puller: Point, from: Point, heading: Point): number {
  const dx = puller.x - from.x;
  const dy = puller.y - from.y;
  const along = dx * heading.x + dy * heading.y;
  const outside = dx * dx + dy * dy - PULL.stopAt * PULL.stopAt;
  return outside > 0 ? along - Math.sqrt(along * along - outside) : 0;
}

function facingOf(unit: Unit): Point {
  if (!unit.isAlly) return { x: unit.headingX, y: unit.headingY };
  const { row, col } = offsetTile({ row: 0, col: 0, dir: unit.dir }, [0, 1]);
  return { x: col, y: row };
}

/** False if not even the first step was free. */
function slide(enemy: Enemy, heading: Point, tiles: number): boolean {
  const { x, y, cell, field } = enemy;
  let moved = 0;
  for (let steps = 1; moved < tiles; steps++) {
    const next = Math.min(tiles, steps * STEP);
    const reached = field.cells.find(Math.round(y + heading.y * next), Math.round(x + heading.x * next));
    if (reached !== cell && !isOpen(reached)) break;
    moved = next;
  }
  if (moved === 0) return false;
  release(enemy);
  place(enemy, x + heading.x * moved, y + heading.y * moved);
  resumeRoute(enemy);
  return true;
}

function unbalance(enemy: Enemy, ticks: number): void {
  enemy.windingUp = false;
  enemy.standTicks = 0;
  applyBuff(enemy, OFF_BALANCE, secondsOf(ticks));
}
