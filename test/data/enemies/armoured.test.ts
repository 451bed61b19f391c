// The abilities of the Armoured, the Flyers and the Broods.
import { describe, expect, test } from 'vitest';
import { applyBuff } from '#sim/battle/units/buffs.ts';
import { hasStatus, applyStatus } from '#sim/battle/units/statuses.ts';
import { isConcealed } from '#sim/battle/combat/targeting.ts';
import { dummyEnemy, lost } from '#test/fixtures/scenario.ts';
import { BLOW, meet, post, silenceable, still } from './meeting.ts';

describe('Armoured', () => {
  test('a Kelp Brute regenerates 80 HP a second', () => {
    const { enemy, hit, seconds } = meet('kelp-brute');
    hit(enemy);
    seconds(5);
    expect(lost(enemy)).toBeCloseTo(600);
  });

  silenceable('a Drowned Bosun stuns for 7 s with its third hit', (silenced) => {
    const { enemy, ally, record, silence, seconds, takenBy } = meet('drowned-bosun');
    if (silenced) silence(enemy);
    const stuns = record('statusApplied', ({ status, seconds: time }) => [
      takenBy(ally).length,
      status,
      time,
    ]);
    seconds(7);
    // The stun comes while the third hit is still being announced.
    expect(stuns).toEqual(silenced ? [] : [[2, 'stun', 7]]);
  });

  test('a Drowned Convict makes four attacks at half speed, and then has ATK +50%', () => {
    const { ally, record, seconds, takenBy } = meet('drowned-convict');
    const ticks = record('attack');
    seconds(17);
    expect(ticks.slice(1).map((tick, index) => (tick - ticks[index]) / 30)).toEqual([4, 4, 4, 2, 2]);
    expect(takenBy(ally)).toEqual([300, 300, 300, 300, 450, 450]);
  });

  test('a Drowned Gaoler that is hurt frees the shackled everywhere', () => {
    const { enemy, enemies, hit } = meet('drowned-gaoler', { others: [still('drowned-convict', 12, 9)] });
    const state = () => [enemies[1].atk, enemies[1].interval];
    expect(state()).toEqual([300, 4]);
    hit(enemy);
    expect(state()).toEqual([450, 2]);
  });

  test('a Tin Eel ignores its first hit, and a Glass Hound its first three', () => {
    const [eel, hound] = [meet('tin-eel'), meet('glass-hound')];
    expect([1, 2].map(() => eel.hit(eel.enemy))).toEqual([0, 1000]);
    expect([1, 2, 3, 4].map(() => hound.hit(hound.enemy))).toEqual([0, 0, 0, 1000]);
  });

  test('each hit strips 50 DEF and 2 RES from a Slate Hulk, 60 times at most', () => {
    const { enemy, hit } = meet('slate-hulk');
    const armour = Array.from({ length: 70 }, () => (hit(enemy, 1), [enemy.def, enemy.res]));
    expect([armour[0], armour[9], armour[69]]).toEqual([
      [3250, 58],
      [2800, 40],
      [300, 0],
    ]);
  });

  test("a Ram Eel's first hit is tripled", () => {
    const { ally, takenBy, until } = meet('ram-eel');
    until(() => takenBy(ally).length === 3);
    expect(takenBy(ally)).toEqual([1290, 430, 430]);
  });

  test('only block 3 holds a Keel Wreck', () => {
    const holds = (block) =>
      meet('keel-wreck', { operators: [post(9, 5, { block })] }).enemy.blocker !== null;
    expect([2, 3].map(holds)).toEqual([false, true]);
  });

  silenceable('whoever hurts a Spite Urchin takes ×1.2 for 5 s', (silenced) => {
    const { enemy, ally, hit, silence, seconds } = meet('spite-urchin');
    if (silenced) silence(enemy);
    hit(enemy);
    seconds(4.9);
    const during = ally.totals.taken;
    seconds(0.2);
    expect([during, ally.totals.taken]).toEqual([silenced ? 1 : 1.2, 1]);
  });

  silenceable('a Drowned Surgeon heals and cleanses its neighbours every 6 s', (silenced) => {
    const { enemy, enemies, hit, silence, seconds } = meet('drowned-surgeon', {
      others: [still('skitter', 9, 7)],
    });
    if (silenced) silence(enemy);
    hit(enemies[1]);
    applyStatus(null, enemies[1], 'weaken', 100);
    seconds(6);
    expect([lost(enemies[1]), hasStatus(enemies[1], 'weaken')]).toEqual(
      silenced ? [1000, true] : [250, false],
    );
  });
});

