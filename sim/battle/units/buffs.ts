import { releaseUnholdable } from '../movement/blocking.ts';
import type { Field } from '../field.ts';
import { FEARED, LURED, SILENCED } from './flags.ts';
import type { DamageType } from '../output/frames.ts';
import {
  freshTotals,
  isFactor,
  NO_MODIFIERS,
  UNTOUCHED,
  type Modifiers,
  type Stat,
  type Totals,
} from './modifiers.ts';
import { resumeRoute } from '../movement/walking.ts';
import { deriveRange, deriveStats } from './stats.ts';
import type { StatusName } from './status-table.ts';
import { ticksFor } from '../tick/time.ts';
import type { Enemy, Unit } from './unit.ts';

/**
 * What applying a key again does. `extend`: the longer time wins. `stack`: one more stack and a new timer.
 * `independent`: each has its own timer. `strongest`: only the greatest `strength` acts.
 */
export type BuffMode = 'replace' | 'extend' | 'stack' | 'independent' | 'keep' | 'strongest';

/** What removes a buff early: any cleanse or dispel, a strong one, only a knock-out, or nothing. */
export type DispelClass = 'any' | 'strong' | 'knockOut' | 'never';

export interface BuffDef {
  /** A name shared by all sources, or any object that stands for one source. */
  key: string | object;
  mode?: BuffMode;
  maxStacks?: number;
  strength?: number;
  mods?: Modifiers;
  flags?: number;
  status?: StatusName;
  /** `knockOut` if absent. */
  dispel?: Exclude<DispelClass, 'never'>;
  /** The class `never`: it stays even when its unit leaves the field. */
  persistent?: boolean;
  /** A cleanse removes harmful buffs, and a dispel the others. */
  harmful?: boolean;
  /** Does nothing while its unit is silenced. */
  silenceable?: boolean;
  /** `hit` negates a whole hit for each stack. */
  shield?: 'hit' | { amount: number; only?: DamageType };
  pulse?: { seconds: number; run(unit: Unit, buff: Buff): void };
  onEnd?(unit: Unit): void;
}

export class Buff {
  readonly def: BuffDef;
  /** Copied from the definition, whose shape varies, for the loops over a unit's buffs. */
  readonly key: BuffDef['key'];
  readonly flags: number;
  readonly mods: Modifiers | undefined;
  readonly pulse: BuffDef['pulse'];
  /** On the field's buff clock. */
  endsAt = Infinity;
  pulsesAt = Infinity;
  stacks = 1;
  shieldLeft = 0;
  /** A stronger one of the same key acts in its place. */
  outdone = false;

  constructor(def: BuffDef, clock: number, endsAt: number) {
    this.def = def;
    this.key = def.key;
    this.flags = def.flags ?? 0;
    this.mods = def.mods;
    this.pulse = def.pulse;
    this.endsAt = endsAt;
    if (def.pulse) this.pulsesAt = clock + ticksFor(def.pulse.seconds);
    if (typeof def.shield === 'object') this.shieldLeft = def.shield.amount;
  }
}

export function findBuff(unit: Unit, key: BuffDef['key']): Buff | undefined {
  for (const buff of unit.buffs) if (buff.key === key && !buff.outdone) return buff;
  return undefined;
}

