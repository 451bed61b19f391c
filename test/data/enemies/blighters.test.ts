// The abilities of the Elementals, the Blighters and the Stalkers.
import { describe, expect, test } from 'vitest';
import { fillGauge } from '#sim/battle/combat/elements.ts';
import { heal } from '#sim/battle/combat/healing.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { isConcealed } from '#sim/battle/combat/targeting.ts';
import { defineSkill } from '#sim/effects/index.ts';
import { LINE, lost, OPEN_ROAD } from '#test/fixtures/scenario.ts';
import { BLOW, meet, post, silenceable, still } from './meeting.ts';

const withRow = (row) => ({ ...OPEN_ROAD, board: ['rrrrrrr', 'rrrrrrr', row, 'rrrrrrr'] });

describe('Elementals', () => {
  test.each([
    ['sting-urchin', 'neural', 72],
    ['scald-eel', 'burn', 55],
    ['rust-crab', 'erosion', 100],
    ['pall-squid', 'decay', 420],
  ])('a hit of a %s adds to the %s gauge', (id, element, fill) => {
    const { ally, seconds } = meet(id);
    seconds(1);
    expect(ally.gauges[element]).toBe(fill);
  });

  test('a Cross Cantor blasts a cross, with 80% build-up', () => {
    const { operators, seconds } = meet('cross-cantor', {
      operators: [post(9, 5), post(10, 5), post(9, 4), post(10, 4)],
    });
    seconds(1);
    expect(operators.map((ally) => [lost(ally), ally.gauges?.neural])).toEqual([
      [140, 112],
      [140, 112],
      [140, 112],
      [0, undefined],
    ]);
  });

  test('a Dirge Cantor channels 40% a second for 8 s, and ends with 200% build-up', () => {
    const { ally, seconds, takenBy } = meet('dirge-cantor', { operators: [post(9, 7)] });
    seconds(19.5);
    expect(ally.gauges).toBe(null);
    seconds(1);
    expect([takenBy(ally), ally.gauges.decay]).toEqual([new Array(8).fill(180), 900]);
  });

  test.each(['silence', 'stun'])('a moment of %s breaks its channel', (status) => {
    const { enemy, ally, seconds, takenBy } = meet('dirge-cantor', { operators: [post(9, 7)] });
    seconds(14.2);
    applyStatus(null, enemy, status, 0.1);
    seconds(8);
    expect([takenBy(ally), ally.gauges]).toEqual([[180, 180], null]);
  });

  test("a Leech Squid's blocker takes 30% a second and ×1.3 build-up, and its bursts spread", () => {
    const { operators, ally, seconds, takenBy } = meet('leech-squid', {
      operators: [post(9, 5), post(10, 5), post(11, 5)],
    });
    seconds(2);
    expect(takenBy(ally)).toEqual([480, 144, 144]);
    expect(ally.gauges.neural).toBeCloseTo(72 * 1.3);
    fillGauge(null, ally, 'burn', 800);
    expect(operators.slice(1).map(({ gauges }) => gauges?.burn)).toEqual([500, undefined]);
  });

  test('a Drift Squid hovers: nothing blocks it, and only anti-air hits it', () => {
    const against = (antiAir) => {
      const { enemy, seconds } = meet('drift-squid', {
        operators: [post(9, 5, { atk: 250, attack: { antiAir } })],
      });
      seconds(0.5);
      return [enemy.blocker, lost(enemy)];
    };
    expect([against(false), against(true)]).toEqual([
      [null, 0],
      [null, 100],
    ]);
  });

  test('in water a Ford Eel is hidden and unharmed, with ATK +40%', () => {
    const on = (row) => {
      const { enemy, seconds } = meet('ford-eel', {
        stage: withRow('ddddddd'),
        operators: [],
        enemy: still('ford-eel', row, 5),
      });
      seconds(3);
      return [isConcealed(enemy), enemy.atk, lost(enemy)];
    };
    expect([on(10), on(9)]).toEqual([
      [true, 532, 0],
      [false, 380, 0],
    ]);
  });
});

