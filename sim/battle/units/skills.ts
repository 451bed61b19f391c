import { currentAttack } from '../tick/ally-step.ts';
import { changeAttack, type AttackDef } from '../combat/attack-def.ts';
import { applyBuff, removeKey } from './buffs.ts';
import type { Cell } from '../movement/cells.ts';
import { SILENCED, SP_LOCKED, STUNNED } from './flags.ts';
import { emit } from '../tick/hooks.ts';
import type { Origin } from '../output/buff-origins.ts';
import { unitScope } from '../tick/scope.ts';
import type { SkillDef } from './skill-def.ts';
import { TICKS_PER_SECOND } from '../spec.ts';
import { deriveRange } from './stats.ts';
import { ANY_HEIGHT, hasEnemyIn, hasTarget, isCompanion } from '../combat/targeting.ts';
import { EPSILON, ticksFor } from '../tick/time.ts';
import { schedule } from '../tick/timers.ts';
import { hpRatio, type Ally } from './unit.ts';

const MANUAL_WAIT_TICKS = ticksFor(3);
const PASSIVE_SHOW_SECONDS = 0.5;

/** An ally's skill in a battle. */
export class Skill {
  readonly def: SkillDef;
  /** The unit's attack while the skill is active. */
  attack: AttackDef | null = null;
  /** The tiles that its trigger watches, if they are not the unit's initial range. */
  watched: readonly Cell[] = [];
  /** While it runs, no SP arrives. */
  readonly sustained: boolean;
  active = false;
  /** True only during `skillEnd`, when its stats and effects still hold. */
  ending = false;
  casts = 0;
  sp = 0;
  charges = 0;
  ticksLeft = 0;
  castAt = -Infinity;
  ammoLeft = 0;
  /** All the rounds of this cast, refills included. */
  magazine = 0;
  readyAt = 0;

  constructor(def: SkillDef) {
    this.def = def;
    this.sustained = def.kind !== 'instant' && def.kind !== 'nextAttack';
  }
}

export function learnSkill(ally: Ally, def: SkillDef): void {
  ally.skill = new Skill(def);
  setAttack(ally, ally.kit.attack);
}

export function installSkill(ally: Ally): void {
  const { skill, field } = ally;
  if (!skill) return;
  field.origins?.enter(originOf(ally, skill));
  for (const effect of skill.def.effects) effect.install({ ...unitScope(ally), inSkill: true });
  field.origins?.leave();
}

/** A summon's skill has no name of its own. */
function originOf(holder: Ally, { def }: Skill): Origin {
  return holder.role.kind === 'operator'
    ? { kind: 'skill', id: def.id, holder }
    : { kind: 'summon', id: holder.defId, holder };
}

/** Gives an ally another attack of its own, on which its skill's changes are made. */
export function setAttack(ally: Ally, attack: AttackDef | null): void {
  const { skill } = ally;
  ally.kit.attack = attack;
  if (skill)
    skill.attack = skill.def.attack === 'none' || !attack ? null : changeAttack(attack, skill.def.attack);
  ally.attack = skill?.active ? skill.attack : attack;
}

/** The rounds that its ammo skill starts with. */
export function magazineOf({ skill, totals }: Ally): number {
  return Math.floor(((skill?.def.ammo ?? 0) + totals.ammo) * totals.ammoTimes + EPSILON);
}

/** Only a running ammo skill takes them. */
export function addAmmo({ skill }: Ally, rounds: number): void {
  if (!skill?.active || skill.def.kind !== 'ammo') return;
  skill.ammoLeft += rounds;
  skill.magazine += rounds;
}

export const usesSp = ({ kind }: SkillDef): boolean => kind !== 'passive' && kind !== 'onDeploy';

export function spCostOf({ totals }: Ally, { def }: Skill): number {
  return Math.max(1, Math.floor(def.spCost * totals.spCostTimes + totals.spCost + EPSILON));
}

export const totalSpOf = (ally: Ally, skill: Skill): number =>
  skill.charges * spCostOf(ally, skill) + skill.sp;

/** Splits SP into charges and the rest. It stops at full charges. */
export function setTotalSp(ally: Ally, skill: Skill, total: number): void {
  skill.charges = 0;
  skill.sp = 0;
  storeSp(ally, skill, Math.max(0, total));
}

/** Sets the SP that an ally brings from elsewhere. */
export function restoreSp(ally: Ally, total: number): void {
  if (ally.skill && usesSp(ally.skill.def)) setTotalSp(ally, ally.skill, total);
}

export const heldSp = (ally: Ally): number => (ally.skill && ally.alive ? totalSpOf(ally, ally.skill) : 0);

function takesSp({ alive, flags }: Ally, skill: Skill): boolean {
  if (!alive || skill.charges >= skill.def.charges) return false;
  return !(flags & SP_LOCKED || (skill.active && skill.sustained)) && usesSp(skill.def);
}

export function gainSp(ally: Ally, amount: number): void {
  const { skill, field } = ally;
  if (!skill || !takesSp(ally, skill)) return;
  const signal = { source: null, target: ally, amount };
  if (emit(field, 'spGain', signal)) storeSp(ally, skill, signal.amount);
}

/** It runs every tick, so it allocates nothing unless someone listens. */
function gainTimeSp(ally: Ally, skill: Skill): void {
  if (!takesSp(ally, skill)) return;
  const amount = Math.max(0, 1 + ally.totals.spRate) / TICKS_PER_SECOND;
  if (ally.field.heard.spGain) return gainSp(ally, amount);
  skill.sp += amount;
  bankCharges(ally, skill);
}

export function drainSp(ally: Ally, amount: number): void {
  if (ally.skill) setTotalSp(ally, ally.skill, totalSpOf(ally, ally.skill) - amount);
}

