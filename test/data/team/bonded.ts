import { dealDamage } from '#sim/battle/combat/damage.ts';
import { defineSkill } from '#sim/effects/index.ts';
import { dummyEnemy, dummyOperator, scenario } from '#test/fixtures/scenario.ts';

/** A member on (9,5) and a stranger on (11,5), of a bond at a tier, and an enemy in front of the member. */
export function bonded(
  bondId,
  tier,
  layers,
  { items, elite, stranger, enemy, more = [], bonds, ...member } = {},
) {
  const scene = scenario({
    bonds: { [bondId]: { tier, layers }, ...bonds },
    operators: [
      { def: dummyOperator({ bonds: [bondId], ...member }), at: [9, 5], items, elite },
      { def: dummyOperator(stranger), at: [11, 5] },
      ...more.map((options, index) => ({ def: dummyOperator(options), at: [12, 3 + index] })),
    ],
    enemies: [{ def: dummyEnemy(enemy), at: [9, 6] }],
  });
  scene.run(1);
  const [first, second] = scene.operators;
  return { ...scene, member: first, stranger: second, enemy: scene.enemies[0] };
}

export function damageOf(source, target, amount = 1000) {
  const before = target.hp;
  dealDamage(source, target, amount, 'arts', 'effect');
  return Math.round(before - target.hp);
}

export const instant = (cost, initial = 0) =>
  defineSkill('instant', { id: 's', sp: [initial, cost], trigger: { on: 'full' } });
