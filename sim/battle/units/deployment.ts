import { indexAllies, release } from '../movement/blocking.ts';
import type { Cell } from '../movement/cells.ts';
import { withdraw } from './removal.ts';
import type { Field, Player } from '../field.ts';
import { emit } from '../tick/hooks.ts';
import { heldSp, resetSkill, restoreSp } from './skills.ts';
import { unitInfo } from '../output/snapshot.ts';
import { TICKS_PER_SECOND } from '../spec.ts';
import { deriveRange, deriveStats } from './stats.ts';
import { EPSILON } from '../tick/time.ts';
import type { Ally } from './unit.ts';

/** Makes a new ally known to its field. It is not yet deployed. */
export function enlist(ally: Ally): Ally {
  const { field } = ally;
  field.units.push(ally);
  field.allies.push(ally);
  if (!ally.flies) ally.cell.occupant = ally;
  deriveStats(ally);
  return ally;
}

/** Brings an ally onto its tile with full HP, initial SP and a ready attack. */
export function deploy(ally: Ally, initial = false): void {
  const { field } = ally;
  ally.alive = true;
  ally.arrivals++;
  ally.deployRank = ++field.deployCount;
  ally.deployedAt = field.tick;
  ally.returnsAt = Infinity;
  ally.hp = ally.maxHp;
  ally.gauges = null;
  ally.terrain = null;
  ally.wind = 0;
  ally.cooldown = 0;
  ally.storedAttacks = 0;
  if (ally.flies) field.flyingAllies++;
  deriveRange(ally);
  // The opening deployment is indexed once, when all stand.
  if (!initial) indexAllies(field);

  if (ally.arrivals === 1) field.visuals?.push(['spawn', unitInfo(ally)]);
  field.visuals?.push(['deploy', ally.id]);
  if (ally.skill) resetSkill(ally, ally.skill, initial);
  emit(field, 'deploy', { source: null, target: ally, initial });
}

/** Moves an ally, standing or down, to a free tile. */
export function relocate(ally: Ally, cell: Cell): void {
  for (const enemy of [...ally.blocking]) release(enemy);
  ally.cell.occupant = null;
  cell.occupant = ally;
  ally.cell = cell;
  ally.x = cell.col;
  ally.y = cell.row;
  deriveRange(ally);
  indexAllies(ally.field);
  if (ally.alive) ally.field.visuals?.push(['fx', 'blink', ally.x, ally.y, { id: ally.id }]);
}

/** A standing operator withdraws and deploys on a free tile, at once and for free. It keeps its SP. */
export function redeployAt(ally: Ally, cell: Cell): void {
  const sp = heldSp(ally);
  withdraw(ally, 'retreat');
  relocate(ally, cell);
  deploy(ally);
  restoreSp(ally, sp);
}

export function addDp(field: Field, player: Player, amount: number): void {
  player.dp = Math.max(0, Math.min(field.spec.flags.dpMax, player.dp + amount));
}

export const canPay = (player: Player, cost: number): boolean => player.dp >= cost - EPSILON;

export function stepDp({ players, spec: { flags } }: Field): void {
  for (let index = 0; index < players.length; index++) {
    const player = players[index] as Player;
    player.dp = Math.min(flags.dpMax, player.dp + flags.dpPerSec / TICKS_PER_SECOND);
  }
}

export function stepRedeploys(field: Field): void {
  const { allies } = field;
  for (let index = 0; index < allies.length; index++) {
    const ally = allies[index] as Ally;
    if (ally.returnsAt > field.tick) continue;
    const { role, player } = ally;
    if (role.kind !== 'operator' || !player || !canPay(player, role.stats.cost)) continue;
    addDp(field, player, -role.stats.cost);
    deploy(ally);
  }
}
