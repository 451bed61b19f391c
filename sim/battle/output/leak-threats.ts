// The enemies that will soon reach a goal if nothing changes. Only the board reads this.
import type { Field } from '../field.ts';
import type { Cell } from '../movement/cells.ts';
import { crossedCells } from '../movement/pathing.ts';
import { secondsOf } from '../tick/time.ts';
import { FEARED, LURED, UNBLOCKABLE } from '../units/flags.ts';
import type { Ally, Enemy } from '../units/unit.ts';
import type { Snapshot } from './frames.ts';

const NEAR_TILES = 3;
const MOST_THREATS = 6;

const tilesLeft = ({ legLeft, routeBeyond }: Enemy): number => legLeft + routeBeyond;
const ticksLeft = (enemy: Enemy): number => enemy.waitTicks + tilesLeft(enemy) / enemy.tilesPerTick;

function isClosingIn(enemy: Enemy): boolean {
  const { alive, hidden, blocker, flags, tilesPerTick, route, field } = enemy;
  if (!alive || hidden || blocker || flags & (FEARED | LURED) || tilesPerTick === 0) return false;
  if (!route.end || tilesLeft(enemy) > NEAR_TILES) return false;
  return field.cells.at(route.end.row, route.end.col).kind !== 'portalIn';
}

/** It builds no flow, so that looking at a battle leaves it as it was. */
function cellsAhead({ field, cell, destinationX, destinationY }: Enemy): Cell[] {
  const flow = field.flows.get(field.cells.under(destinationX, destinationY));
  const ahead: Cell[] = [];
  for (let from = cell, next = flow?.get(from)?.next; next && next !== from; next = flow?.get(from)?.next) {
    ahead.push(...crossedCells(field.cells, from, next));
    from = next;
  }
  return ahead;
}

/** Soonest first. One that an ally on its way has room to block is none. */
export function leakThreats({ enemies }: Field): NonNullable<Snapshot['leaking']> {
  const promised = new Map<Ally, number>();
  const willBeBlocked = (enemy: Enemy): boolean => {
    if (enemy.inAir || enemy.flags & UNBLOCKABLE) return false;
    for (const { occupant } of cellsAhead(enemy)) {
      if (!occupant?.alive || !occupant.vacant) continue;
      const load = (promised.get(occupant) ?? occupant.blockLoad) + enemy.blockWeight;
      if (load > occupant.blockCount) continue;
      promised.set(occupant, load);
      return true;
    }
    return false;
  };
  return enemies
    .filter(isClosingIn)
    .sort((a, b) => ticksLeft(a) - ticksLeft(b))
    .filter((enemy) => !willBeBlocked(enemy))
    .slice(0, MOST_THREATS)
    .map((enemy) => [enemy.id, Math.round(10 * secondsOf(ticksLeft(enemy))) / 10]);
}
