import { expect, test } from 'vitest';
import { applyBuff } from '#sim/battle/units/buffs.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { withdraw } from '#sim/battle/units/removal.ts';
import { snapshot } from '#sim/battle/index.ts';
import { defineSkill, passive } from '#sim/effects/index.ts';
import { duel, dummyEnemy, dummyOperator, scenario } from '#test/fixtures/scenario.ts';

const inDeployOrder = (operators) =>
  operators.toSorted((a, b) => a.deployRank - b.deployRank).map(({ cell }) => [cell.row, cell.col]);

test('operators deploy by column and then from the top, and ranged enemies prefer the last', () => {
  const def = dummyOperator();
  const scene = scenario({
    operators: [
      { def, at: [9, 3] },
      { def, at: [12, 4] },
      { def, at: [11, 3] },
    ],
    enemies: [{ def: dummyEnemy({ attack: {}, reach: 5 }), at: [10, 5] }],
  });
  const targets = scene.record('attack', ({ target }) => [target.cell.row, target.cell.col]);
  scene.run(1);
  expect(inDeployOrder(scene.operators)).toEqual([
    [11, 3],
    [9, 3],
    [12, 4],
  ]);
  expect(targets).toEqual([[12, 4]]);
});

test('on a shared field the players take turns to deploy', () => {
  const def = dummyOperator();
  const operators = [
    { def, at: [9, 3] },
    { def, at: [9, 4] },
  ];
  const scene = scenario({
    kind: 'unite',
    players: [
      { id: 'a', operators },
      { id: 'b', side: 'R', operators },
    ],
  });
  expect(inDeployOrder(scene.operators)).toEqual([
    [9, 3],
    [9, 11],
    [9, 4],
    [9, 12],
  ]);
});

test('an operator that costs 30 and falls at 5 s waits for its DP, and returns on tick 599 with none left', () => {
  const { ally, player, battle, ...scene } = duel({ cost: 30, redeploy: 10 });
  scene.run(149);
  dealDamage(null, ally, 1e6, 'true', 'effect');
  expect(snapshot(battle, 'f1').down).toEqual([[ally.id, 15, 10, 0, 9, 5]]);
  scene.seconds(11);
  expect(snapshot(battle, 'f1').down).toEqual([[ally.id, 15, 10, 1, 9, 5]]);
  expect(scene.until(() => ally.alive)).toBe(599);
  expect(player.dp).toBeCloseTo(0, 9);
  expect(ally.hp).toBe(10_000);
});

test('redeploy time is multiplied, and DP stops at 99', () => {
  const { ally, player, ...scene } = duel({ redeploy: 10, effects: [passive({ redeployTimes: 0.7 })] });
  scene.run(2999);
  expect(player.dp).toBe(99);
  dealDamage(null, ally, 1e6, 'true', 'effect');
  expect(scene.until(() => ally.alive)).toBe(3210);
  expect(player.dp).toBe(89);
});

test('leaving ends the skill and drops passing buffs, and a deployment gives the initial SP', () => {
  const skill = defineSkill('duration', {
    id: 's',
    sp: [9, 10],
    seconds: 50,
    trigger: { on: 'full' },
    manual: false,
    mods: { atk: 1 },
  });
  const { ally, ...scene } = duel({ skill, redeploy: 1, effects: [passive({ atk: 10 })] });
  scene.seconds(2);
  applyBuff(ally, { key: 'any', mods: { atk: 100 } });
  expect(ally.atk).toBe(211);
  withdraw(ally, 'retreat');
  scene.until(() => ally.alive);
  expect([ally.atk, ally.skill.active, ally.skill.sp]).toEqual([110, false, 9]);
});

test('a withdrawal is no knock-out', () => {
  const { ally, player } = duel();
  withdraw(ally, 'retreat');
  expect(player.tally.deaths).toBe(0);
});

test('operators carry their HP ratio and SP into a unite, and one that was down starts down', () => {
  const def = dummyOperator({ skill: defineSkill('instant', { id: 's', sp: [0, 10], charges: 2 }) });
  const { operators, player } = scenario({
    kind: 'unite',
    operators: [
      { def, at: [9, 4], carry: { hpPct: 0.25, sp: 13, alive: true } },
      { def, at: [9, 5], carry: { hpPct: 0, sp: 0, alive: false } },
    ],
  });
  const [standing, down] = operators;
  expect([standing.hp, standing.skill.charges, standing.skill.sp]).toEqual([2500, 1, 3]);
  expect([down.alive, down.returnsAt, player.tally.deaths]).toEqual([false, 2100, 0]);
});
