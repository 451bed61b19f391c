// Other areas skip the stealthy, so these pick their own targets.
import { STEALTH } from '../../battle/flags.ts';
import { standsIn } from '../../battle/hit-box.ts';
import { allyOf, unitOf, type Scope } from '../../battle/scope.ts';
import { applyStatus } from '../../battle/statuses.ts';
import { within } from '../../battle/targeting.ts';
import { repeat } from '../../battle/timers.ts';
import type { Enemy } from '../../battle/unit.ts';
import { text, type Text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { defineEffect, duringEachStay } from '../parts.ts';
import { describeTiles } from '../values.ts';

const PERIOD = 0.5;
/** A little longer than the period, so that an enemy does not flicker. */
const LINGER = 0.6;

function reveals(wording: Text, pick: (scope: Scope) => readonly Enemy[]): BattleEffect {
  return defineEffect({
    describe: () => wording,
    install(scope) {
      const reveal = (): void => {
        for (const enemy of pick(scope)) {
          if (enemy.flags & STEALTH) applyStatus(scope.unit, enemy, 'revealed', LINGER);
        }
      };
      duringEachStay(scope, (holds) => repeat(scope.field, PERIOD, holds, reveal));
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