describe('Flyers', () => {
  silenceable('a Watcher gives DEF +300 and a Ward Eye RES +30 within 2.5 tiles', (silenced) => {
    const others = [still('ward-eye', 9, 5), still(dummyEnemy(), 9, 7), still(dummyEnemy(), 9, 8)];
    const { enemies, silence, seconds } = meet('watcher', { others });
    if (silenced) enemies.slice(0, 2).forEach((eye) => silence(eye));
    seconds(1);
    expect(enemies.slice(2).map(({ def, res }) => [def, res])).toEqual([
      silenced ? [0, 0] : [300, 30],
      [0, 0],
    ]);
  });

  silenceable('a Lull Eye takes 50 ASPD from operators within 2.5 tiles', (silenced) => {
    const { enemy, operators, silence, seconds } = meet('lull-eye', { operators: [post(9, 7), post(9, 8)] });
    if (silenced) silence(enemy);
    seconds(1);
    expect(operators.map(({ interval }) => interval)).toEqual([silenced ? 1 : 2, 1]);
  });

  test('a Stone Gull drops one stone, and then flies twice as fast', () => {
    const { enemy, ally, seconds, takenBy } = meet('stone-gull');
    seconds(10);
    expect([takenBy(ally), enemy.totals.speedTimes]).toEqual([[600], 2]);
  });

  silenceable('a Pouch Gull swallows three small flyers, and spits each for 130%', (silenced) => {
    const prized = { ...still('drift-eye', 9, 6), bounty: { coins: 1, ownerId: 'p1' } };
    const others = [prized, { ...still('drift-eye', 9, 6), count: 4 }];
    const { enemy, ally, field, player, silence, seconds, takenBy, living } = meet('pouch-gull', { others });
    if (silenced) silence(enemy);
    seconds(13);
    const spat = takenBy(ally).filter((amount) => amount !== 220);
    expect([spat, living().length, field.resolved, player.tally.killed]).toEqual(
      silenced ? [[], 6, 0, 0] : [[286, 286, 286], 3, 3, 0],
    );
    expect(living()[1].lineage.bounty.coins).toBe(1);
  });

  test('a Thunder Ray dispels what it hits', () => {
    const { ally, seconds } = meet('thunder-ray');
    applyBuff(ally, { key: 'gift', mods: { atk: 50 }, dispel: 'any' });
    const before = ally.atk;
    seconds(1);
    expect([before, ally.atk]).toEqual([150, 100]);
  });
});

describe('Broods', () => {
  test('a Brood Hulk splits into four Spats, which count as kills but not in the total', () => {
    const { enemy, player, hit, living, livingIds } = meet('brood-hulk');
    const { total } = player.tally;
    hit(enemy, BLOW);
    expect(livingIds()).toEqual(['spat', 'spat', 'spat', 'spat']);
    for (const spat of living()) for (const amount of [1, BLOW]) hit(spat, amount);
    expect(player.tally).toMatchObject({ killed: 5, total, resolved: 1 });
  });

  test('a Great Spat is harmless, passes blockers and dies to 25 hits of any size', () => {
    const { enemy, ally, hit, seconds } = meet('great-spat');
    seconds(5);
    for (let count = 0; count < 24; count++) hit(enemy, BLOW);
    expect([enemy.hp, enemy.blocker, lost(ally), hit(enemy, 1), enemy.alive]).toEqual([1, null, 0, 1, false]);
  });

  test('a Nest Urchin releases a Spat at every fifth hit that it takes, three times at most', () => {
    const { enemy, hit, living } = meet('nest-urchin');
    const spats = Array.from({ length: 20 }, () => hit(enemy, 1) && living().length - 1);
    expect(spats.join('')).toBe('00001111122222333333');
  });

  test('an Inkling counts only arts and true hits', () => {
    const { enemy, hit } = meet('inkling');
    expect(['physical', 'elemental', 'arts', 'true'].map((type) => hit(enemy, 500, type))).toEqual([
      0, 0, 1, 1,
    ]);
  });

  test('an Ember Crab falls to a stealthy Ember, returns whole after 10 s, and dies with its Ember', () => {
    const { player, hit, seconds, living, livingIds } = meet('ember-crab', { operators: [post(12, 3)] });
    hit(living()[0], BLOW);
    seconds(9.9);
    expect([livingIds(), isConcealed(living()[0]), player.tally.killed]).toEqual([['ember'], true, 0]);
    seconds(0.2);
    expect([livingIds(), living()[0].hp]).toEqual([['ember-crab'], 2100]);
    for (let count = 0; count < 6; count++) hit(living()[0], BLOW);
    expect([livingIds(), player.tally.killed]).toEqual([[], 1]);
  });

  test('a Pod Kelp falls to a 15-hit Husk that wards its neighbours against 5 hits, and returns after 15 s', () => {
    const { enemy, enemies, hit, seconds, living, livingIds } = meet('pod-kelp', {
      others: [still('skitter', 9, 6)],
    });
    hit(enemy, BLOW);
    expect(Array.from({ length: 6 }, () => hit(enemies[1], 100))).toEqual([0, 0, 0, 0, 0, 100]);
    seconds(14.9);
    expect([livingIds(), living()[1].hp]).toEqual([['skitter', 'husk'], 15]);
    seconds(0.2);
    expect(livingIds()).toEqual(['skitter', 'pod-kelp']);
  });

  test('a Drowned Juggler spends four blades for ATK +70%, and drops those that it has left', () => {
    const after = (time) => {
      const { enemy, ally, hit, seconds, takenBy, livingIds } = meet('drowned-juggler');
      seconds(time);
      hit(enemy, BLOW);
      return [takenBy(ally), livingIds()];
    };
    expect(after(1)).toEqual([[595], ['loose-blade', 'loose-blade', 'loose-blade']]);
    expect(after(11)).toEqual([[595, 595, 595, 595, 350], []]);
  });
});
