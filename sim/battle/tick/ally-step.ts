import type { AttackDef } from '../combat/attack-def.ts';
import { performAttack } from '../combat/attacks.ts';
import type { Field } from '../field.ts';
import { DISARMED, STUNNED } from '../units/flags.ts';
import { castBeforeAttack, countAttack, stepSkill } from '../units/skills.ts';
import { alliesIn, hasTarget, pickEnemies, pickInjured } from '../combat/targeting.ts';
import type { Ally, Unit } from '../units/unit.ts';

/** Each ally in turn: skill, cooldown, attack. */
export function stepAllies({ allies }: Field): void {
  for (let index = 0, count = allies.length; index < count; index++) {
    const ally = allies[index] as Ally;
    if (ally.alive && ally.skill) stepSkill(ally, ally.skill);
    if (!ally.alive || ally.flags & STUNNED) continue;
    if (ally.cooldown > 0) ally.cooldown--;
    if (ally.cooldown === 0) stepAttack(ally);
  }
}

/** The attack that an ally would make now, if it may. */
export function currentAttack({ attack, flags, blocking, alive }: Ally): AttackDef | null {
  if (!attack || !alive || flags & (DISARMED | STUNNED)) return null;
  return (blocking.length > 0 && attack.whileBlocking) || attack;
}

function stepAttack(ally: Ally): void {
  const planned = currentAttack(ally);
  if (!planned) return;
  if (!hasTarget(ally, planned, ally.rangeCells)) return storeAttack(ally, planned);

  if (ally.skill) castBeforeAttack(ally, ally.skill);
  const attack = currentAttack(ally);
  if (!attack) return;
  const fromSkill = ally.skill?.active === true;
  const volleys = 1 + ally.storedAttacks;
  const { arrivals } = ally;
  if (!performAttack(ally, attack, pickTargets(ally, attack), fromSkill, volleys)) return;
  // It fell to the answer to its own attack, and has come back afresh.
  if (ally.arrivals !== arrivals) return;
  ally.storedAttacks = 0;
  ally.cooldown = ally.intervalTicks;
  if (ally.skill && ally.alive) countAttack(ally, ally.skill, fromSkill);
}

/** Storing takes an interval, but a target that arrives meanwhile is attacked at once. */
function storeAttack(ally: Ally, { stores }: AttackDef): void {
  if (ally.storedAttacks >= stores) return;
  const idleSince = Math.max(ally.lastAttackTick, ally.deployedAt);
  ally.storedAttacks = Math.min(stores, Math.floor((ally.field.tick - idleSince) / ally.intervalTicks));
}

function pickTargets(ally: Ally, attack: AttackDef): Unit[] {
  const { targets } = attack;
  const count = targets === 'all' ? Infinity : targets === 'blocked' ? Math.max(1, ally.blockCount) : targets;
  return attack.type === 'heal'
    ? pickInjured(ally, alliesIn(ally.rangeCells), count)
    : pickEnemies(ally, ally.rangeCells, attack, attack.priority, count);
}
