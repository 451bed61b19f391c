import { describe, expect, test } from 'vitest';
import { buildsUpWith, lastStand } from '#data/items/cutlasses.ts';
import {
  controlImmuneAbove,
  fadingDamageBonus,
  resistsUnblockedAttackers,
} from '#data/items/gear-effects.ts';
import { flatDamageReduction } from '#data/items/signatures.ts';
import { defersDamage } from '#data/operators/tier-3/defenders.ts';
import { aspdFromMissingHp } from '#data/operators/tier-3/guards.ts';
import { growingHpDrain } from '#data/operators/tier-4/guards.ts';
import { savesOperators } from '#data/strategies/battle-effects.ts';
import { debuffEnemies, passiveAtFullHp, unitsHealWhenHurt } from '#data/tactics/effects.ts';
import { switchOnTurret } from '#data/tactics/turret.ts';
import { dealDamage, loseHp } from '#sim/battle/damage.ts';
import { heal } from '#sim/battle/healing.ts';
import { applyStatus, hasStatus } from '#sim/battle/statuses.ts';
import * as fx from '#sim/effects/index.ts';
import { duel, dummyEnemy, dummyOperator, LINE, lost, scenario } from '#test/fixtures/scenario.ts';
import { friendAt, holder, idler, near, slay, wound } from './scenes.ts';

describe('modifiers', () => {
  test('a passive holds only if its conditions did at the start', () => {
    const { ally } = holder([fx.passive({ atk: 10 }, fx.isMelee), fx.passive({ atk: 500 }, fx.isElite)]);
    expect(ally.atk).toBe(110);
  });

  test('percentages apply to a raised base', () => {
    const { ally } = holder([fx.baseStatsTimes(1.5), fx.passive({ atkPct: 100 })]);
    expect([ally.atk, ally.maxHp]).toEqual([300, 15_000]);
  });

  test('a passing modifier comes and goes with its condition', () => {
    const { ally, run } = idler([fx.passiveWhile({ atk: 30 }, fx.hpBelow(50))]);
    expect([10_000, 4000, 6000].map((hp) => (ally.hp = hp) && run(1) && ally.atk)).toEqual([100, 130, 100]);
  });

  test('a modifier for the unhurt ends with the first damage, and returns with full HP', () => {
    const { ally, run } = idler([passiveAtFullHp({ atk: 30 })]);
    const before = ally.atk;
    wound(ally, 1);
    const hurt = ally.atk;
    heal(null, ally, 1);
    expect([before, hurt, run(1) && ally.atk]).toEqual([130, 100, 130]);
  });

  test('silence turns a fickle passive off for as long as it lasts', () => {
    const { enemy, seconds } = duel({}, { abilities: [fx.passiveUnlessSilenced({ res: 70 })] });
    const before = enemy.res;
    applyStatus(null, enemy, 'silence', 1);
    expect([before, enemy.res, seconds(1) && enemy.res]).toEqual([70, 0, 70]);
  });

  test('ASPD grows evenly with missing HP, up to its most', () => {
    const aspdAt = (hp) => {
      const { ally, run } = holder([aspdFromMissingHp(70, 30)]);
      ally.hp = hp;
      return run(1) && near(ally.totals.aspd);
    };
    expect([10_000, 6500, 3000, 1].map(aspdAt)).toEqual([0, 35, 70, 70]);
  });

  test('a hex reaches the enemies of its rank as they arrive', () => {
    const defOf = (rank) =>
      idler([debuffEnemies('elite', { def: -30 }), debuffEnemies('all', { def: -5 })], {
        foe: { rank, def: 100 },
      }).enemy.def;
    expect(['normal', 'elite'].map(defOf)).toEqual([95, 65]);
  });
});