function storeSp(ally: Ally, skill: Skill, amount: number): void {
  skill.sp += amount;
  bankCharges(ally, skill);
}

function bankCharges(ally: Ally, skill: Skill): void {
  const cost = spCostOf(ally, skill);
  while (skill.sp >= cost - EPSILON && skill.charges < skill.def.charges) {
    skill.charges++;
    skill.sp = skill.charges < skill.def.charges ? Math.max(0, skill.sp - cost) : 0;
  }
}

/** Readies a skill as its unit deploys. */
export function resetSkill(ally: Ally, skill: Skill, initial: boolean): void {
  const { def } = skill;
  skill.readyAt = initial && def.manual ? ally.field.tick + MANUAL_WAIT_TICKS : 0;
  if (usesSp(def)) return setTotalSp(ally, skill, def.initialSp);
  startSkill(ally, skill);
  if (def.kind === 'passive' && ally.field.visuals) {
    schedule(ally.field, PASSIVE_SHOW_SECONDS, () => ally.field.visuals?.push(['skill', ally.id, 0]));
  }
}

/** Countdown, time SP, trigger. */
export function stepSkill(ally: Ally, skill: Skill): void {
  if (skill.active && --skill.ticksLeft <= 0) endSkill(ally, skill);
  if (skill.def.spFrom === 'time') gainTimeSp(ally, skill);
  if (canCast(ally, skill) && isTriggered(ally, skill)) cast(ally, skill);
}

export function castBeforeAttack(ally: Ally, skill: Skill): void {
  if (
    skill.def.trigger.on === 'attack' &&
    canCast(ally, skill) &&
    findsTarget(ally, skill, ally.initialCells)
  ) {
    cast(ally, skill);
  }
}

export function countAttack(ally: Ally, skill: Skill, fromSkill: boolean): void {
  const { kind, spFrom } = skill.def;
  if (!fromSkill) {
    if (spFrom === 'attack') gainSp(ally, 1);
  } else if (kind === 'nextAttack') {
    endSkill(ally, skill);
  } else if (kind === 'ammo' && skill.active) {
    skill.ammoLeft--;
    emit(ally.field, 'ammoUsed', { source: ally, target: null });
    if (skill.ammoLeft <= 0) endSkill(ally, skill);
  }
}

export function answerHurt(ally: Ally): void {
  const { skill } = ally;
  if (!skill) return;
  if (skill.def.spFrom === 'hurt') gainSp(ally, 1);
  if (skill.def.trigger.on === 'hurt' && canCast(ally, skill)) cast(ally, skill);
}

export function canCast(ally: Ally, skill: Skill): boolean {
  if (skill.charges === 0 || skill.active || skill.ending) return false;
  return ally.alive && ally.field.tick >= skill.readyAt && !(ally.flags & (STUNNED | SILENCED));
}

export function cast(ally: Ally, skill: Skill): void {
  const { kind, manual } = skill.def;
  skill.charges--;
  skill.readyAt =
    ally.field.tick + Math.max(manual ? MANUAL_WAIT_TICKS : 0, kind === 'instant' ? ally.intervalTicks : 0);
  startSkill(ally, skill);
  if (kind === 'instant') endSkill(ally, skill);
}

export function endSkill(ally: Ally, skill: Skill): void {
  if (!skill.active) return;
  skill.active = false;
  skill.ending = true;
  emit(ally.field, 'skillEnd', { source: ally, target: null });
  skill.ending = false;
  ally.attack = ally.kit.attack;
  removeKey(ally, skill);
  if (skill.def.range) deriveRange(ally);
  ally.field.visuals?.push(['skill', ally.id, 0]);
}

function startSkill(ally: Ally, skill: Skill): void {
  const { def } = skill;
  skill.active = true;
  skill.casts++;
  skill.ticksLeft = ticksFor(def.seconds);
  skill.castAt = ally.field.tick;
  ally.attack = skill.attack;
  ally.field.origins?.enter(originOf(ally, skill));
  applyBuff(ally, { key: skill, mods: def.mods });
  ally.field.origins?.leave();
  skill.ammoLeft = skill.magazine = magazineOf(ally);
  if (def.range) deriveRange(ally);
  ally.field.visuals?.push(['skill', ally.id, 1]);
  emit(ally.field, 'skillStart', { source: ally, target: null });
}

function isTriggered(ally: Ally, skill: Skill): boolean {
  const { trigger } = skill.def;
  switch (trigger.on) {
    case 'attack':
      return !ally.kit.attack && findsTarget(ally, skill, ally.initialCells);
    case 'search':
      return findsTarget(ally, skill, ally.initialCells);
    case 'activeRange':
      return findsTarget(ally, skill, skill.watched);
    case 'area':
      for (const cell of skill.watched) for (const enemy of cell.enemies) if (!enemy.hidden) return true;
      return false;
    case 'areaTarget':
      return hasEnemyIn(skill.watched, ANY_HEIGHT);
    case 'anywhere':
      return hasEnemyIn(ally.field.cells.all, ANY_HEIGHT);
    case 'woundedAlly':
      for (const { occupant } of skill.watched) {
        if (occupant && isCompanion(occupant) && hpRatio(occupant) <= trigger.hpRatio) return true;
      }
      return false;
    case 'full':
      return true;
    case 'hurt':
    case 'never':
      return false;
  }
}

function findsTarget(ally: Ally, skill: Skill, cells: readonly Cell[]): boolean {
  const attack = currentAttack(ally) ?? skill.attack;
  return attack ? hasTarget(ally, attack, cells) : hasEnemyIn(cells, ANY_HEIGHT);
}
