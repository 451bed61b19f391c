import { changeAttack } from '../../battle/attack-def.ts';
import { findBuff, removeKey } from '../../battle/buffs.ts';
import { ASLEEP } from '../../battle/flags.ts';
import { allyOf } from '../../battle/scope.ts';
import { setAttack } from '../../battle/skills.ts';
import { applyStatus } from '../../battle/statuses.ts';
import { alliesIn, firstBy, isSelectable, within } from '../../battle/targeting.ts';
import { ticksFor } from '../../battle/time.ts';
import { repeat } from '../../battle/timers.ts';
import { hpRatio, type Ally, type Enemy } from '../../battle/unit.ts';
import { text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { defineEffect, duringEachStay, hear } from '../parts.ts';

const PULSE = { period: 0.25, seconds: 0.5, radius: 1.5 };
const ASLEEP_OR_NOT = { antiAir: true, hitsSleepers: true };

/** The tick of the last pulse that reached each enemy, from any ward. */
const lastPulse = new WeakMap<Enemy, number>();

const skillSeconds = ({ skill }: Ally): number => skill?.def.seconds ?? 0;

/** Each pulse is a new entry into sleep, unless a longer sleep holds the enemy. */
function lull(warder: Ally, enemy: Enemy): void {
  const { tick, buffClock } = enemy.field;
  if (lastPulse.get(enemy) === tick || !isSelectable(enemy, ASLEEP_OR_NOT)) return;
  lastPulse.set(enemy, tick);
  const ticksLeft = (findBuff(enemy, 'sleep')?.endsAt ?? buffClock) - buffClock;
  applyStatus(warder, enemy, 'sleep', PULSE.seconds, 0, ticksLeft <= ticksFor(PULSE.seconds));
}

/** For a skill that lasts: its holder and the weakest operator in range sleep, and so do the enemies around them. */
export const sleepWard: BattleEffect = defineEffect({
  describe: () => text('battle.sleep.ward', PULSE),
  install(scope) {
    const { field } = scope;
    const warder = allyOf(scope);
    let wards: Ally[] = [];
    const pulse = (): void => {
      for (const ward of wards) {
        if (ward.flags & ASLEEP)
          for (const enemy of within(field.enemies, ward, PULSE.radius)) lull(warder, enemy);
      }
    };
    duringEachStay(scope, (holds) => {
      const others = alliesIn(warder.rangeCells).filter(
        (ally) => ally !== warder && ally.role.kind === 'operator',
      );
      wards = [
        warder,
        ...firstBy(others, 1, (a, b) => hpRatio(a) - hpRatio(b) || a.deployRank - b.deployRank),
      ];
      for (const ward of wards) applyStatus(warder, ward, 'sleep', skillSeconds(warder));
      pulse();
      repeat(field, PULSE.period, holds, pulse);
    });
    hear(scope, 'source', 'skillEnd', () => wards.forEach((ward) => removeKey(ward, 'sleep')));
  },
});

/** For a skill that lasts. The sleepers free their block slots. */
export const lullsBlocked: BattleEffect = defineEffect({
  describe: () => text('battle.sleep.blocked'),
  install(scope) {
    const warden = allyOf(scope);
    hear(scope, 'source', 'skillStart', () => {
      const walkers = warden.cell.enemies.filter((enemy) => !enemy.inAir);
      for (const enemy of new Set([...warden.blocking, ...walkers]))
        applyStatus(warden, enemy, 'sleep', skillSeconds(warden));
    });
  },
});

export function huntsSleepers(factor: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.sleep.hunts', { factor }),
    install(scope) {
      const hunter = allyOf(scope);
      const { attack } = hunter.kit;
      if (attack) setAttack(hunter, changeAttack(attack, { hitsSleepers: true, priority: 'asleep' }));
      hear(scope, 'source', 'hit', (hit) => hit.target.flags & ASLEEP && (hit.factor *= factor));
    },
  });
}