describe('Blighters', () => {
  test('a Bilge Crab leaves a pool of radius 2 for 8 s: 50 a second, and 25 on high ground', () => {
    const operators = [post(9, 7), post(10, 5, { position: 'ranged' }), post(9, 8)];
    const scene = meet('bilge-crab', { stage: withRow('rrhrrrr'), operators });
    scene.hit(scene.enemy, BLOW);
    scene.seconds(12);
    expect(scene.operators.map(lost)).toEqual([400, 200, 0]);
  });

  test("a Lurehound's bite bleeds 100 a second for 10 s, or until a heal", () => {
    const bled = (healed) => {
      const { enemy, ally, hit, seconds, takenBy } = meet('lurehound');
      seconds(0.5);
      hit(enemy, BLOW);
      seconds(3);
      if (healed) heal(null, ally, 1);
      seconds(12);
      return takenBy(ally).slice(1);
    };
    expect([bled(false), bled(true)]).toEqual([new Array(10).fill(100), [100, 100, 100]]);
  });

  test('a Blight Urchin pulses 20% around it each second, and cannot be slowed', () => {
    const { enemy, operators, seconds } = meet('blight-urchin', { operators: [post(10, 6), post(9, 7)] });
    seconds(3);
    expect([operators.map(lost), applyStatus(null, enemy, 'slow', 1)]).toEqual([[330, 0], false]);
  });

  test("a Bilge Gunner's every third shell leaves a pool", () => {
    const { ally, seconds, takenBy } = meet('bilge-gunner', { operators: [post(9, 6)] });
    seconds(10);
    expect(takenBy(ally)).toEqual([360, 360, 360, 40, 40]);
  });

  silenceable('a Tar Squid throws a cloud at its killer: 15% a second for 8 s', (silenced) => {
    const { enemy, ally, hit, silence, seconds, takenBy } = meet('tar-squid', { operators: [post(12, 9)] });
    if (silenced) silence(enemy);
    hit(enemy, BLOW);
    seconds(12);
    expect(takenBy(ally)).toEqual(silenced ? [] : new Array(8).fill(67.5));
  });

  test('the Purser takes 4 SP with each hit', () => {
    const skill = defineSkill('instant', { id: 'slow', sp: [20, 50], spFrom: 'attack', effects: [] });
    const { ally, seconds } = meet('the-purser', { operators: [post(9, 5, { skill })] });
    seconds(4);
    expect(ally.skill.sp).toBe(12);
  });
});

describe('Stalkers', () => {
  test('a Shade Crab cannot be shot until it is revealed', () => {
    const { enemy, seconds } = meet('shade-crab', {
      operators: [post(9, 3, { atk: 300, range: LINE, attack: {} })],
    });
    seconds(3);
    const hidden = lost(enemy);
    applyStatus(null, enemy, 'revealed', 0.5);
    seconds(3);
    expect([hidden, lost(enemy)]).toEqual([0, 200]);
  });

  test("a Mist Hound's first hit out of stealth is doubled, unless it was revealed first", () => {
    const bites = (revealed) => {
      const { enemy, ally, until, takenBy } = meet('mist-hound', {
        enemy: { def: 'mist-hound', at: [9, 7] },
      });
      if (revealed) applyStatus(null, enemy, 'revealed', 100);
      until(() => takenBy(ally).length === 2);
      return takenBy(ally);
    };
    expect([bites(false), bites(true)]).toEqual([
      [620, 310],
      [310, 310],
    ]);
  });

  test('a Veil Squid takes three targets while it is hidden, and one when it is revealed', () => {
    const struck = (revealed) => {
      const { enemy, operators, seconds } = meet('veil-squid', {
        operators: [post(9, 4), post(9, 6), post(10, 5), post(10, 6)],
      });
      if (revealed) applyStatus(null, enemy, 'revealed', 100);
      seconds(2);
      return operators.map(lost).filter(Boolean);
    };
    expect([struck(false), struck(true)]).toEqual([[340, 340, 340], [340]]);
  });

  silenceable('every 8 s a Storm Eel stuns the nearest operator in its row or column for 5 s', (silenced) => {
    const { enemy, operators, record, silence, seconds } = meet('storm-eel', {
      operators: [post(11, 5), post(9, 8), post(10, 6)],
    });
    if (silenced) silence(enemy);
    const stuns = record('statusApplied', ({ status, seconds: time }) => [status, time]);
    seconds(8);
    expect([operators.map(lost), stuns]).toEqual(silenced ? [[0, 0, 0], []] : [[560, 0, 0], [['stun', 5]]]);
  });
});
