import type { AttackDef } from './attack-def.ts';
import { distanceSquared } from './cells.ts';
import { resolveHit } from './damage.ts';
import { PROJECTILE_SPEEDS, type Delivery } from './frames.ts';
import { heal } from './healing.ts';
import { Hit } from './hit.ts';
import { emit } from './hooks.ts';
import { launch } from './projectiles.ts';
import { firstBy, isExposed, isSelectable, pickInjured, within } from './targeting.ts';
import type { Unit } from './unit.ts';

const INSTANT_REACH = 0.75;

/** One attack. All its damage carries the same strike. */
export interface Strike {
  readonly id: number;
  readonly attacker: Unit;
  readonly attack: AttackDef;
  readonly fromSkill: boolean;
  hits: number;
}

/** False if a hook called it off. */
export function performAttack(
  attacker: Unit,
  attack: AttackDef,
  targets: Unit[],
  { fromSkill = false, volleys = 1 } = {},
): boolean {
  const { field } = attacker;
  const [target] = targets;
  if (!target) return false;
  const strike: Strike = {
    id: ++field.strikeCount,
    attacker,
    attack,
    fromSkill,
    hits: attack.hits * volleys,
  };
  const signal = { source: attacker, target, targets, strike };
  if (!emit(field, 'beforeAttack', signal)) return false;

  attacker.lastAttackTick = field.tick;
  for (const each of signal.targets) {
    const delivery = deliveryTo(each, strike);
    field.visuals?.push(['atk', attacker.id, each.id, delivery]);
    if (isProjectile(delivery)) launch(strike, each, PROJECTILE_SPEEDS[delivery]);
    else land(strike, each, each);
  }
  emit(field, 'attack', signal);
  return true;
}

/** An attack arrives at a point, where its target may no longer be. */
export function land(strike: Strike, target: Unit | null, point: { x: number; y: number }): void {
  const { attacker, attack } = strike;
  const { splash, chain } = attack;
  const bystanders = splash ? splashed(strike, point, splash.radius).filter((unit) => unit !== target) : [];
  if (target) affect(strike, target, 1, 'attack');
  if (splash) {
    const type = attack.type === 'heal' ? undefined : attack.type;
    attacker.field.visuals?.push(['fx', 'burst', point.x, point.y, { radius: splash.radius, type }]);
    for (const bystander of bystanders) affect(strike, bystander, splash.share, 'splash');
    emit(attacker.field, 'splashed', {
      source: attacker,
      target,
      strike,
      x: point.x,
      y: point.y,
      radius: splash.radius,
    });
  }
  if (chain && target) jump(strike, chain, [target], chain.share);
}

function affect(strike: Strike, target: Unit, share: number, origin: 'attack' | 'splash'): void {
  const { attacker, attack } = strike;
  for (let count = 0; count < strike.hits; count++) {
    const amount = (attacker.atk * attack.atkPct * share) / 100;
    if (attack.type === 'heal') {
      heal(attacker, target, amount);
    } else {
      const hit = new Hit(attacker, target, amount, attack.type, origin);
      hit.strike = strike;
      resolveHit(hit);
    }
  }
}

function jump(strike: Strike, chain: NonNullable<AttackDef['chain']>, reached: Unit[], share: number): void {
  const last = reached.at(-1);
  if (!last || reached.length >= chain.targets) return;
  const { attacker, attack } = strike;
  const fresh = (unit: Unit): boolean => !reached.includes(unit);
  const [next] =
    attack.type === 'heal'
      ? pickInjured(attacker, within(attacker.field.allies, last, chain.radius).filter(fresh), 1)
      : firstBy(
          foesAround(strike, last, chain.radius).filter(fresh),
          1,
          (a, b) => distanceSquared(a, last) - distanceSquared(b, last),
        );
  if (!next) return;
  attacker.field.visuals?.push(['atk', last.id, next.id, attack.delivery]);
  affect(strike, next, share, 'attack');
  jump(strike, chain, [...reached, next], share * chain.share);
}

/** Unlike a radius, a splash measures to a huge enemy's position. */
export function splashed(strike: Strike, point: { x: number; y: number }, radius: number): Unit[] {
  return foesAround(strike, point, radius).filter((unit) => distanceSquared(unit, point) <= radius * radius);
}

function foesAround({ attacker, attack }: Strike, point: { x: number; y: number }, radius: number): Unit[] {
  const { field } = attacker;
  return attacker.isAlly
    ? within(field.enemies, point, radius).filter((enemy) => isSelectable(enemy, attack))
    : within(field.allies, point, radius).filter(isExposed);
}

function deliveryTo(target: Unit, { attacker, attack: { delivery } }: Strike): Delivery {
  const pointBlank =
    delivery === 'enemy' && distanceSquared(attacker, target) <= INSTANT_REACH * INSTANT_REACH;
  return pointBlank ? 'melee' : delivery;
}

function isProjectile(delivery: Delivery): delivery is keyof typeof PROJECTILE_SPEEDS {
  return delivery in PROJECTILE_SPEEDS;
}
