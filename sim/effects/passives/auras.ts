// Effects that reach the units around the holder for as long as they stay there.
import { applyBuff } from '../../battle/buffs.ts';
import { STEALTH } from '../../battle/flags.ts';
import { standsIn } from '../../battle/hit-box.ts';
import { NOBODY } from '../../battle/hooks.ts';
import { allyOf, unitOf, type Scope } from '../../battle/scope.ts';
import { applyStatus } from '../../battle/statuses.ts';
import { within } from '../../battle/targeting.ts';
import { repeat } from '../../battle/timers.ts';
import type { Enemy } from '../../battle/unit.ts';
import { text, type Text } from '../../text.ts';
import { describeAll, type BattleEffect } from '../effect.ts';
import { whenActivated } from '../listeners.ts';
import { bindAll, defineEffect, type Condition, type Selector } from '../parts.ts';
import { describeTiles, sentence } from '../sentences.ts';
import { describeModifiers, readModifiers, type ModifierValues } from '../values.ts';

const AURA_PERIOD = 0.5;
/** A little longer than the period, so that an aura does not flicker. */
const AURA_LINGER = 0.6;

/** Of several copies of one aura, only the strongest acts. All auras of SP count as one. */
export function aura(who: Selector, mods: ModifierValues, ...conditions: Condition[]): BattleEffect {
  const givesSp = Object.keys(mods).join() === 'spRate';
  const key = givesSp ? 'spAura' : {};
  return defineEffect({
    describe: (reading) =>
      sentence(
        ...describeAll(conditions, reading),
        text(givesSp ? 'battle.spAura' : who.isOne ? 'battle.auraOnOne' : 'battle.aura', {
          who: who.name,
          mods: describeModifiers(mods, reading),
        }),
      ),
    install(scope) {
      const allows = bindAll(scope, conditions);
      const pick = who.bind(scope);
      const spread = (): void => {
        if (!allows(NOBODY)) return;
        const read = readModifiers(mods, scope);
        const strength = Object.values(read).reduce((total, value) => total + Math.abs(value), 0);
        const def = { key, mode: 'strongest', strength, mods: read } as const;
        for (const unit of pick(NOBODY)) applyBuff(unit, def, AURA_LINGER);
      };
      whenActivated(scope, (holds) => repeat(scope.field, AURA_PERIOD, holds, spread));
    },
  });
}

function reveals(wording: Text, pick: (scope: Scope) => readonly Enemy[]): BattleEffect {
  return defineEffect({
    describe: () => wording,
    install(scope) {
      const reveal = (): void => {
        for (const enemy of pick(scope)) {
          if (enemy.flags & STEALTH) applyStatus(scope.unit, enemy, 'revealed', AURA_LINGER);
        }
      };
      whenActivated(scope, (holds) => repeat(scope.field, AURA_PERIOD, holds, reveal));
    },
  });
}

export const revealsWithin = (radius: number): BattleEffect =>
  reveals(text('battle.reveals', { radius: describeTiles(radius) }), (scope) =>
    within(scope.field.enemies, unitOf(scope), radius),
  );

export const revealsInRange = reveals(text('battle.revealsInRange'), (scope) =>
  scope.field.enemies.filter((enemy) => enemy.flags & STEALTH && standsIn(allyOf(scope).rangeCells, enemy)),
);
