import type { SummonDef } from '../../content.ts';
import type { Dir } from '../../grid.ts';
import { applyBuff } from './buffs.ts';
import { isFree, lengthOf, type Cell } from '../movement/cells.ts';
import { withdraw } from './removal.ts';
import { deploy, enlist } from './deployment.ts';
import type { Field, Player } from '../field.ts';
import { HEAL_BANNED, INVULNERABLE, ISOLATED } from './flags.ts';
import { flowTo } from '../movement/walking.ts';
import { crossedCells, waypointsOf } from '../movement/pathing.ts';
import { unitScope } from '../tick/scope.ts';
import { installSkill, learnSkill } from './skills.ts';
import { ticksFor } from '../tick/time.ts';
import { schedule } from '../tick/timers.ts';
import { Ally } from './unit.ts';

export interface SummonOrder {
  def: SummonDef;
  player: Player;
  /** Null for a bond's summon. */
  owner: Ally | null;
  cell: Cell;
  dir?: Dir;
  /** The piece that it is, if it was placed. */
  uid?: number;
  seconds?: number;
  /** Past this many of its kind from one owner, the oldest leaves. */
  limit?: number;
  /** It is part of the opening deployment. */
  initial?: boolean;
}

export function summon(
  field: Field,
  {
    def,
    player,
    owner,
    cell,
    dir = owner?.dir ?? 'RIGHT',
    uid,
    seconds = def.seconds,
    limit = Infinity,
    initial = false,
  }: SummonOrder,
): Ally {
  const siblings = field.allies.filter(
    ({ alive, role }) => alive && role.kind === 'summon' && role.def === def && role.owner === owner,
  );
  if (siblings[0] && siblings.length >= limit) withdraw(siblings[0], 'retreat');

  const base = { ...def.stats, speed: 0, weight: 0, attackTime: def.attackTime };
  const kit = { defId: def.id, base, range: def.range, attack: def.attack };
  const ally = enlist(new Ally(field, { kind: 'summon', def, owner, uid }, kit, player, cell, dir));
  const flags = (def.flies ? ISOLATED : 0) | (def.countdown ? INVULNERABLE | HEAL_BANNED : 0);
  field.origins?.enter({ kind: 'summon', id: def.id, holder: ally });
  applyBuff(ally, { key: def, flags });
  if (def.skill) learnSkill(ally, def.skill);
  const scope = unitScope(ally);
  for (const effect of def.effects) effect.install(scope);
  field.origins?.leave();
  installSkill(ally);
  if (seconds !== undefined) {
    ally.expiresAt = field.tick + ticksFor(seconds);
    schedule(field, seconds, () => withdraw(ally, 'expired'));
  }
  deploy(ally, initial);
  return ally;
}

export const findSummonTile = (ally: Ally): Cell | undefined =>
  nearestOnPath(ally, ally.rangeCells.filter(isFree));

/** The nearest of some tiles to an ally, those that enemies walk first. */
export function nearestOnPath({ field, x, y }: Ally, cells: readonly Cell[]): Cell | undefined {
  const walked = new Set(
    field.routes.flatMap(({ start, end }) => (end ? cellsWalked(field, start, end) : [])),
  );
  const away = (cell: Cell): number => lengthOf(cell.col - x, cell.row - y);
  return cells.toSorted((a, b) => Number(walked.has(b)) - Number(walked.has(a)) || away(a) - away(b))[0];
}

function cellsWalked(field: Field, start: Pick<Cell, 'row' | 'col'>, end: Pick<Cell, 'row' | 'col'>): Cell[] {
  const { cells } = field;
  const destination = cells.at(end.row, end.col);
  const waypoints = waypointsOf(flowTo(field, destination), cells.at(start.row, start.col), destination);
  return waypoints.flatMap((to, index) => crossedCells(cells, waypoints[index - 1] ?? to, to));
}
