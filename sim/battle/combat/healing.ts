import { HEAL_BANNED, NO_HEAL } from '../units/flags.ts';
import { emit } from '../tick/hooks.ts';
import { operatorBehind, type Unit } from '../units/unit.ts';

export function acceptsHeal(healer: Unit | null, target: Unit): boolean {
  // At 0 HP it is about to fall: only a save undoes a lethal hit.
  if (!target.alive || target.hp <= 0) return false;
  if (!target.isAlly && (target.pooled || target.hidden)) return false;
  return !(target.flags & (healer === target ? HEAL_BANNED : HEAL_BANNED | NO_HEAL));
}

export function heal(healer: Unit | null, target: Unit, amount: number): void {
  if (!acceptsHeal(healer, target)) return;
  const signal = {
    source: healer,
    target,
    amount: amount * (healer?.totals.healDealt ?? 1) * target.totals.healTaken,
  };
  if (!emit(target.field, 'heal', signal)) return;

  const healed = Math.min(signal.amount, target.maxHp - target.hp);
  if (healed <= 0) return;
  target.hp = Math.min(target.maxHp, target.hp + signal.amount);
  target.field.visuals?.push(['heal', target.id, healed]);
  target.field.meter?.add(healer, 'healed', healed);
  target.field.meter?.add(target, 'received', healed);
  if (healer?.isAlly && healer.player) {
    operatorBehind(healer).tally.healed += healed;
    healer.player.tally.healingDone += healed;
  }
}
