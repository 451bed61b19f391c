// Changes to the damage that the holder deals.
import { damageOf } from '../../battle/combat/damage.ts';
import type { Hit } from '../../battle/combat/hit.ts';
import { text, type Text } from '../../text.ts';
import type { BattleEffect, Reading } from '../effect.ts';
import { onHook } from '../listeners.ts';
import { bindAll, defineEffect, type Condition } from '../parts.ts';
import { describeRule, readingFor } from '../rule-text.ts';
import { describeValue, readValue, type Value } from '../values.ts';

function describeFactor(factor: Value, reading: Reading): Text {
  return typeof factor !== 'number' && factor.growth?.base === 1 && !factor.growth.falls
    ? text('battle.dealsMore', factor.growth.describe(reading, 100))
    : text('battle.deals', { factor: describeValue(factor, reading) });
}

/** Multiplies the holder's damage whenever the conditions hold for a hit. */
export function deals(factor: Value, ...conditions: Condition<Hit>[]): BattleEffect {
  return defineEffect({
    describe(known) {
      const reading = readingFor(conditions, known);
      return describeRule({ clauses: [describeFactor(factor, reading)], conditions }, reading);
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
export const adaptiveDamage: BattleEffect = defineEffect({
  describe: (reading) => describeRule({ clauses: [text('battle.adaptive')] }, reading),
  install(scope) {
    const adapt = (hit: Hit): void => {
      const { type } = hit;
      if (type !== 'physical' && type !== 'arts') return;
      const asItIs = damageOf(hit);
      hit.type = type === 'arts' ? 'physical' : 'arts';
      if (damageOf(hit) <= asItIs) hit.type = type;
    };
    // Last, so that it weighs the hit as the others left it.
    onHook(scope, 'source', 'hit', adapt, -1);
  },
});
