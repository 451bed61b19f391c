import { describe, expect, test } from 'vitest';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { pushEnemy } from '#sim/battle/movement/displacement.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { alliesWithin, every, on, reborn, strike, to } from '#sim/effects/index.ts';
import { duel, dummyEnemy, dummyOperator, scenario } from '#test/fixtures/scenario.ts';

const strikesEvery = (seconds) => on(every(seconds), to(alliesWithin(9), strike(1, 'true')));

test.each([
  ['nothing', () => {}, [60, 120]],
  ['a stun of 1 s', ({ enemy }) => applyStatus(null, enemy, 'stun', 1), [80, 140]],
  ['a push', ({ ally, enemy }) => pushEnemy(ally, enemy, 1), [74, 134]],
])("after %s on tick 50, an enemy's skill of every 2 s comes as soon as it can act", (_, hinder, ticks) => {
  const scene = duel({}, { abilities: [strikesEvery(2)] });
  const uses = scene.record('damaged');
  scene.run(49);
  hinder(scene);
  scene.run(100);
  expect(uses).toEqual(ticks);
});

test('what an enemy does each second is an aura, which no stun stops', () => {
  const scene = duel({}, { abilities: [strikesEvery(1)] });
  const pulses = scene.record('damaged');
  applyStatus(null, scene.enemy, 'stun', 5);
  scene.seconds(2);
  expect(pulses).toEqual([30, 60]);
});

describe('a rebirth', () => {
  function rebornOnTick50() {
    const second = dummyEnemy({ hp: 500, abilities: [strikesEvery(2)] });
    const first = dummyEnemy({ hp: 100, abilities: [strikesEvery(2), reborn({ as: second })] });
    const scene = scenario({
      timeLimit: 10,
      operators: [{ def: dummyOperator(), at: [9, 5] }],
      enemies: [
        { def: first, at: [9, 5], mods: { hp: 2 }, tag: 'bounty', bounty: { coins: 3, ownerId: 'p1' } },
      ],
    });
    scene.run(50);
    const [ally] = scene.operators;
    applyStatus(ally, scene.enemies[0], 'fragile', 60);
    dealDamage(ally, scene.enemies[0], 1000, 'true', 'effect');
    return { ...scene, ally, first, successor: scene.enemies[1] };
  }

  test('is no kill, keeps the place and the multipliers, clears buffs and starts cooldowns anew', () => {
    const { ally, successor, player, record, run } = rebornOnTick50();
    const uses = record('damaged');
    run(61);
    expect([player.tally.killed, player.tally.coins, successor.hp, successor.totals.taken]).toEqual([
      0, 0, 1000, 1,
    ]);
    expect([ally.blocking.map(({ id }) => id), uses]).toEqual([[successor.id], [110]]);
  });

  test('pays its bounty and counts once, at the real death', () => {
    const { ally, successor, finish } = rebornOnTick50();
    dealDamage(ally, successor, 1000, 'true', 'effect');
    expect(finish().perPlayer.p1).toMatchObject({ killed: 1, resolved: 1, coins: 3 });
  });

  test('leaks as the enemy that was sent', () => {
    const { first, finish } = rebornOnTick50();
    expect(finish().perPlayer.p1.leaked).toMatchObject([{ enemyKey: first.id, tag: 'bounty' }]);
  });
});