describe('auras', () => {
  test('an aura reaches those selected, does not stack with itself, and fades when its holder falls', () => {
    const aura = fx.aura(fx.otherAlliesInRange, { atk: fx.lentAtk(50) });
    const others = [
      { def: dummyOperator({ range: LINE, effects: [aura], atk: 60 }), at: [9, 7], dir: 'DOWN' },
      friendAt(9, 8),
    ];
    const { ally, operators, seconds } = holder([aura], { others, cols: [] });
    seconds(2);
    expect(operators.map(({ atk }) => atk)).toEqual([100, 110, 150]);
    slay(ally);
    seconds(1);
    expect(operators[2].atk).toBe(100);
  });

  test('of all auras of SP only the strongest acts, where different auras of ATK add up', () => {
    const auras = [0.2, 0.3].flatMap((spRate) => [
      fx.aura(fx.self, { spRate }),
      fx.aura(fx.self, { atk: 10 }),
    ]);
    const { ally, seconds } = idler(auras);
    seconds(1);
    expect([ally.totals.spRate, ally.atk]).toEqual([0.3, 120]);
  });

  test.each([
    ['in range', fx.revealsStealth(), [false, true, true]],
    ['within a radius', fx.revealsStealth(1), [true, true, false]],
  ])('stealthy enemies are revealed %s, until the holder falls', (_, effect, revealed) => {
    const { ally, enemies, seconds } = idler([effect], {
      cols: [4, 6, 8],
      foe: { abilities: [fx.is('stealthy')] },
    });
    const seen = () => seconds(1) && enemies.map((enemy) => hasStatus(enemy, 'revealed'));
    expect(seen()).toEqual(revealed);
    slay(ally);
    expect(seen()).toEqual([false, false, false]);
  });
});

describe('qualities', () => {
  test('the unblockable pass a blocker, and flyers are held only by one that blocks the air', () => {
    const held = (effects, foe) => idler(effects, { cols: [5], foe }).ally.blocking.length;
    const [air, flyer] = [[fx.is('blocksAir')], { motion: 'fly' }];
    expect([held([], {}), held([], { abilities: [fx.is('unblockable')] })]).toEqual([1, 0]);
    expect([held([], flyer), held(air, flyer), held(air, {})]).toEqual([0, 1, 0]);
  });

  test('one that refuses heals takes only its own', () => {
    const {
      operators: [ally, friend],
    } = idler([fx.is('refusesHeals')], { others: [friendAt(9, 4)] });
    wound(ally, 100);
    heal(friend, ally, 50);
    heal(ally, ally, 10);
    expect(lost(ally)).toBe(90);
  });

  test('the unshaken ignore control above their share of HP, and nothing else', () => {
    const { ally } = idler([controlImmuneAbove(70)]);
    const taken = ['stun', 'fragile'].map((status) => applyStatus(null, ally, status, 1));
    ally.hp = 7000;
    expect([...taken, applyStatus(null, ally, 'stun', 1)]).toEqual([false, true, true]);
  });
});

describe('damage dealt', () => {
  test.each([
    [{ def: 60, res: 20 }, '80 arts'],
    [{ def: 10, res: 20 }, '90 physical'],
    [{ def: 20, res: 20 }, '80 physical'],
  ])('an adaptive hit on %j deals %s', (foe, dealt) => {
    const { record, run } = holder([fx.adaptiveDamage], { foe });
    const hits = record('damaged', ({ amount, type }) => `${amount} ${type}`);
    run(1);
    expect(hits).toEqual([dealt]);
  });

  test('a share of one type of damage also builds up', () => {
    const { ally, enemy } = idler([buildsUpWith('arts', 'burn', 20)], { foe: { res: 50 } });
    for (const type of ['arts', 'physical']) dealDamage(ally, enemy, 1000, type, 'effect');
    expect(enemy.gauges.burn).toBe(100);
  });

  test('a fresh fury holds, and then falls in steps to 1', () => {
    const { record, seconds } = holder([fadingDamageBonus({ factor: 2, seconds: 1, drop: 0.5, step: 2 })]);
    const hits = record('damaged', ({ amount }) => amount);
    seconds(8);
    expect(hits).toEqual([200, 200, 200, 150, 150, 100, 100, 100]);
  });

  test('a siphon heals by a share of the damage that lands', () => {
    const { ally, run } = holder([fx.lifesteal(25)], { foe: { def: 20 } });
    wound(ally, 100);
    run(1);
    expect(lost(ally)).toBe(80);
  });
});

