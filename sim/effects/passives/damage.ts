// Changes to the damage that the holder deals.
import { damageOf } from '../../battle/combat/damage.ts';
import type { Hit } from '../../battle/combat/hit.ts';
import { text } from '../../text.ts';
import { describeAll, type BattleEffect } from '../effect.ts';
import { onHook } from '../listeners.ts';
import { bindAll, defineEffect, wordedEffect, type Condition } from '../parts.ts';
import { sentence } from '../sentences.ts';
import { describeValue, readValue, type Value } from '../values.ts';

/** Multiplies the holder's damage whenever the conditions hold for a hit. */
export function deals(factor: Value, ...conditions: Condition<Hit>[]): BattleEffect {
  return defineEffect({
    describe(reading) {
      const worded = (role: Condition['role']) =>
        describeAll(
          conditions.filter((part) => part.role === role),
          reading,
        );
      return sentence(
        ...worded('condition'),
        text('battle.deals', { factor: describeValue(factor, reading) }),
        ...worded('limit'),
      );
    },
    install(scope) {
      const allows = bindAll(scope, conditions);
      onHook(scope, 'source', 'hit', (hit) => {
        if (allows(hit)) hit.factor *= readValue(factor, scope);
      });
    },
  });
}

/** Each physical or arts hit becomes the one of the two that deals more. A tie keeps its type. */
export const adaptiveDamage: BattleEffect = wordedEffect(text('battle.adaptive'), (scope) => {
  const adapt = (hit: Hit): void => {
    const { type } = hit;
    if (type !== 'physical' && type !== 'arts') return;
    const asItIs = damageOf(hit);
    hit.type = type === 'arts' ? 'physical' : 'arts';
    if (damageOf(hit) <= asItIs) hit.type = type;
  };
  // Last, so that it weighs the hit as the others left it.
  onHook(scope, 'source', 'hit', adapt, -1);
});
