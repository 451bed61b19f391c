import { describe, expect, test } from 'vitest';
import { dealDamage, loseHp } from '#sim/battle/combat/damage.ts';
import {
  battleProgress,
  battleResult,
  drainEvents,
  fieldMeta,
  forceEnd,
  leaderState,
  offspringOf,
  resultDigest,
  runBattle,
  snapshot,
  unitStats,
} from '#sim/battle/index.ts';
import { addLayers } from '#sim/battle/tick/layers.ts';
import { UNSCALED } from '#sim/battle/spec.ts';
import { defineSkill, dies, on, passive, spawnEnemies } from '#sim/effects/index.ts';
import { duel, dummyEnemy, dummyOperator, LINE, lost, scenario } from '#test/fixtures/scenario.ts';

const slay = (enemy, killer = null) => dealDamage(killer, enemy, 1e9, 'true', 'effect');

describe('results', () => {
  test('of 3 scheduled, one leaks and two die, one into 2 that die: killed 4, total 3, resolved 3, not perfect', () => {
    const splitter = dummyEnemy({ abilities: [on(dies, spawnEnemies(dummyEnemy(), 2))] });
    const runner = dummyEnemy({ speed: 2 });
    const scene = scenario({
      ends: true,
      enemies: [{ def: splitter }, { def: dummyEnemy() }, { def: runner, mods: { hp: 2 } }],
    });
    scene.run(1);
    for (const index of [0, 1, 3, 4]) slay(scene.enemies[index]);
    const result = scene.finish();
    expect(result).toMatchObject({
      reason: 'cleared',
      time: 8,
      killed: 4,
      total: 3,
      resolved: 3,
      bossHpLeft: null,
    });
    expect(result.perPlayer.p1).toMatchObject({
      perfect: false,
      leaked: [{ enemyKey: runner.id, mods: { ...UNSCALED, hp: 2 }, lpr: 1, counted: true }],
    });
  });

  test('of 5 scheduled, with 2 dead, 2 alive and 1 pending at the time-out: 2 leaks, total 4, resolved 4', () => {
    const def = dummyEnemy();
    const scene = scenario({ ends: true, timeLimit: 10, enemies: [{ def, count: 5, interval: 3 }] });
    scene.seconds(4);
    scene.enemies.forEach((enemy) => slay(enemy));
    const result = scene.finish();
    expect(result).toMatchObject({
      reason: 'timeout',
      time: 10,
      killed: 2,
      total: 4,
      resolved: 4,
      unspawned: [{ enemyKey: def.id }],
    });
    expect(result.perPlayer.p1.leaked).toHaveLength(2);
    expect(battleProgress(scene.battle)).toMatchObject({
      gt: 10,
      total: 4,
      resolved: 4,
      leaks: 2,
      done: true,
    });
  });

  test('offspring keep their multipliers, and their leak spoils a perfect battle without moving the count', () => {
    const child = dummyEnemy({ hp: 100, speed: 2 });
    const scene = scenario({
      ends: true,
      enemies: [{ def: dummyEnemy({ abilities: [on(dies, spawnEnemies(child))] }), mods: { hp: 3 } }],
    });
    scene.run(1);
    slay(scene.enemies[0]);
    expect(scene.enemies[1].maxHp).toBe(300);
    expect(scene.finish().perPlayer.p1).toMatchObject({ killed: 1, total: 1, resolved: 1, perfect: false });
  });

  test('spawns come by time, and then in list order', () => {
    const [a, b, c] = [dummyEnemy(), dummyEnemy(), dummyEnemy()];
    const scene = scenario({
      enemies: [
        { def: a, time: 1.02 },
        { def: b, time: 1.01 },
        { def: c, time: 1.01 },
      ],
    });
    const spawned = scene.record('enemySpawn', ({ target }) => [target.defId, scene.field.tick]);
    scene.seconds(2);
    expect(spawned).toEqual([
      [b.id, 31],
      [c.id, 31],
      [a.id, 31],
    ]);
  });

  test('at most 600 enemies live at once, and a result lists at most 400 leaks', () => {
    const scene = scenario({ ends: true, timeLimit: 1, enemies: [{ def: dummyEnemy(), count: 650 }] });
    const result = scene.finish();
    expect([scene.enemies.length, result.unspawned.length, result.perPlayer.p1.leaked.length]).toEqual([
      600, 50, 400,
    ]);
  });

  test("a kill and its bounty belong to the killer's player, and a leak to the half of the goal", () => {
    const bounty = { coins: 3, ownerId: 'right' };
    const scene = scenario({
      ...{ kind: 'unite', ends: true },
      players: [
        { id: 'left', operators: [{ def: dummyOperator(), at: [12, 3] }] },
        { id: 'right', side: 'R' },
      ],
      enemies: [{ def: dummyEnemy({ speed: 4 }), at: [9, 18], count: 3, bounty }],
    });
    scene.run(1);
    slay(scene.enemies[0], scene.operators[0]);
    slay(scene.enemies[1]);
    const { resolved, perPlayer } = scene.finish();
    expect(resolved).toBe(3);
    expect(perPlayer.left).toMatchObject({ killed: 1, total: 0, resolved: 0, perfect: false, coins: 3 });
    expect(perPlayer.right).toMatchObject({ killed: 1, total: 3, resolved: 2, perfect: true, coins: 3 });
  });

  test("in a unite, each leaker's enemies stand until they die, offspring and leaks included", () => {
    const splitter = dummyEnemy({ abilities: [on(dies, spawnEnemies(dummyEnemy(), 2))] });
    const scene = scenario({
      kind: 'unite',
      enemies: [
        { def: splitter, count: 2, interval: 99, sourcePlayerId: 'a' },
        { def: dummyEnemy(), sourcePlayerId: 'b' },
        { def: dummyEnemy({ speed: 20 }), sourcePlayerId: 'c' },
      ],
    });
    scene.seconds(5);
    expect(battleProgress(scene.battle).left).toEqual({ a: 2, b: 1, c: 1 });
    slay(scene.enemies[0]);
    slay(scene.enemies[1]);
    expect(battleProgress(scene.battle).left).toEqual({ a: 3, b: 0, c: 1 });
  });

  test('layers stop at 999, and need an active bond and a normal field', () => {
    const gains = (kind) => {
      const { field, player } = scenario({ kind, bonds: { almanac: { layers: 995 }, tender: { tier: 0 } } });
      for (const bondId of ['almanac', 'almanac', 'tender']) addLayers(field, null, player, bondId, 10);
      return player.layerGains;
    };
    expect([gains('normal'), gains('unite')]).toEqual([{ almanac: 4 }, {}]);
  });

  test("a result holds each operator's state and totals", () => {
    const skill = defineSkill('instant', { id: 's', sp: [0, 50], spFrom: 'attack' });
    const scene = scenario({
      ends: true,
      operators: [{ def: dummyOperator({ hp: 1000, attack: {}, skill }), at: [9, 5] }],
      enemies: [{ def: dummyEnemy({ hp: 250, attack: {} }), at: [9, 5] }],
    });
    expect(scene.finish().perPlayer.p1).toMatchObject({
      ...{ perfect: true, damageDealt: 250, deaths: 0 },
      unitsEnd: [{ uid: 1, hpPct: 0.8, sp: 3, alive: true }],
      unitStats: [{ uid: 1, dealt: 250, taken: 200, healed: 0, kills: 1 }],
    });
  });

  test('a base DEF or RES below 0 is reported as the 0 that the battle uses', () => {
    const { battle } = duel({ def: -50, res: -10 });
    expect(unitStats(battle, 'f1')[0]).toMatchObject({ def: 0, res: 0, base: { def: 0, res: 0 } });
  });

  test('a battle can be forced to end, and has no result before', () => {
    const { battle, run } = scenario({});
    run(15);
    expect(() => battleResult(battle)).toThrow('still running');
    forceEnd(battle);
    expect([run(15), battleResult(battle).reason, battleResult(battle).time]).toEqual([0, 'forced', 0.5]);
  });

  test('the offspring of an enemy include their own', () => {
    const grandchild = dummyEnemy();
    const child = dummyEnemy({ abilities: [on(dies, spawnEnemies(grandchild))] });
    const parent = dummyEnemy({ abilities: [on(dies, spawnEnemies(child))] });
    const { content } = scenario({ enemies: [parent, child, grandchild].map((def) => ({ def })) });
    expect(offspringOf(content, parent.id)).toEqual([child.id, grandchild.id]);
  });
});

