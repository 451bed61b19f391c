import type { AttackDef } from './attack-def.ts';
import { distanceSquared, type Point } from '../movement/cells.ts';
import { resolveHit } from './damage.ts';
import { PROJECTILE_SPEEDS, type Delivery } from '../output/frames.ts';
import { heal } from './healing.ts';
import { isWithin } from './hit-box.ts';
import { Hit } from './hit.ts';
import { emit, isHeard } from '../tick/hooks.ts';
import { launch } from './projectiles.ts';
import { isExposed, isSelectable, pickInjured, within } from './targeting.ts';
import type { Unit } from '../units/unit.ts';

const INSTANT_REACH = 0.75;

/** One attack. All its damage carries the same strike. */
export interface Strike {
  readonly id: number;
  readonly attacker: Unit;
  readonly attackerArrivals: number;
  readonly attack: AttackDef;
  readonly fromSkill: boolean;
  hits: number;
}

/** False if a hook called it off. */
export function performAttack(
  attacker: Unit,
  attack: AttackDef,
  targets: Unit[],
  fromSkill = false,
  volleys = 1,
): boolean {
  const { field } = attacker;
  const target = targets[0];
  if (!target) return false;
  const strike: Strike = {
    id: ++field.strikeCount,
    attacker,
    attackerArrivals: attacker.arrivals,
    attack,
    fromSkill,
    hits: attack.hits * volleys,
  };
  if (!isHeard('beforeAttack', attacker, target) && !isHeard('attack', attacker, target)) {
    deliver(strike, targets);
    return true;
  }
  const signal = { source: attacker, target, targetArrivals: target.arrivals, targets, strike };
  if (!emit(field, 'beforeAttack', signal)) return false;
  deliver(strike, signal.targets);
  emit(field, 'attack', signal);
  return true;
}

function deliver(strike: Strike, targets: readonly Unit[]): void {
  const { attacker } = strike;
  attacker.lastAttackTick = attacker.field.tick;
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index] as Unit;
    const delivery = deliveryTo(target, strike);
    attacker.field.visuals?.push(['atk', attacker.id, target.id, delivery]);
    if (isProjectile(delivery)) launch(strike, target, PROJECTILE_SPEEDS[delivery]);
    else land(strike, target, target);
  }
}

/** An attack arrives at a point, where its target may no longer be. */
export function land(strike: Strike, target: Unit | null, point: Point): void {
  const { splash, chain } = strike.attack;
  if (splash) burst(strike, splash, target, point);
  else if (target) affect(strike, target, 1, 'attack');
  if (chain && target) jump(strike, chain, target);
}

function burst(
  strike: Strike,
  { radius, share }: NonNullable<AttackDef['splash']>,
  target: Unit | null,
  point: Point,
): void {
  const { attacker, attack } = strike;
  const caught = splashed(strike, point, radius);
  if (target) affect(strike, target, 1, 'attack');
  const type = attack.type === 'heal' ? undefined : attack.type;
  attacker.field.visuals?.push(['fx', 'burst', point.x, point.y, { radius, type }]);
  for (const unit of caught) if (unit !== target) affect(strike, unit, share, 'splash');
  if (!attacker.field.heard.splashed) return;
  emit(attacker.field, 'splashed', { source: attacker, target, strike, x: point.x, y: point.y, radius });
}

function affect(strike: Strike, target: Unit, share: number, origin: 'attack' | 'splash'): void {
  const { attacker, attack } = strike;
  const { arrivals } = target;
  for (let count = 0; count < strike.hits && target.arrivals === arrivals; count++) {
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

function jump(strike: Strike, chain: NonNullable<AttackDef['chain']>, first: Unit): void {
  const { attacker, attack } = strike;
  // At its full size at once: a list that grows takes far more room.
  const reached = new Array<Unit>(chain.targets).fill(first);
  let last = first;
  for (let count = 1, share = chain.share; count < chain.targets; count++, share *= chain.share) {
    const next = (attack.type === 'heal' ? nextPatient : nextFoe)(strike, reached, last, chain.radius);
    if (!next) return;
    attacker.field.visuals?.push(['atk', last.id, next.id, attack.delivery]);
    affect(strike, next, share, 'attack');
    reached[count] = next;
    last = next;
  }
}

function nextPatient({ attacker }: Strike, reached: Unit[], last: Unit, radius: number): Unit | undefined {
  const fresh = within(attacker.field.allies, last, radius).filter((ally) => !reached.includes(ally));
  return pickInjured(attacker, fresh, 1)[0];
}

function nextFoe(strike: Strike, reached: Unit[], last: Unit, radius: number): Unit | undefined {
  let nearest: Unit | undefined;
  const foes = foesOf(strike);
  for (let index = 0; index < foes.length; index++) {
    const foe = foes[index] as Unit;
    if (!isWithin(foe, last, radius) || !canReach(strike, foe) || reached.includes(foe)) continue;
    if (!nearest || distanceSquared(foe, last) < distanceSquared(nearest, last)) nearest = foe;
  }
  return nearest;
}

/** Unlike a radius, a splash measures to a huge enemy's position. */
export function splashed(strike: Strike, point: Point, radius: number): Unit[] {
  const caught: Unit[] = [];
  const foes = foesOf(strike);
  for (let index = 0; index < foes.length; index++) {
    const foe = foes[index] as Unit;
    if (distanceSquared(foe, point) <= radius * radius && canReach(strike, foe)) caught.push(foe);
  }
  return caught;
}

const foesOf = ({ attacker: { isAlly, field } }: Strike): readonly Unit[] =>
  isAlly ? field.enemies : field.allies;

const canReach = ({ attack }: Strike, foe: Unit): boolean =>
  foe.isAlly ? isExposed(foe) : isSelectable(foe, attack);

function deliveryTo(target: Unit, { attacker, attack: { delivery } }: Strike): Delivery {
  const pointBlank =
    delivery === 'enemy' && distanceSquared(attacker, target) <= INSTANT_REACH * INSTANT_REACH;
  return pointBlank ? 'melee' : delivery;
}

function isProjectile(delivery: Delivery): delivery is keyof typeof PROJECTILE_SPEEDS {
  return delivery in PROJECTILE_SPEEDS;
}
