import { applyBuff, findBuff, removeKey, type BuffDef } from '../../battle/buffs.ts';
import { DISARMED, ROOTED, SILENCED, STUNNED } from '../../battle/flags.ts';
import { enemyOf } from '../../battle/scope.ts';
import { isExposed } from '../../battle/targeting.ts';
import { schedule } from '../../battle/timers.ts';
import type { Ally } from '../../battle/unit.ts';
import { text } from '../../text.ts';
import { defineEffect, hear, type Action } from '../parts.ts';
import { alliesAround } from '../selectors/enemies.ts';
import { every, type Pulse } from '../triggers/holder.ts';
import { describeTiles } from '../values.ts';
import type { BattleEffect } from '../effect.ts';
import { nearestOf } from './selectors.ts';

export interface ChannelOptions {
  /** Seconds between attempts to begin. */
  every: number;
  seconds: number;
  radius: number;
  perSecond: Action;
  finale: Action;
}

const CHANNELLING: BuffDef = { key: {}, flags: ROOTED | DISARMED, persistent: true };
const BREAKS_CHANNEL = SILENCED | STUNNED;

/** Stands still and holds a beam on the nearest operator. The finale comes only if nothing breaks the beam. */
export function channels({
  every: period,
  seconds,
  radius,
  perSecond,
  finale,
}: ChannelOptions): BattleEffect {
  return defineEffect({
    describe: (reading) =>
      text('enemy.channels', {
        ...{ period, seconds, radius: describeTiles(radius) },
        perSecond: perSecond.describe(text('battle.who.target'), false, reading),
        finale: finale.describe(text('battle.who.it'), false, reading),
      }),
    install(scope) {
      const { field } = scope;
      const caster = enemyOf(scope);
      const [burn, finish] = [perSecond.bind(scope), finale.bind(scope)];
      const hold = (victim: Ally, left: number, pulse: Pulse): void =>
        schedule(field, 1, () => {
          if (!caster.alive || !findBuff(caster, CHANNELLING.key)) return;
          if (!isExposed(victim)) return removeKey(caster, CHANNELLING.key);
          field.visuals?.push(['atk', caster.id, victim.id, 'beam']);
          burn(victim, pulse);
          if (left > 1) return hold(victim, left - 1, pulse);
          finish(victim, pulse);
          removeKey(caster, CHANNELLING.key);
        });
      every(period).bind(scope, (pulse) => {
        const victim = nearestOf(alliesAround(scope, caster, radius), caster);
        if (!victim || caster.flags & BREAKS_CHANNEL) return;
        applyBuff(caster, CHANNELLING);
        hold(victim, seconds, pulse);
      });
      hear(scope, 'target', 'statusApplied', () => {
        if (caster.flags & BREAKS_CHANNEL) removeKey(caster, CHANNELLING.key);
      });
    },
  });
}
