import type { SummonDef } from '../content.ts';
import { applyBuff } from './buffs.ts';
import { lengthOf, type Cell } from './cells.ts';
import { withdraw } from './departures.ts';
import { deploy, enlist } from './deployment.ts';
import type { Field, Player } from './field.ts';
import { HEAL_BANNED, INVULNERABLE, ISOLATED } from './flags.ts';
import { flowTo } from './movement.ts';
import { crossedCells, waypointsOf } from './pathing.ts';
import { unitScope } from './scope.ts';
import { ticksFor } from './time.ts';
import { schedule } from './timers.ts';
import { Ally } from './unit.ts';

export interface SummonOrder {
  def: SummonDef;
  player: Player;
  /** Null for a bond's summon. */
  owner: Ally | null;
  cell: Cell;
  seconds?: number;
  /** Past this many of its kind from one owner, the oldest leaves. */
  limit?: number;
}

export function summon(
  field: Field,
  { def, player, owner, cell, seconds, limit = Infinity }: SummonOrder,
): Ally {
  const siblings = field.allies.filter(
    ({ alive, role }) => alive && role.kind === 'summon' && role.def === def && role.owner === owner,
  );
  if (siblings[0] && siblings.length >= limit) withdraw(siblings[0], 'retreat');

  const base = { ...def.stats, speed: 0, weight: 0, attackTime: def.attackTime };
  const kit = { defId: def.id, base, range: def.range, attack: def.attack };
  const ally = enlist(
    new Ally(field, { kind: 'summon', def, owner }, kit, player, cell, owner?.dir ?? 'RIGHT'),
  );
  const flags = (def.flies ? ISOLATED : 0) | (def.countdown ? INVULNERABLE | HEAL_BANNED : 0);
  applyBuff(ally, { key: def, flags });
  const scope = unitScope(ally);
  for (const effect of def.effects) effect.install(scope);
  if (seconds !== undefined) {
    ally.expiresAt = field.tick + ticksFor(seconds);
    schedule(field, seconds, () => withdraw(ally, 'expired'));
  }
  deploy(ally);
  return ally;
}

/** The nearest free low tile in an ally's range, those that enemies walk first. */
export function findSummonTile({ field, rangeCells, x, y }: Ally): Cell | undefined {
  const walked = new Set(
    field.routes.flatMap(({ start, end }) => (end ? cellsWalked(field, start, end) : [])),
  );
  const away = (cell: Cell): number => lengthOf(cell.col - x, cell.row - y);
  return rangeCells
    .filter((cell) => cell.footing === 'ground' && !cell.occupant)
    .sort((a, b) => Number(walked.has(b)) - Number(walked.has(a)) || away(a) - away(b))[0];
}

function cellsWalked(field: Field, start: Pick<Cell, 'row' | 'col'>, end: Pick<Cell, 'row' | 'col'>): Cell[] {
  const { cells } = field;
  const destination = cells.at(end.row, end.col);
  const waypoints = waypointsOf(flowTo(field, destination), cells.at(start.row, start.col), destination);
  return waypoints.flatMap((to, index) => crossedCells(cells, waypoints[index - 1] ?? to, to));
}