describe('leader rounds', () => {
  const leader = { def: dummyEnemy({ rank: 'leader' }), at: [2, 7], end: null, tag: 'boss' };
  const striker = (atk) => [{ def: dummyOperator({ atk, attack: {}, range: LINE }), at: [9, 5] }];
  const leaderRound = (poolHp, teamLp, field) =>
    scenario({
      kind: 'boss',
      ends: true,
      boss: { poolHp, poolMax: poolHp, teamLp },
      enemies: [leader],
      ...field,
    });

  test('a hit of 299999 on a leader lands, and one of 299999.5 does nothing, HP loss too', () => {
    const { enemies, run } = leaderRound(1e6, 10);
    run(1);
    dealDamage(null, enemies[0], 299_999, 'true', 'effect');
    dealDamage(null, enemies[0], 299_999.5, 'true', 'effect');
    loseHp(null, enemies[0], 299_999.5);
    expect(lost(enemies[0])).toBe(299_999);
  });

  test('two fields empty one pool, the first field first, and share one result', () => {
    const scene = leaderRound(1000, 10, {
      operators: striker(300),
      linked: { id: 'p2', operators: striker(150), enemies: [leader] },
    });
    scene.run(2);
    expect(scene.battle.fields.map(({ enemies }) => enemies[0].hp)).toEqual([550, 550]);
    const result = scene.finish();
    expect(result).toMatchObject({
      reason: 'cleared',
      time: 61 / 30,
      bossHpLeft: 0,
      teamLpLeft: 10,
      total: 0,
      killed: 0,
    });
    expect([result.perPlayer.p1.bossDamage, result.perPlayer.p2.bossDamage]).toEqual([700, 300]);
  });

  test('a pool under 1 HP is empty', () => {
    expect(leaderRound(100.5, 10, { operators: striker(100) }).finish()).toMatchObject({
      time: 1 / 30,
      bossHpLeft: 0,
    });
  });

  test('leaks cost their LP, and overtime takes 1 for every 2 s past 300 until the battle is forced', () => {
    const escort = { def: dummyEnemy({ speed: 2, lpCost: 3 }), at: [2, 10], end: { row: 2, col: 2 } };
    const scene = leaderRound(1000, 10, { enemies: [leader, escort] });
    scene.seconds(305);
    expect([leaderState(scene.battle), battleProgress(scene.battle).leaks]).toEqual([
      { hp: 1000, max: 1000, teamLp: 5 },
      3,
    ]);
    expect(battleProgress(scene.battle).leaksBy).toEqual({ p1: 3 });
    expect(scene.finish()).toMatchObject({ reason: 'forced', time: 314, bossHpLeft: 1000, teamLpLeft: 0 });
  });

  test('when the pool and the LP run out in one tick, the team wins', () => {
    const escort = { def: dummyEnemy({ speed: 60 }), at: [2, 3], end: { row: 2, col: 2 } };
    const result = leaderRound(100, 1, { operators: striker(100), enemies: [leader, escort] }).finish();
    expect(result).toMatchObject({ reason: 'cleared', bossHpLeft: 0, teamLpLeft: 0 });
  });
});