describe('damage taken and healing', () => {
  test('shutters soften only the enemies that their holder does not block, and only while it blocks', () => {
    const {
      ally,
      enemies: [held, free],
    } = idler([resistsUnblockedAttackers(0.5)], { cols: [5, 7] });
    wound(ally, 1000, held);
    wound(ally, 100, free);
    slay(held);
    wound(ally, 10, free);
    expect(lost(ally)).toBe(1060);
  });

  test('a blunted hit takes that much less, and never heals', () => {
    const { ally } = idler([flatDamageReduction(30)]);
    for (const amount of [100, 10]) wound(ally, amount);
    expect(lost(ally)).toBe(70);
  });

  test("a player's units heal after damage, but not after a loss of HP, and enemies never", () => {
    const { ally, enemy } = idler([unitsHealWhenHurt(50)]);
    for (const unit of [ally, enemy]) wound(unit, 200);
    loseHp(null, ally, 100);
    expect([lost(ally), lost(enemy)]).toEqual([250, 200]);
  });

  test('heals are stronger only below the share of HP', () => {
    const { ally } = idler([fx.healsWounded(1.5, 50)]);
    ally.hp = 4900;
    for (let count = 0; count < 2; count++) heal(ally, ally, 100);
    expect(ally.hp).toBe(5150);
  });

  test('healing beyond full HP gathers in a barrier, up to its cap', () => {
    const { ally } = idler([fx.overheals(5)]);
    wound(ally, 100);
    heal(ally, ally, 400);
    wound(ally, 350);
    const afterFirst = lost(ally);
    for (let count = 0; count < 2; count++) heal(ally, ally, 400);
    wound(ally, 600);
    expect([afterFirst, lost(ally)]).toEqual([50, 100]);
  });

  test('deferred pain is paid in equal parts after the skill', () => {
    const skill = fx.defineSkill('onDeploy', { id: 's', seconds: 2, effects: [defersDamage(40, 4)] });
    const { ally, seconds } = idler([], { skill });
    wound(ally, 1000);
    expect([2, 2, 2, 2].map((time) => seconds(time) && lost(ally))).toEqual([600, 800, 1000, 1000]);
  });

  test('a drain grows to its peak, and knocks its holder out', () => {
    const { ally, seconds } = idler([growingHpDrain(30, 3)]);
    expect([1, 1, 1, 1, 1].map((time) => seconds(time) && ally.hp)).toEqual([9000, 7000, 4000, 1000, 0]);
    expect(ally.alive).toBe(false);
  });
});

describe('savers', () => {
  test("a lethal hit asks the unit's kit, then an undying item, a revive item and the player's saves, and only then knocks out", () => {
    const effects = [savesOperators(2), fx.savesItself(1, 'item'), lastStand(1), fx.savesItself(1, 'kit')];
    const { ally, player, seconds } = holder(effects);
    const left = Array.from({ length: 6 }, () => {
      slay(ally);
      seconds(1);
      return ally.hp;
    });
    expect([left, player.tally.deaths]).toEqual([[10_000, 1, 10_000, 10_000, 10_000, 0], 1]);
  });

  test('an undying skill holds HP at 1 only while it runs', () => {
    const { ally, seconds } = holder([], {
      skill: fx.defineSkill('onDeploy', { id: 's', seconds: 2, effects: [fx.undying] }),
    });
    slay(ally);
    expect(ally.hp).toBe(1);
    seconds(2);
    slay(ally);
    expect(ally.alive).toBe(false);
  });
});

test('a turret fires every 4 s, and faster and with Fragile for the layers of the top bond', () => {
  const shots = (layers) => {
    const { record, seconds } = scenario({
      bonds: { almanac: { layers } },
      operators: [friendAt(12, 9, { effects: [switchOnTurret] })],
      enemies: [{ def: dummyEnemy({ motion: 'fly' }), at: [10, 4] }],
    });
    const [ticks, dealt] = [record('attack'), record('damaged', ({ amount }) => near(amount))];
    seconds(4.7);
    return [ticks, dealt];
  };
  expect([shots(0), shots(150)]).toEqual([
    [
      [0, 120],
      [900, 900],
    ],
    [
      [0, 48, 96],
      [900, 1035, 1035],
    ],
  ]);
});
