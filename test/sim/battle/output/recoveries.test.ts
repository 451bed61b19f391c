import { expect, test } from 'vitest';
import { AttackPauses } from '#sim/battle/output/attack-pauses.ts';
import { STUNNED } from '#sim/battle/units/flags.ts';
import { duel } from '#test/fixtures/scenario.ts';

/** A walker that has just struck from two tiles away. */
function struck() {
  const scene = duel({ hp: 1e6 }, { atk: 1, speed: 1, reach: 3, attackTime: 4, attack: {} });
  const attackPauses = new AttackPauses(scene.field);
  const step = () => {
    scene.run(1);
    attackPauses.observe();
  };
  while (!attackPauses.lists().stand) step();
  return { ...scene, attackPauses, step };
}

test('an enemy is listed as standing until the very tick in which it walks on', () => {
  const { enemy, field, attackPauses, step } = struck();
  const [[id, until]] = attackPauses.lists().stand!;
  const { x } = enemy;
  while (field.tick < Math.round(until * 30)) step();
  expect([id, enemy.x, attackPauses.lists()]).toEqual([enemy.id, x, {}]);
  step();
  expect(enemy.x).toBeLessThan(x);
});

test('a stun cuts a recovery short, and the time of the cut is listed', () => {
  const { enemy, field, attackPauses, step } = struck();
  enemy.flags |= STUNNED;
  step();
  expect(attackPauses.lists()).toEqual({ standCut: [[enemy.id, field.tick / 30]] });
});
