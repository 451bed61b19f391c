import { describe, expect, test } from 'vitest';
import { defineAttack } from '#sim/battle/combat/attack-def.ts';
import { applyBuff } from '#sim/battle/units/buffs.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { withdraw } from '#sim/battle/units/removal.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { is, passive } from '#sim/effects/index.ts';
import { duel, dummyEnemy, dummyOperator, LINE, lost, scenario, WIDE } from '#test/fixtures/scenario.ts';

/** An operator on (10,4) with a wide range, and enemies given as `[options, row, col]`. */
function gallery(operator, ...enemies) {
  return scenario({
    operators: [{ def: dummyOperator({ range: WIDE, ...operator }), at: [10, 4] }],
    enemies: enemies.map(([options, ...at]) => ({ def: dummyEnemy(options), at })),
  });
}

const firstTickDamage = (...setting) => {
  const scene = gallery(...setting);
  scene.run(1);
  return scene.enemies.map(lost);
};

describe('allies', () => {
  test('attack time 1 with ASPD +25 attacks on ticks 0, 24 and 48', () => {
    const scene = gallery({ attack: {}, effects: [passive({ aspd: 25 })] }, [{}, 10, 6]);
    const ticks = scene.record('attack');
    scene.run(50);
    expect(ticks).toEqual([0, 24, 48]);
  });

  test('a stun pauses the cooldown', () => {
    const scene = gallery({ attack: {} }, [{}, 10, 6]);
    const ticks = scene.record('attack');
    scene.run(10);
    applyStatus(null, scene.operators[0], 'stun', 1);
    scene.run(60);
    expect(ticks).toEqual([0, 59]);
  });

  test('without a priority, higher taunt goes first, then the shorter way to the goal, then the earlier spawn', () => {
    const taunting = { abilities: [passive({ taunt: 1 })] };
    expect(firstTickDamage({ attack: {} }, [{}, 9, 6], [taunting, 9, 8])).toEqual([0, 100]);
    expect(firstTickDamage({ attack: {} }, [{}, 9, 8], [{}, 9, 6])).toEqual([0, 100]);
    expect(firstTickDamage({ attack: {} }, [{}, 9, 6], [{}, 9, 6])).toEqual([100, 0]);
  });

  test.each([
    ['air', { motion: 'fly' }],
    ['ranged', { reach: 1 }],
    ['elite', { rank: 'elite' }],
    ['lowestDef', { def: 0 }],
    ['highestDef', { def: 20 }],
    ['lowestHp', { hp: 1000 }],
    ['highestHp', { hp: 2e6 }],
    ['lowestAtk', { atk: 1 }],
    ['highestAtk', { atk: 999 }],
    ['heaviest', { weight: 3 }],
    ['farthest', {}],
  ])('the priority %s outranks the way to the goal', (priority, options) => {
    const attack = { priority, type: 'true', antiAir: true };
    expect(firstTickDamage({ attack }, [{ def: 10 }, 9, 6], [{ def: 10, ...options }, 9, 8])).toEqual([
      0, 100,
    ]);
  });

  test('what it blocks goes first, unless it favours flyers', () => {
    const enemies = [
      [{}, 10, 4],
      [{ motion: 'fly', weight: 9 }, 10, 7],
    ];
    expect(firstTickDamage({ attack: { priority: 'heaviest', antiAir: true } }, ...enemies)).toEqual([
      100, 0,
    ]);
    expect(firstTickDamage({ attack: { priority: 'air', antiAir: true } }, ...enemies)).toEqual([0, 100]);
  });

  test('it reaches what it blocks even outside its range', () => {
    const scene = scenario({
      operators: [{ def: dummyOperator({ attack: {} }), at: [9, 8], dir: 'LEFT' }],
      enemies: [{ def: dummyEnemy({ speed: 1 }) }],
    });
    scene.until(() => scene.enemies[0].blocker);
    expect([scene.enemies[0].cell.col, lost(scene.enemies[0])]).toEqual([9, 100]);
  });

  test('flyers and hoverers need anti-air', () => {
    expect(
      firstTickDamage(
        { attack: { targets: 'all' } },
        [{ motion: 'fly' }, 9, 6],
        [{ motion: 'hover' }, 9, 7],
        [{}, 9, 8],
      ),
    ).toEqual([0, 0, 100]);
  });

  test('a stealthy enemy is skipped until it is revealed, and for 3 s after a block it stays in sight', () => {
    const scene = gallery({ attack: {} }, [{ abilities: [is('stealthy')] }, 10, 6]);
    const ticks = scene.record('attack');
    scene.run(10);
    applyStatus(null, scene.enemies[0], 'revealed', 0.5);
    scene.seconds(5);
    expect(ticks).toEqual([10]);

    const blocked = gallery({ attack: {} }, [{ abilities: [is('stealthy')] }, 10, 4]);
    const blockedTicks = blocked.record('attack');
    blocked.run(1);
    applyBuff(blocked.operators[0], { key: 'a', mods: { block: -1 } });
    blocked.seconds(9);
    expect(blockedTicks).toEqual([0, 30, 60, 90]);
  });

  test('an attack takes as many targets as it says, or as it can block, and may hit several times', () => {
    const three = [
      [{}, 9, 6],
      [{}, 9, 7],
      [{}, 9, 8],
    ];
    expect(firstTickDamage({ attack: { targets: 2, hits: 3 } }, ...three)).toEqual([300, 300, 0]);
    expect(firstTickDamage({ attack: { targets: 'blocked' }, block: 2 }, ...three)).toEqual([100, 100, 0]);
    expect(firstTickDamage({ attack: { targets: 'blocked' }, block: 0 }, ...three)).toEqual([100, 0, 0]);
  });

  test('splash reaches others within its radius, inclusive, and flyers only with anti-air', () => {
    const attack = { splash: { radius: 1, share: 0.5 } };
    expect(
      firstTickDamage({ attack }, [{}, 9, 6], [{}, 9, 7], [{}, 10, 7], [{ motion: 'fly' }, 10, 6]),
    ).toEqual([100, 50, 0, 0]);
  });

  test('a chain jumps to the nearest enemy that it has not reached, weaker each time', () => {
    const attack = { delivery: 'chain', chain: { targets: 3, radius: 1.7, share: 0.5 } };
    expect(firstTickDamage({ attack }, [{}, 9, 5], [{}, 10, 6], [{}, 9, 6], [{}, 11, 7])).toEqual([
      100, 25, 50, 0,
    ]);
  });

  test('attacks stored while idle are released with the next', () => {
    const scene = scenario({
      operators: [{ def: dummyOperator({ attack: { stores: 3 }, range: LINE }), at: [9, 4] }],
      enemies: [{ def: dummyEnemy(), at: [9, 6], time: 10 }],
    });
    scene.run(301);
    expect(lost(scene.enemies[0])).toBe(400);
    scene.seconds(1);
    expect(lost(scene.enemies[0])).toBe(500);
  });

  test('a second attack replaces the first while it blocks', () => {
    const attack = { atkPct: 300, whileBlocking: defineAttack() };
    expect(firstTickDamage({ attack }, [{}, 10, 6])).toEqual([300]);
    expect(firstTickDamage({ attack }, [{}, 10, 4])).toEqual([100]);
  });

  test('all damage of one attack shares its id', () => {
    const scene = gallery({ attack: { hits: 2, splash: { radius: 1, share: 1 } } }, [{}, 9, 6], [{}, 9, 7]);
    const ids = scene.record('damaged', ({ strike }) => strike.id);
    scene.run(31);
    expect(ids).toEqual([1, 1, 1, 1, 2, 2, 2, 2]);
  });

  test('a healer picks the lowest HP ratio, and of equals the earliest deployed', () => {
    const patient = (hp, col) => ({ def: dummyOperator({ hp }), at: [9, col] });
    const healer = {
      def: dummyOperator({ attack: { type: 'heal', delivery: 'heal' }, range: LINE }),
      at: [9, 3],
    };
    const { operators, run } = scenario({
      operators: [healer, patient(1000, 4), patient(4000, 6), patient(4000, 5)],
    });
    [, operators[1].hp, operators[2].hp, operators[3].hp] = [0, 500, 1000, 1000];
    run(1);
    expect(operators.map(({ hp }) => hp)).toEqual([10_000, 500, 1000, 1100]);
  });
});

