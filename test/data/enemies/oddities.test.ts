// The abilities of the Nacre, the escorts and the couriers.
import { describe, expect, test } from 'vitest';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { isConcealed } from '#sim/battle/combat/targeting.ts';
import { lost } from '#test/fixtures/scenario.ts';
import { BLOW, meet, post, silenceable, still } from './meeting.ts';

describe('Nacre', () => {
  silenceable('an Abalone Hulk has RES +70 and twice the HP', (silenced) => {
    const { enemy, silence } = meet('abalone-hulk');
    if (silenced) silence(enemy);
    expect([enemy.res, enemy.hp]).toEqual(silenced ? [0, 10_000] : [70, 20_000]);
  });

  test('a Drowned Shieldman has DEF +200 for each other one beside it', () => {
    const others = [
      [9, 6],
      [10, 5],
      [9, 8],
    ].map((at) => still('drowned-shieldman', ...at));
    const { enemy, enemies, hit, seconds } = meet('drowned-shieldman', {
      others: [...others, still('skitter', 9, 5)],
    });
    seconds(0.5);
    const inThrees = enemy.def;
    hit(enemies[1], BLOW);
    seconds(0.5);
    expect([inThrees, enemy.def]).toEqual([700, 500]);
  });

  test('a Pearl Drummer taunts, and takes 30 ASPD from operators while a Pearl Piper is near', () => {
    const { enemy, enemies, ally, hit, seconds } = meet('pearl-drummer', {
      others: [still('pearl-piper', 9, 7)],
    });
    seconds(1);
    const inDuet = ally.totals.aspd;
    hit(enemies[1], BLOW);
    seconds(1.5);
    expect([enemy.totals.taunt, inDuet, ally.totals.aspd]).toEqual([1, -30, 0]);
  });

  test('a Figurehead first falls to a statue with DEF +800, which flies off after 10 s', () => {
    const { enemy, hit, seconds, living, livingIds } = meet('figurehead');
    hit(enemy, BLOW);
    seconds(9.9);
    expect([livingIds(), living()[0].def - enemy.def]).toEqual([['salt-statue'], 800]);
    seconds(0.2);
    expect([livingIds(), living()[0].inAir]).toEqual([['risen-figurehead'], true]);
    hit(living()[0], BLOW);
    expect(livingIds()).toEqual([]);
  });

  test('a Mirror Urchin answers only arts damage', () => {
    const { enemy, ally, hit, takenBy } = meet('mirror-urchin', { operators: [post(12, 9)] });
    for (const type of ['physical', 'true', 'arts']) hit(enemy, 1000, type);
    expect(takenBy(ally)).toEqual([120]);
  });
});

describe('escorts', () => {
  silenceable('a Mine Urchin explodes for 400% on death', (silenced) => {
    const { enemy, operators, hit, silence } = meet('mine-urchin', { operators: [post(9, 6), post(9, 7)] });
    if (silenced) silence(enemy);
    hit(enemy, BLOW);
    expect(operators.map(lost)).toEqual([silenced ? 0 : 1040, 0]);
  });

  test('a Fury Hound has ATK +100% below half HP', () => {
    const { enemy, hit } = meet('fury-hound');
    expect([3000, 1].map((amount) => (hit(enemy, amount), enemy.atk))).toEqual([340, 680]);
  });

  test('every 10 s a Rookery releases three Dive Gulls, each of which strikes once and is gone', () => {
    const { ally, player, seconds, takenBy, livingIds } = meet('rookery');
    seconds(11);
    expect([takenBy(ally), livingIds(), player.tally.killed]).toEqual([[750, 750, 750], ['rookery'], 0]);
  });

  test('a Slip Eel walks past a blocker', () => {
    const { enemy, record, seconds } = meet('slip-eel', { enemy: { def: 'slip-eel', at: [9, 6] } });
    const blocks = record('blocked');
    seconds(4);
    expect(blocks).toEqual([]);
    expect(enemy.x).toBeCloseTo(4.185, 3);
  });

  test('every 15 s a Smoke Squid hides its neighbours for 4 s', () => {
    const { enemies, seconds } = meet('smoke-squid', {
      others: [still('skitter', 9, 7), still('skitter', 9, 8)],
    });
    const hidden = [14.9, 0.2, 3.8, 0.2].map((time) => (seconds(time), enemies.slice(1).map(isConcealed)));
    expect(hidden).toEqual([
      [false, false],
      [true, false],
      [true, false],
      [false, false],
    ]);
  });

  test('a Longboat lands an oarsman every 3 s while it is blocked, and the rest of its four on death', () => {
    const landed = (operators) => {
      const { enemy, enemies, hit, seconds } = meet('longboat', { operators });
      seconds(7);
      const before = enemies.length - 1;
      hit(enemy, BLOW);
      return [before, enemies.length - 1];
    };
    expect([landed([post(9, 5)]), landed([post(12, 9)])]).toEqual([
      [2, 4],
      [0, 4],
    ]);
  });

  test('a Pavise Crab takes 80% less physical and arts damage from the front', () => {
    const { enemy, operators, hit } = meet('pavise-crab', { operators: [post(9, 3), post(9, 7)] });
    const from = (ally) => ['physical', 'arts', 'true'].map((type) => hit(enemy, 1000, type, ally));
    expect(operators.map(from)).toEqual([
      [150, 160, 1000],
      [750, 800, 1000],
    ]);
  });

  test('a Twice-Drowned rises once as Bare Bones, and pays its bounty only when that falls', () => {
    const enemy = { ...still('twice-drowned', 9, 5), bounty: { coins: 2, ownerId: 'p1' } };
    const { player, hit, living, livingIds } = meet('twice-drowned', { enemy });
    const deaths = [1, 2].map(() => (hit(living()[0], BLOW), [livingIds(), player.tally.coins]));
    expect(deaths).toEqual([
      [['bare-bones'], 0],
      [[], 2],
    ]);
  });
});

describe('couriers', () => {
  test('a Bolting Courier runs four times as fast once it is hurt', () => {
    const { enemy, hit } = meet('bolting-courier');
    const speeds = [enemy.totals.speedTimes, ...[1, 2].map(() => (hit(enemy, 1), enemy.totals.speedTimes))];
    expect([speeds, enemy.blocker]).toEqual([[1, 4, 4], null]);
  });

  test('a Shield Courier takes 80% less from the side with more operators', () => {
    const taken = (third) => {
      const { enemy, operators, hit } = meet('shield-courier', {
        operators: [post(9, 3), post(9, 7), post(10, third)],
      });
      return operators.slice(0, 2).map((ally) => hit(enemy, 1000, 'arts', ally));
    };
    expect([taken(3), taken(7)]).toEqual([
      [180, 900],
      [900, 180],
    ]);
  });

  test('a Masked Courier stuns for 3.5 s, and a Stout Courier cannot be stunned, frozen or lifted', () => {
    const { record, seconds } = meet('masked-courier', { enemy: { def: 'masked-courier', at: [9, 6] } });
    const stuns = record('statusApplied', ({ status, seconds: time }) => [status, time]);
    seconds(2);
    expect(stuns).toEqual([['stun', 3.5]]);
    const { enemy } = meet('stout-courier');
    expect(
      ['stun', 'freeze', 'levitate', 'bind'].map((status) => applyStatus(null, enemy, status, 1)),
    ).toEqual([false, false, false, true]);
  });
});