describe('frames', () => {
  const skirmish = () =>
    scenario({
      ends: true,
      operators: [
        { def: dummyOperator({ attack: {}, effects: [passive({ atkPct: 50 })] }), at: [9, 5], dir: 'LEFT' },
      ],
      enemies: [{ def: dummyEnemy({ hp: 200 }), at: [9, 5] }],
    });

  test('a snapshot, the events and the stats describe the field', () => {
    const { battle, run } = skirmish();
    expect(fieldMeta(battle, 'f1').units).toMatchObject([
      { id: 1, kind: 'chess', uid: 1, ownerId: 'p1', x: 5, y: 9, facing: -1 },
    ]);
    run(1);
    expect(snapshot(battle, 'f1')).toEqual({
      ...{ fieldId: 'f1', gt: 1 / 30, dp: { p1: 10 + 1 / 30 }, killed: 0, total: 1, resolved: 0 },
      units: [
        [1, 5, 9, 10_000, 10_000, 0, 0, 0, 2],
        [2, 5, 9, 50, 200, 0, 0, 1, 0],
      ],
    });
    expect(unitStats(battle, 'f1')[0]).toMatchObject({ uid: 1, atk: 150, base: { atk: 100 }, dir: 'LEFT' });
    expect(drainEvents(battle, 'f1').map(([kind]) => kind)).toEqual([
      'spawn',
      'deploy',
      'spawn',
      'atk',
      'dmg',
    ]);
    run(30);
    expect(drainEvents(battle, 'f1')).toEqual([
      ['atk', 1, 2, 'melee'],
      ['dmg', 2, 150, 'physical'],
      ['die', 2, 'killed'],
    ]);
  });

  test('a watched battle and a headless one from the JSON of its spec have one digest', () => {
    const { spec, content, finish } = skirmish();
    expect(resultDigest(runBattle(JSON.parse(JSON.stringify(spec)), content))).toBe(resultDigest(finish()));
  });
});