export function applyBuff(unit: Unit, def: BuffDef, seconds = Infinity): void {
  // It would wait on a fallen operator, and come back with it.
  if (!unit.alive && unit.arrivals > 0 && !def.persistent) return;
  const clock = unit.field.buffClock;
  const endsAt = clock + ticksFor(seconds);
  const { mode = 'replace', maxStacks = Infinity } = def;
  const held = mode === 'strongest' ? findEqual(unit, def) : findBuff(unit, def.key);

  if (held && mode !== 'replace' && mode !== 'independent') {
    if (mode === 'keep') return;
    if (mode === 'stack' || endsAt > held.endsAt) unit.field.origins?.note(held);
    held.endsAt = mode === 'stack' ? endsAt : Math.max(held.endsAt, endsAt);
    unit.nextBuffEvent = Math.min(unit.nextBuffEvent, held.endsAt);
    if (mode === 'stack' && held.stacks < maxStacks) setStacks(unit, held, held.stacks + 1);
    return;
  }

  const displaces = mode === 'replace' || (maxStacks < Infinity && countKey(unit, def.key) >= maxStacks);
  const displaced = displaces ? held : undefined;
  const buff = new Buff(def, clock, endsAt);
  unit.field.origins?.note(buff);
  unit.buffs = withBuff(displaced ? withoutBuff(unit.buffs, displaced) : unit.buffs, buff);
  unit.nextBuffEvent = Math.min(unit.nextBuffEvent, buff.endsAt, buff.pulsesAt);
  if (displaced) retotal(unit, displaced.def);
  else if (def.status && countKey(unit, def.key) === 1)
    unit.field.visuals?.push(['status', unit.id, def.status, 1]);
  settle(unit, def);
}

export function setStacks(unit: Unit, buff: Buff, stacks: number): void {
  if (stacks <= 0) return removeBuff(unit, buff);
  buff.stacks = stacks;
  settle(unit, buff.def);
}

export function removeBuff(unit: Unit, buff: Buff): void {
  if (!unit.buffs.includes(buff)) return;
  const { def } = buff;
  unit.buffs = withoutBuff(unit.buffs, buff);
  if (def.status && countKey(unit, def.key) === 0)
    unit.field.visuals?.push(['status', unit.id, def.status, 0]);
  settle(unit, def);
  const { origins } = unit.field;
  origins?.enter(origins.of(buff));
  def.onEnd?.(unit);
  origins?.leave();
}

export function removeKey(unit: Unit, key: BuffDef['key']): void {
  for (const buff of unit.buffs) if (buff.key === key) removeBuff(unit, buff);
}

export function dropPassingBuffs(unit: Unit): void {
  for (const buff of unit.buffs) if (dispelClassOf(buff.def) !== 'never') removeBuff(unit, buff);
}

export const dispelClassOf = ({ persistent, dispel = 'knockOut' }: BuffDef): DispelClass =>
  persistent ? 'never' : dispel;

export function stripBuffs(unit: Unit, which: 'harmful' | 'helpful', strong: boolean): void {
  for (const buff of unit.buffs) {
    const dispelClass = dispelClassOf(buff.def);
    const yields = dispelClass === 'any' || (strong && dispelClass === 'strong');
    if (yields && (buff.def.harmful ? 'harmful' : 'helpful') === which) removeBuff(unit, buff);
  }
}

/** Gives a buff a new end, earlier or later. */
export function endBuffIn(unit: Unit, key: BuffDef['key'], seconds: number): void {
  const buff = findBuff(unit, key);
  if (!buff) return;
  buff.endsAt = unit.field.buffClock + ticksFor(seconds);
  unit.nextBuffEvent = Math.min(unit.nextBuffEvent, buff.endsAt);
}

/**
 * The buff step of the tick: pulses, expiry and regeneration, in creation order. It walks the two sides in step,
 * since one loop over both kinds of unit would read their numbers slowly.
 */
export function stepBuffs(field: Field): void {
  const clock = ++field.buffClock;
  const { allies, enemies } = field;
  const allyCount = allies.length;
  const enemyCount = enemies.length;
  for (let allyIndex = 0, enemyIndex = 0; allyIndex <= allyCount; allyIndex++) {
    const ally = allyIndex < allyCount ? allies[allyIndex] : undefined;
    for (; enemyIndex < enemyCount; enemyIndex++) {
      const enemy = enemies[enemyIndex] as Enemy;
      if (ally && ally.id < enemy.id) break;
      if (enemy.nextBuffEvent <= clock || enemy.regenerates) stepUnit(enemy, clock);
    }
    if (ally && (ally.nextBuffEvent <= clock || ally.regenerates)) stepUnit(ally, clock);
  }
}

