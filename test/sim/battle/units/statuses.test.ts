import { describe, expect, test } from 'vitest';
import { applyBuff } from '#sim/battle/units/buffs.ts';
import { fillGauge, lowerGauges } from '#sim/battle/combat/elements.ts';
import { snapshot } from '#sim/battle/index.ts';
import { applyStatus, hasStatus } from '#sim/battle/units/statuses.ts';
import { defineSkill } from '#sim/effects/index.ts';
import { duel, lost } from '#test/fixtures/scenario.ts';

/** Seconds from now until a status is gone. */
function lasts({ until, battle }, unit, status) {
  const start = battle.tick;
  return (until(() => !hasStatus(unit, status)) + 1 - start) / 30;
}

describe('statuses', () => {
  test('an enemy with 4 s of cold left that gets 2 s more is frozen for 4 s, and no longer cold', () => {
    const { enemy, ...scene } = duel({}, { res: 20 });
    applyStatus(null, enemy, 'cold', 5);
    scene.seconds(1);
    applyStatus(null, enemy, 'cold', 2);
    expect([hasStatus(enemy, 'cold'), enemy.res]).toEqual([false, 5]);
    expect(lasts(scene, enemy, 'freeze')).toBe(4);
  });

  test('an ally frozen by cold stays cold, and keeps its RES', () => {
    const { ally } = duel({ res: 20 });
    applyStatus(null, ally, 'cold', 2);
    applyStatus(null, ally, 'cold', 2);
    expect([hasStatus(ally, 'freeze'), hasStatus(ally, 'cold'), ally.res]).toEqual([true, true, 20]);
  });

  test('an enemy that cannot freeze only stays cold for longer', () => {
    const { enemy, ...scene } = duel({}, { immune: ['freeze'] });
    applyStatus(null, enemy, 'cold', 2);
    applyStatus(null, enemy, 'cold', 3);
    expect([hasStatus(enemy, 'freeze'), lasts(scene, enemy, 'cold')]).toEqual([false, 3]);
  });

  test('slows of 50% for 2 s and 20% for 5 s give half speed for 2 s, then 0.8 for 3 s', () => {
    const { enemy, run } = duel();
    applyStatus(null, enemy, 'slow', 2, 50);
    applyStatus(null, enemy, 'slow', 5, 20);
    const speeds = [59, 1, 89, 1].map((ticks) => run(ticks) && enemy.totals.speedTimes);
    expect(speeds).toEqual([0.5, 0.8, 0.8, 1]);
  });

  test('applying a status again keeps the longer time, and only the first counts as entered', () => {
    const { enemy, ...scene } = duel();
    const entered = scene.record('statusApplied', (signal) => signal.entered);
    applyStatus(null, enemy, 'stun', 3);
    applyStatus(null, enemy, 'stun', 1);
    expect([entered, lasts(scene, enemy, 'stun')]).toEqual([[true, false], 3]);
  });

  test('resist halves control, and weight above 3 halves levitation', () => {
    const { enemy, ...scene } = duel({}, { weight: 4 });
    applyStatus(null, enemy, 'resist', 99);
    applyStatus(null, enemy, 'levitate', 8);
    applyStatus(null, enemy, 'fragile', 8);
    expect([enemy.inAir, lasts(scene, enemy, 'levitate'), lasts(scene, enemy, 'fragile')]).toEqual([
      true,
      2,
      6,
    ]);
  });

  test('immunity, flight and being both invulnerable and untargetable refuse a status', () => {
    const { ally, enemy } = duel({}, { immune: ['stun'], motion: 'fly' });
    applyStatus(null, ally, 'invulnerable', 5);
    applyStatus(null, ally, 'untargetable', 5);
    const tries = [
      [enemy, 'stun'],
      [enemy, 'levitate'],
      [ally, 'stun'],
      [ally, 'shelter'],
    ];
    expect(tries.map(([unit, status]) => applyStatus(null, unit, status, 1))).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  test('a grounded flyer counts as a walker and cannot move', () => {
    const { enemy, run } = duel({}, { motion: 'fly', speed: 1 });
    const { x } = enemy;
    applyStatus(null, enemy, 'groundBind', 5);
    run(30);
    expect([enemy.inAir, enemy.x]).toEqual([false, x]);
  });

  test('palsy stacks to 3, and each stack cancels one attack', () => {
    const { enemy, record, seconds } = duel({}, { attack: {}, reach: 3 });
    const [cancelled, attacks] = [record('palsyTrigger'), record('attack')];
    for (let stack = 0; stack < 5; stack++) applyStatus(null, enemy, 'palsy', Infinity);
    seconds(4);
    expect([cancelled, attacks]).toEqual([[30, 60, 90], [120]]);
  });

  test('tremble stops attacks only while blocked, and disarm always', () => {
    const attacks = (status, at) => {
      const { enemy, record, seconds } = duel({}, { attack: {}, reach: 3 }, at);
      applyStatus(null, enemy, status, 9);
      const ticks = record('attack');
      seconds(2);
      return ticks.length;
    };
    expect([attacks('tremble', [9, 7]), attacks('tremble', [9, 5]), attacks('disarm', [9, 7])]).toEqual([
      2, 0, 0,
    ]);
  });

  test.each([
    ['weaken', 'atk', 70],
    ['defDown', 'def', 70],
    ['resDown', 'res', 30],
    ['aspdDown', 'interval', 100 / 70],
    ['cold', 'interval', 100 / 70],
    ['sluggish', 'tilesPerTick', 0.2 / 30],
  ])('%s leaves %s at %d', (status, stat, value) => {
    const { enemy } = duel({}, { def: 100, res: 50, speed: 2 });
    applyStatus(null, enemy, status, 1);
    expect(enemy[stat]).toBe(value);
  });
});

describe('elements', () => {
  test('two burn fills of 600 burst for 7000 whatever the fragile, lower RES by 20 and lock the gauges for 10 s', () => {
    const { ally, enemy, battle, run } = duel({}, { res: 50 });
    applyStatus(ally, enemy, 'fragile', 99);
    fillGauge(ally, enemy, 'burn', 600);
    expect([lost(enemy), snapshot(battle, 'f1').elem]).toEqual([0, [[enemy.id, 'burn', 0.6, 0, 0]]]);
    fillGauge(ally, enemy, 'burn', 600);
    expect([lost(enemy), enemy.res, ally.tally.dealt]).toEqual([7000, 30, 7000]);
    run(299);
    fillGauge(ally, enemy, 'neural', 600);
    expect(enemy.gauges.neural).toBe(0);
    run(1);
    fillGauge(ally, enemy, 'neural', 600);
    expect([enemy.gauges, enemy.res]).toEqual([{ neural: 600, erosion: 0, burn: 0, decay: 0 }, 50]);
  });

  test("a leader's gauge holds 2000, and resistance lets in at least 5%", () => {
    const { enemy } = duel({}, { rank: 'leader' });
    fillGauge(null, enemy, 'burn', 1900);
    applyBuff(enemy, { key: 'a', mods: { gaugeResPct: 100 } });
    fillGauge(null, enemy, 'burn', 1000);
    lowerGauges(enemy, 10);
    expect([enemy.gauges.burn, lost(enemy)]).toEqual([1940, 0]);
  });

  test.each([
    ['neural', 1000, 300, true],
    ['erosion', 600, 200, false],
    ['burn', 840, 300, false],
  ])(
    'a %s burst on an ally with DEF 300 and RES 50 deals %i and leaves DEF %i',
    (element, dealt, def, stunned) => {
      const { ally } = duel({ def: 300, res: 50 });
      fillGauge(null, ally, element, 1000);
      expect([lost(ally), ally.def, hasStatus(ally, 'stun')]).toEqual([dealt, def, stunned]);
    },
  );

  test('decay on an ally drains 1 SP and deals 100 arts a second for 15 s, and no SP arrives', () => {
    const { ally, seconds } = duel({
      skill: defineSkill('instant', { id: 's', sp: [20, 50], spFrom: 'attack' }),
    });
    fillGauge(null, ally, 'decay', 1000);
    seconds(20);
    expect([lost(ally), ally.skill.sp]).toEqual([1500, 5]);
  });

  test('neural on an enemy deals 6000 and gives 3 palsy; erosion deals 5000 and takes 120 DEF for good, each time', () => {
    const neural = duel().enemy;
    fillGauge(null, neural, 'neural', 1000);
    expect([lost(neural), neural.buffs.find(({ def }) => def.status === 'palsy').stacks]).toEqual([6000, 3]);

    const { enemy, seconds } = duel({}, { def: 500 });
    fillGauge(null, enemy, 'erosion', 1000);
    seconds(8);
    fillGauge(null, enemy, 'erosion', 1000);
    seconds(60);
    expect([lost(enemy), enemy.def]).toEqual([10_000, 260]);
  });

  test('decay on an enemy deals 800 a second, and weakens by 50% fading to nothing', () => {
    const { enemy, seconds } = duel();
    fillGauge(null, enemy, 'decay', 1000);
    expect([enemy.atk, seconds(6) && enemy.atk, seconds(9) && enemy.atk, lost(enemy)]).toEqual([
      50, 70, 100, 12_000,
    ]);
  });
});
