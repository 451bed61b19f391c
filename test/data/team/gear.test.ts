// Items and strategies that fight with code of their own, or with primitives that no operator uses.
import { describe, expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { applyStatus, hasStatus } from '#sim/battle/units/statuses.ts';
import { defineSkill } from '#sim/effects/index.ts';
import { dummyEnemy, dummyOperator, lost, scenario } from '#test/fixtures/scenario.ts';
import { damageOf, instant } from './bonded.ts';

/** A carrier on (9,5) with an enemy in front, and friends from (10,5) upwards, after the first tick. */
function carrying(items, stats = {}, { friends = [], enemy, ...player } = {}) {
  const scene = scenario({
    operators: [
      { def: dummyOperator(stats), at: [9, 5], items },
      ...friends.map(({ items: own, ...friend }, index) => ({
        def: dummyOperator(friend),
        at: [10 + index, 5],
        items: own,
      })),
    ],
    enemies: [{ def: dummyEnemy(enemy), at: [9, 6] }],
    ...player,
  });
  scene.run(1);
  return { ...scene, carrier: scene.operators[0], enemy: scene.enemies[0] };
}

const knockOut = (unit) => dealDamage(null, unit, 1e9, 'true', 'effect');

describe('items', () => {
  test("a Foundry member's Master Anvil borrows the specials of fielded cutlasses, and doubles its own", () => {
    const friends = [{ items: ['whalebone-cutlass'] }];
    const speed = (items, bonds) => carrying(items, { bonds }, { friends }).carrier.totals.aspd;
    expect([
      speed(['master-anvil'], []),
      speed(['master-anvil'], ['foundry']),
      speed(['master-anvil', 'whalebone-cutlass'], ['foundry']),
    ]).toEqual([35, 65, 95]);
  });

  test('False Colours puts its carrier in the bond of the other item', () => {
    const bonus = (items) => carrying(items, {}, { bonds: { pyre: {} } }).carrier.totals.atkPct;
    expect([bonus(['tinderbox']), bonus(['tinderbox', 'false-colours'])]).toEqual([0, 23]);
  });

  test('a Dark Lantern gathers 2% ATK a second in stealth, and the first hit after it spends that for 800%', () => {
    const { carrier, enemy, seconds } = carrying(['dark-lantern', 'muffled-oars'], { bonds: ['fogbank'] });
    applyStatus(carrier, carrier, 'stealth', 10.5);
    seconds(12);
    expect(carrier.atk).toBe(120);
    dealDamage(carrier, enemy, 1, 'true', 'attack');
    expect([lost(enemy), carrier.atk]).toEqual([961, 100]);
  });

  test("a Last Ensign slows enemies from its skill's start, and with the whistle puts off a knock-out to its end", () => {
    const skill = defineSkill('duration', { id: 'stand', sp: [9, 9], seconds: 5, trigger: { on: 'full' } });
    const { carrier, enemy, until, seconds } = carrying(['last-ensign', 'bosuns-whistle'], {
      bonds: ['muster'],
      skill,
    });
    until(() => carrier.skill.active);
    knockOut(carrier);
    expect([carrier.hp, carrier.atk, enemy.totals.speedTimes]).toEqual([1, 200, 0.65]);
    seconds(4.9);
    expect(carrier.alive).toBe(true);
    seconds(0.3);
    expect(carrier.alive).toBe(false);
  });

  test('a Winter Lamp burns only cold enemies, for 30% ATK a second, or 100% beside a Floe Shard', () => {
    const burnt = (items, isCold) => {
      const { enemy, seconds } = carrying(['winter-lamp', ...items], { bonds: ['rime'] });
      if (isCold) applyStatus(null, enemy, 'cold', 9);
      seconds(2.5);
      return lost(enemy);
    };
    expect([burnt([], false), burnt([], true), burnt(['floe-shard'], true)]).toEqual([0, 60, 200]);
  });

  test('a Ballast Belt shrugs off a stun only above 70% HP', () => {
    const { carrier } = carrying(['ballast-belt']);
    const stuns = [7001, 7000].map((hp) => {
      carrier.hp = hp;
      applyStatus(null, carrier, 'stun', 1);
      return hasStatus(carrier, 'stun');
    });
    expect(stuns).toEqual([false, true]);
  });
});

describe('strategies', () => {
  const under = (strategy, stats, options) => carrying([], stats, { strategy, ...options });

  test("Common Stores lends a Surge member's items to its neighbours for 180 s, in place of Surge's ATK", () => {
    const options = { strategy: 'common-stores', bonds: { surge: { tier: 2, count: 6 } }, friends: [{}, {}] };
    const lender = { bonds: ['surge'], skill: instant(200, 199) };
    const { operators, seconds } = carrying(['cutlass', 'narwhal-tusk'], lender, options);
    const bonuses = () => operators.map(({ totals }) => totals.atkPct);
    seconds(2);
    expect(bonuses()).toEqual([55, 55, 0]);
    seconds(180);
    expect(bonuses()).toEqual([55, 0, 0]);
  });

  test('Short Watches halves the redeploy time with each deployment', () => {
    const { carrier, until } = under('short-watches', { redeploy: 40, cost: 0 });
    const waits = [1, 2].map(() => {
      const fell = carrier.field.tick;
      knockOut(carrier);
      return (until(() => carrier.alive) - fell) / 30;
    });
    expect(waits.map(Math.round)).toEqual([20, 10]);
  });

  test("Deep Tithe adds a fallen member's tier to Leviathan, though it is inactive", () => {
    const { carrier, player } = under(
      'deep-tithe',
      { bonds: ['leviathan'] },
      { bonds: { leviathan: { tier: 0 } } },
    );
    knockOut(carrier);
    expect(player.layerGains).toEqual({ leviathan: 1 });
  });

  test('Grudge gives 20% ATK for each other operator that falls', () => {
    const { carrier, operators } = under('grudge', {}, { friends: [{}, {}] });
    operators.slice(1).forEach(knockOut);
    expect(carrier.atk).toBe(140);
  });

  test('Find the Seam deals whichever type hurts more', () => {
    const { carrier, enemy } = under('find-the-seam', {}, { enemy: { def: 100, res: 50 } });
    expect([damageOf(carrier, enemy, 1000), damageOf(carrier, enemy, 150)]).toEqual([900, 75]);
  });

  test('every item that names a bond for False Colours names one that exists: 18 items and 14 bonds', () => {
    const named = [...content.items.values()].flatMap(({ bond }) => bond ?? []);
    expect([named.length, new Set(named).size, named.every((id) => content.bonds.has(id))]).toEqual([
      18,
      14,
      true,
    ]);
  });
});