function stepUnit(unit: Unit, clock: number): void {
  if (unit.nextBuffEvent <= clock) runDueBuffs(unit, clock);
  if (unit.regenerates && unit.alive && unit.hp < unit.maxHp)
    unit.hp = Math.min(unit.maxHp, unit.hp + unit.regenPerTick);
}

function runDueBuffs(unit: Unit, clock: number): void {
  const { origins } = unit.field;
  for (const buff of unit.buffs) {
    const { pulse } = buff;
    if (pulse && buff.pulsesAt <= clock) {
      buff.pulsesAt = clock + ticksFor(pulse.seconds);
      origins?.enter(origins.of(buff));
      if (unit.alive && !buff.outdone && unit.buffs.includes(buff)) pulse.run(unit, buff);
      origins?.leave();
    }
    if (buff.endsAt <= clock) removeBuff(unit, buff);
  }
  let next = Infinity;
  for (const buff of unit.buffs) next = Math.min(next, buff.endsAt, buff.pulsesAt);
  unit.nextBuffEvent = next;
}

// A unit's list is replaced, never changed, so that a loop over it is not disturbed.
const withBuff = (buffs: readonly Buff[], buff: Buff): Buff[] => buffs.toSpliced(buffs.length, 0, buff);
const withoutBuff = (buffs: readonly Buff[], buff: Buff): Buff[] => buffs.toSpliced(buffs.indexOf(buff), 1);

function findEqual(unit: Unit, { key, strength }: BuffDef): Buff | undefined {
  for (const buff of unit.buffs) if (buff.key === key && buff.def.strength === strength) return buff;
  return undefined;
}

function countKey(unit: Unit, key: BuffDef['key']): number {
  let count = 0;
  for (const buff of unit.buffs) if (buff.key === key) count++;
  return count;
}

/** Brings a unit up to date after a buff of `def` came, went or changed. */
function settle(unit: Unit, def: BuffDef): void {
  if (def.mode === 'strongest') rankByStrength(unit, def.key);
  const before = unit.flags;
  unit.flags = 0;
  for (const buff of unit.buffs) unit.flags |= buff.flags;
  const changed = before ^ unit.flags;

  retotal(unit, def);
  if (changed & SILENCED) {
    for (const buff of unit.buffs) if (buff.def.silenceable) retotal(unit, buff.def);
  }
  deriveStats(unit);
  if (unit.isAlly && def.mods?.reach) deriveRange(unit);
  releaseUnholdable(unit);
  if (!unit.isAlly && changed & before & (FEARED | LURED)) resumeRoute(unit);
}

function rankByStrength(unit: Unit, key: BuffDef['key']): void {
  let strongest: Buff | undefined;
  for (const buff of unit.buffs) {
    if (buff.key !== key) continue;
    buff.outdone = true;
    if (!strongest || (buff.def.strength ?? 0) > (strongest.def.strength ?? 0)) strongest = buff;
  }
  if (strongest) strongest.outdone = false;
}

/** Totals are summed afresh, never adjusted, so that rounding cannot build up. */
function retotal(unit: Unit, { mods }: BuffDef): void {
  if (!mods) return;
  const totals: Totals = unit.totals === UNTOUCHED ? freshTotals() : unit.totals;
  unit.totals = totals;
  const silenced = (unit.flags & SILENCED) !== 0;
  for (const name in mods) {
    const stat = name as Stat;
    let total = NO_MODIFIERS[stat];
    const multiplies = isFactor(stat);
    for (const { def, mods: held, stacks, outdone } of unit.buffs) {
      const value = held?.[stat];
      if (value === undefined || outdone || (silenced && def.silenceable)) continue;
      if (multiplies) for (let stack = 0; stack < stacks; stack++) total *= value;
      else total += value * stacks;
    }
    totals[stat] = total;
  }
}
