import { dealDamage } from '#sim/battle/combat/damage.ts';
import { listen } from '#sim/battle/tick/hooks.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { ticksFor } from '#sim/battle/tick/time.ts';
import {
  bondMembers,
  defineEffect,
  describeValue,
  readValue,
  type BattleEffect,
  type Value,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';

interface Ambush {
  damage: Value;
  fearSeconds: number;
  lingerSeconds: number;
  /** Percentage points that each try adds to the chance. */
  chanceStep: number;
}

/** All members share one chance, which grows with each miss. */
export function ambushFromFog({ damage, fearSeconds, lingerSeconds, chanceStep }: Ambush): BattleEffect {
  return defineEffect({
    describe: (reading) =>
      text('battle.bond.ambush', {
        damage: describeValue(damage, reading),
        fearSeconds,
        lingerSeconds,
        chanceStep,
      }),
    install(scope) {
      const { field } = scope;
      let tries = 0;
      for (const member of bondMembers(scope)) {
        let ambushEndsAt = 0;
        listen(field, member.asTarget, 'statusApplied', ({ status, seconds }) => {
          if (status === 'stealth')
            ambushEndsAt = Math.max(ambushEndsAt, field.tick + ticksFor(seconds + lingerSeconds));
        });
        listen(field, member.asSource, 'damaged', ({ origin, target }) => {
          if (field.tick >= ambushEndsAt || (origin !== 'attack' && origin !== 'effect')) return;
          if (field.random.draw() >= (++tries * chanceStep) / 100) return;
          tries = 0;
          dealDamage(member, target, readValue(damage, scope), 'true', 'reaction');
          applyStatus(member, target, 'fear', fearSeconds);
        });
      }
    },
  });
}
