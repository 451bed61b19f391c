// The orders in which targets are picked. Each answers with a sign, as a fraction would be allocated.
import type { Priority } from './attack-def.ts';
import { ASLEEP } from '../units/flags.ts';
import { gapSquared } from './hit-box.ts';
import { hpRatio, type Ally, type Enemy, type Unit } from '../units/unit.ts';

const lowerFirst = (a: number, b: number): number => (a < b ? -1 : a > b ? 1 : 0);
const trueFirst = (a: boolean, b: boolean): number => (a === b ? 0 : a ? -1 : 1);

const flies = (unit: Unit): boolean => !unit.isAlly && unit.inAir;
const shoots = (unit: Unit): boolean => !unit.isAlly && unit.reach > 0;
const isElite = (unit: Unit): boolean => !unit.isAlly && unit.record.rank !== 'normal';
const sleeps = (unit: Unit): boolean => (unit.flags & ASLEEP) !== 0;
const weightOf = (unit: Unit): number => (unit.isAlly ? 0 : unit.weight);
const seniority = (unit: Unit): number => (unit.isAlly ? unit.deployRank : unit.id);

const PREFERENCES: Record<Priority, (a: Unit, b: Unit, chooser: Unit) => number> = {
  air: (a, b) => trueFirst(flies(a), flies(b)),
  ground: (a, b) => trueFirst(flies(b), flies(a)),
  ranged: (a, b) => trueFirst(shoots(a), shoots(b)),
  elite: (a, b) => trueFirst(isElite(a), isElite(b)),
  lowestDef: (a, b) => lowerFirst(a.def, b.def),
  highestDef: (a, b) => lowerFirst(b.def, a.def),
  lowestHp: (a, b) => lowerFirst(a.hp, b.hp),
  highestHp: (a, b) => lowerFirst(b.hp, a.hp),
  lowestAtk: (a, b) => lowerFirst(a.atk, b.atk),
  highestAtk: (a, b) => lowerFirst(b.atk, a.atk),
  heaviest: (a, b) => lowerFirst(weightOf(b), weightOf(a)),
  asleep: (a, b) => trueFirst(sleeps(a), sleeps(b)),
  nearest: (a, b, chooser) => lowerFirst(gapSquared(a, chooser), gapSquared(b, chooser)),
  farthest: (a, b, chooser) => lowerFirst(gapSquared(b, chooser), gapSquared(a, chooser)),
};

export function compareEnemies(ally: Unit, priority: Priority | null, a: Enemy, b: Enemy): number {
  const preferred = priority ? PREFERENCES[priority](a, b, ally) : 0;
  const blocked = trueFirst(a.blocker === ally, b.blocker === ally);
  return (
    (priority === 'air' || priority === 'asleep' ? preferred || blocked : blocked || preferred) ||
    lowerFirst(b.totals.taunt, a.totals.taunt) ||
    lowerFirst(a.legLeft + a.routeBeyond, b.legLeft + b.routeBeyond) ||
    a.id - b.id
  );
}

export function compareAllies(enemy: Unit, priority: Priority | null, a: Ally, b: Ally): number {
  return (
    (enemy.isAlly ? 0 : trueFirst(a === enemy.blocker, b === enemy.blocker)) ||
    (priority ? PREFERENCES[priority](a, b, enemy) : 0) ||
    lowerFirst(b.totals.taunt, a.totals.taunt) ||
    b.deployRank - a.deployRank
  );
}

/** Allies deployed earlier and enemies spawned earlier break ties. */
export function comparePatients(_healer: Unit, _priority: Priority | null, a: Unit, b: Unit): number {
  return lowerFirst(hpRatio(a), hpRatio(b)) || seniority(a) - seniority(b);
}
