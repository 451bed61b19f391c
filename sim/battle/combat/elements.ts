import { applyBuff, type BuffDef } from '../units/buffs.ts';
import { canBeHurt, dealSourceless } from './damage.ts';
import { GAUGES_LOCKED, SILENCED, SP_LOCKED } from '../units/flags.ts';
import { ELEMENTS, type Element } from '../output/frames.ts';
import { emit } from '../tick/hooks.ts';
import { drainSp } from '../units/skills.ts';
import { applyStatus } from '../units/statuses.ts';
import { EPSILON, secondsOf } from '../tick/time.ts';
import type { Ally, Enemy, Unit } from '../units/unit.ts';

const MIN_INTAKE = 0.05;
const DECAY_SECONDS = 15;
const DECAY_WEAKEN = 50;

export const GAUGE_LOCK = 'gaugeLock';

export function gaugeSize(unit: Unit): number {
  return !unit.isAlly && unit.record.rank === 'leader' ? 2000 : 1000;
}

export function lockSeconds(unit: Unit, element: Element): number {
  if (element === 'decay') return DECAY_SECONDS;
  return element === 'erosion' && !unit.isAlly ? 8 : 10;
}

export function fillGauge(source: Unit | null, target: Unit, element: Element, amount: number): void {
  if (!canBeHurt(target) || target.hp <= 0 || target.flags & GAUGES_LOCKED) return;
  const { gaugeTaken, gaugeResPct } = target.totals;
  const intake = gaugeTaken * Math.max(MIN_INTAKE, 1 - gaugeResPct / 100);
  const signal = { source, target, element, amount: amount * intake };
  if (!emit(target.field, 'elementHit', signal)) return;

  const gauges = (target.gauges ??= { neural: 0, erosion: 0, burn: 0, decay: 0 });
  gauges[element] += signal.amount;
  if (gauges[element] < gaugeSize(target) - EPSILON) return;

  gauges[element] = gaugeSize(target);
  target.field.visuals?.push(['fx', 'elementBurst', target.x, target.y, { id: target.id, element }]);
  target.field.origins?.enter({ kind: 'element', id: element, holder: source });
  if (target.isAlly) burstOnAlly(source, target, element);
  else burstOnEnemy(source, target, element);
  target.field.origins?.leave();
  emit(target.field, 'elementBurst', { source, target, element });
}

/** Whether a gauge holds something that can be drained. */
export function hasBuildUp({ gauges, flags }: Unit): boolean {
  return (
    gauges !== null &&
    !(flags & GAUGES_LOCKED) &&
    gauges.neural + gauges.erosion + gauges.burn + gauges.decay > 0
  );
}

export function lowerGauges({ gauges, flags }: Unit, amount: number): void {
  if (!gauges || flags & GAUGES_LOCKED) return;
  for (const element of ELEMENTS) gauges[element] = Math.max(0, gauges[element] - amount);
}

function lock(unit: Unit, element: Element, during: Partial<BuffDef> = {}): void {
  const flags = GAUGES_LOCKED | (during.flags ?? 0);
  const onEnd = (): void => void (unit.gauges = null);
  applyBuff(unit, { ...during, key: GAUGE_LOCK, flags, onEnd }, lockSeconds(unit, element));
}

function erode(unit: Unit, def: number): void {
  applyBuff(unit, { key: 'erosion', mode: 'stack', dispel: 'strong', harmful: true, mods: { def: -def } });
}

function burstOnAlly(credit: Unit | null, ally: Ally, element: Element): void {
  switch (element) {
    case 'neural':
      lock(ally, element);
      applyStatus(null, ally, 'stun', 10);
      return dealSourceless(credit, ally, 1000, 'true', 'burst');
    case 'erosion':
      lock(ally, element);
      erode(ally, 100);
      return dealSourceless(credit, ally, 800, 'physical', 'burst');
    case 'burn':
      lock(ally, element, { mods: { res: -20 } });
      return dealSourceless(credit, ally, 1200, 'arts', 'burst');
    case 'decay': {
      const run = (): void => {
        drainSp(ally, 1);
        dealSourceless(credit, ally, 100, 'arts', 'burst');
      };
      return lock(ally, element, { flags: SP_LOCKED | SILENCED, pulse: { seconds: 1, run } });
    }
  }
}

function burstOnEnemy(credit: Unit | null, enemy: Enemy, element: Element): void {
  const hurt = (amount: number): void => dealSourceless(credit, enemy, amount, 'elemental', 'burst');
  switch (element) {
    case 'neural':
      lock(enemy, element);
      for (let stack = 0; stack < 3; stack++) applyStatus(null, enemy, 'palsy', Infinity);
      return hurt(6000);
    case 'erosion':
      lock(enemy, element);
      erode(enemy, 120);
      return hurt(5000);
    case 'burn':
      lock(enemy, element, { mods: { res: -20 } });
      return hurt(7000);
    case 'decay': {
      const weaken = (secondsLeft: number): void => {
        if (secondsLeft > 0)
          applyStatus(null, enemy, 'weaken', 1, (DECAY_WEAKEN * secondsLeft) / DECAY_SECONDS);
      };
      const pulse: BuffDef['pulse'] = {
        seconds: 1,
        run(_, buff) {
          weaken(secondsOf(buff.endsAt - enemy.field.buffClock));
          hurt(800);
        },
      };
      lock(enemy, element, { pulse });
      return weaken(DECAY_SECONDS);
    }
  }
}