describe('projectiles', () => {
  const archer = (attack = {}) => duel({ attack: { delivery: 'arrow', ...attack }, range: LINE }, {}, [9, 8]);

  test('an arrow fired on tick 0 at a still target 3 tiles away hits on tick 6', () => {
    const { enemy, until } = archer();
    expect(until(() => lost(enemy) > 0)).toBe(6);
  });

  test('a shot uses the ATK of the moment it lands, and outlives its shooter', () => {
    const { ally, enemy, run } = archer();
    applyBuff(ally, { key: 'a', mods: { atk: 50 }, persistent: true });
    withdraw(ally, 'retreat');
    run(6);
    expect(lost(enemy)).toBe(150);
  });

  test.each([
    ['vanishes', null, 0],
    ['that splashes lands where the target was', { radius: 1, share: 1 }, 100],
  ])('when its target dies, a shot %s', (_, splash, dealt) => {
    const scene = gallery({ attack: { delivery: 'bomb', splash } }, [{}, 9, 7], [{}, 9, 8]);
    scene.run(1);
    dealDamage(null, scene.enemies[0], 1e9, 'true', 'effect');
    scene.run(20);
    expect([lost(scene.enemies[1]), scene.field.projectiles.length]).toEqual([dealt, 0]);
  });
});

describe('enemies', () => {
  test('a melee enemy hits only its blocker', () => {
    expect(lost(duel({ block: 0 }, { attack: {} }, [9, 5]).ally)).toBe(0);
    const { ally, run } = duel({}, { attack: {} }, [9, 5]);
    run(1);
    expect(lost(ally)).toBe(100);
  });

  test('a ranged enemy reaches its radius plus a quarter tile', () => {
    const shots = (reach) => duel({}, { attack: { delivery: 'enemy' }, reach }).field.projectiles.length;
    expect([shots(1.74), shots(1.75)]).toEqual([0, 1]);
  });

  test('a ranged enemy hits at once at 0.75 tiles or less', () => {
    expect(lost(duel({ block: 0 }, { attack: { delivery: 'enemy' }, reach: 2 }, [9, 5]).ally)).toBe(100);
  });

  test('a ready enemy winds up in full, and later wind-ups overlap the cooldown', () => {
    const { record, run } = duel(
      {},
      { attack: {}, reach: 3, attackTime: 2, swing: { length: 1, strikeAt: 0.5 } },
    );
    const [starts, strikes] = [record('enemyAttackStart'), record('attack')];
    run(140);
    expect([starts, strikes]).toEqual([
      [60, 120],
      [15, 75, 135],
    ]);
  });

  test('a swing is shortened to fit the interval', () => {
    const { record, run } = duel(
      {},
      { attack: {}, reach: 3, attackTime: 1, swing: { length: 2, strikeAt: 1 } },
    );
    const strikes = record('attack');
    run(50);
    expect(strikes).toEqual([15, 45]);
  });

  test('a stun cancels a wind-up', () => {
    const { enemy, record, run } = duel(
      {},
      { attack: {}, reach: 3, attackTime: 2, swing: { length: 1, strikeAt: 0.5 } },
    );
    const starts = record('enemyAttackStart');
    applyStatus(null, enemy, 'stun', 1);
    run(35);
    expect(starts).toEqual([30]);
  });

  test('an enemy stands for the length of its attack, unless it attacks on the move', () => {
    const walker = { attack: {}, reach: 5, speed: 1, attackTime: 9 };
    const standing = duel({}, walker, [9, 9]);
    expect(standing.until(() => standing.enemy.x < 9)).toBe(11);
    expect(duel({}, { ...walker, attacksOnTheMove: true }, [9, 9]).enemy.x).toBe(9 - 1 / 60);
  });

  test.each(['stealth', 'camouflage'])('an ally with %s is attacked only by what it blocks', (status) => {
    const scene = gallery({}, [{ attack: {}, reach: 5, atk: 1 }, 10, 7], [{ attack: {}, atk: 10 }, 10, 4]);
    applyStatus(null, scene.operators[0], status, 9);
    scene.run(5);
    expect(lost(scene.operators[0])).toBe(10);
  });

  test('an enemy healer mends the lowest other enemy in its radius by its ATK', () => {
    const scene = gallery(
      {},
      [{ attack: { type: 'heal', delivery: 'heal' }, reach: 1 }, 9, 7],
      [{}, 9, 8],
      [{}, 9, 6],
      [{}, 9, 9],
    );
    scene.run(1);
    scene.enemies.forEach((enemy, index) => (enemy.hp = [1, 3000, 2000, 1][index]));
    scene.run(1);
    expect(scene.enemies.map(({ hp }) => hp)).toEqual([1, 3000, 2100, 1]);
  });
});
