import { removeBuff, setStacks } from '../units/buffs.ts';
import { defeat } from '../units/removal.ts';
import { ASLEEP, INVULNERABLE, SHIELDED } from '../units/flags.ts';
import type { DamageType } from '../output/frames.ts';
import { Hit, type HitOrigin } from './hit.ts';
import { emit, isOutdated } from '../tick/hooks.ts';
import type { Totals } from '../units/modifiers.ts';
import { answerHurt } from '../units/skills.ts';
import { operatorBehind, type Unit } from '../units/unit.ts';

const MIN_SHARE = 0.05;
const LEADER_HIT_CAP = 300_000;

export function dealDamage(
  source: Unit | null,
  target: Unit,
  amount: number,
  type: DamageType,
  origin: HitOrigin,
): void {
  resolveHit(new Hit(source, target, amount, type, origin));
}

/** Damage that uses nobody's stats, though `credit` gets the kill. */
export function dealSourceless(
  credit: Unit | null,
  target: Unit,
  amount: number,
  type: DamageType,
  origin: HitOrigin,
): void {
  const hit = new Hit(null, target, amount, type, origin);
  hit.credit = credit;
  resolveHit(hit);
}

export function canBeHurt(target: Unit, hitsSleepers = false): boolean {
  if (!target.alive || (!target.isAlly && target.hidden)) return false;
  return !(target.flags & (hitsSleepers ? INVULNERABLE : INVULNERABLE | ASLEEP));
}

export function resolveHit(hit: Hit): void {
  const { target } = hit;
  const { field } = target;
  if (!canBeHurt(target, hit.strike?.attack.hitsSleepers)) return;
  if (!emit(field, 'hit', hit) || !target.alive || isOutdated(hit) || dodges(hit)) return;

  const landed = !target.isAlly && target.record.hitCount ? 1 : damageOf(hit);
  if (exceedsCap(target, landed)) return;
  const raw = hit.amount;
  hit.amount = target.flags & SHIELDED ? absorb(target, landed, hit.type) : landed;
  if (hit.amount > 0 && !emit(field, 'hpDamage', hit)) hit.amount = 0;
  hit.cancelled = false;
  if (!target.alive || isOutdated(hit)) return;

  field.meter?.add(target, 'blocked', raw - hit.amount);
  lowerHp(hit);
  hit.amount = landed;
  emit(field, 'damaged', hit);
  if (target.isAlly && target.hp > 0 && !isOutdated(hit)) answerHurt(target);
  if (target.hp <= 0) defeat(target, hit.credit);
}

/** HP loss passes shields, dodges and multipliers. Physical loss is lowered by DEF. */
export function loseHp(
  credit: Unit | null,
  target: Unit,
  amount: number,
  type: 'true' | 'physical' = 'true',
): void {
  const hit = new Hit(null, target, amount, type, 'loss');
  hit.credit = credit;
  hit.amount = mitigate(hit);
  if (!target.alive || exceedsCap(target, hit.amount)) return;
  lowerHp(hit);
  emit(target.field, 'damaged', hit);
  if (target.hp <= 0) defeat(target, credit);
}

/** What a hit would do after mitigation and multipliers. */
export const damageOf = (hit: Hit): number => mitigate(hit) * multiplierOf(hit);

function dodges(hit: Hit): boolean {
  const { target, type } = hit;
  const chance = 1 - target.totals.hitChance * hit.hitChance;
  if (chance <= 0 || (type !== 'physical' && type !== 'arts') || target.field.random.draw() >= chance)
    return false;
  target.field.visuals?.push(['fx', 'dodge', target.x, target.y, { id: target.id }]);
  emit(target.field, 'dodge', hit);
  return true;
}

export function mitigate({ amount, type, source, target }: Hit): number {
  const pierce = source?.totals;
  let left = amount;
  if (type === 'physical') {
    left -= pierced(target.def, pierce?.ignoreDefPct ?? 0, pierce?.ignoreDef ?? 0);
  } else if (type === 'arts') {
    left *= 1 - pierced(target.res, pierce?.ignoreResPct ?? 0, pierce?.ignoreRes ?? 0) / 100;
  } else if (type === 'elemental') {
    left *= 1 - target.totals.elementalResPct / 100;
  }
  return Math.max(left, amount * MIN_SHARE);
}

function pierced(defence: number, percent: number, flat: number): number {
  return Math.max(0, defence * (1 - percent / 100) - flat);
}

function multiplierOf({ source, target, type, factor }: Hit): number {
  return (source ? source.totals.dealt : 1) * takenMultiplier(target.totals, type) * factor;
}

function takenMultiplier(totals: Totals, type: DamageType): number {
  switch (type) {
    case 'physical':
      return totals.taken * totals.physicalTaken;
    case 'arts':
      return totals.taken * totals.artsTaken;
    case 'true':
      return totals.taken;
    case 'elemental':
      return totals.elementalTaken;
  }
}

function exceedsCap(target: Unit, amount: number): boolean {
  if (target.isAlly || !target.pooled || Math.ceil(amount) < LEADER_HIT_CAP) return false;
  target.field.visuals?.push(['fx', 'hitCap', target.x, target.y, { id: target.id }]);
  return true;
}

/** What is left of a hit after shields. */
function absorb(target: Unit, amount: number, type: DamageType): number {
  const charge = target.buffs.find((buff) => buff.def.shield === 'hit');
  if (charge) {
    setStacks(target, charge, charge.stacks - 1);
    return 0;
  }
  let left = amount;
  for (const buff of target.buffs) {
    const { shield } = buff.def;
    if (typeof shield !== 'object' || (shield.only ?? type) !== type) continue;
    const absorbed = Math.min(left, buff.shieldLeft);
    left -= absorbed;
    buff.shieldLeft -= absorbed;
    if (buff.shieldLeft <= 0) removeBuff(target, buff);
  }
  return left;
}

function lowerHp(hit: Hit): void {
  const { target, amount, type, credit } = hit;
  if (amount <= 0) return;
  const { field } = target;
  const pool = !target.isAlly && target.pooled ? field.pool : null;
  const before = pool ? pool.hp : target.hp;
  target.hp = Math.max(0, before - amount);
  if (pool) pool.hp = target.hp = target.hp < 1 ? 0 : target.hp;
  if (!target.isAlly) field.woundedEnemies = null;
  const removed = before - target.hp;
  field.visuals?.push(['dmg', target.id, amount, type]);
  field.meter?.hurt(hit, removed);

  if (target.isAlly) {
    target.tally.taken += removed;
  } else if (credit?.isAlly && credit.player) {
    operatorBehind(credit).tally.dealt += removed;
    credit.player.tally.damageDealt += removed;
    if (pool) credit.player.tally.bossDamage += removed;
  }
  if (target.hp <= 0 && !emit(field, 'fatal', { source: credit, target, excess: amount - before })) {
    field.visuals?.push(['fx', 'save', target.x, target.y, { id: target.id }]);
  }
}
