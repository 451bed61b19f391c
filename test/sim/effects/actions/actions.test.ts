import { describe, expect, test } from 'vitest';
import { drainHp, onLastRound, refill, spPerBondmate } from '#data/items/gear-effects.ts';
import { pullToCentre } from '#data/operators/tier-5/casters.ts';
import { evenOutHp } from '#data/operators/tier-6/medics.ts';
import { permanentBuff } from '#data/strategies/battle-effects.ts';
import { fillGauge } from '#sim/battle/elements.ts';
import { heal } from '#sim/battle/healing.ts';
import { NOBODY } from '#sim/battle/hooks.ts';
import { unitScope } from '#sim/battle/scope.ts';
import { applyStatus, hasStatus } from '#sim/battle/statuses.ts';
import * as fx from '#sim/effects/index.ts';
import { duel, lost } from '#test/fixtures/scenario.ts';
import { friendAt, holder, idler, near, reads, slay, wound } from '../scenes.ts';

const { on, to, self, target, atk, strike, attackHit, every } = fx;

/** Runs a step as its holder would, at a target. */
const run = (step, unit, aim = null) => step.bind(unitScope(unit))({ ...NOBODY, target: aim });
const apply = (action, unit, aim = unit) => run(to(target, action), unit, aim);

describe('damage and healing', () => {
  test("a value is a figure, or a share of its holder's stat", () => {
    const { ally, enemy } = idler([], { def: 40 });
    const dealt = [7, atk(150), fx.lentAtk(20), fx.def(50), fx.maxHp(3)].map((amount) => {
      const before = enemy.hp;
      apply(strike(amount, 'true'), ally, enemy);
      return before - enemy.hp;
    });
    expect(dealt).toEqual([7, 150, 20, 20, 300]);
  });

  test('each of several strikes meets DEF on its own', () => {
    const { ally, enemy } = idler([], { foe: { def: 30 } });
    apply(strike(atk(100), 'physical', 3), ally, enemy);
    expect(lost(enemy)).toBe(210);
  });

  test('a blast strikes around its target, even one that has died', () => {
    const { ally, enemies } = idler([], { cols: [6, 7, 8] });
    slay(enemies[0]);
    apply(fx.blast(atk(50), 'true', 1), ally, enemies[0]);
    expect(enemies.slice(1).map(lost)).toEqual([50, 0]);
  });

  test('a lock strikes those that it marked when the time is up, though its holder has fallen', () => {
    const { ally, enemies, record, seconds } = idler([], { cols: [6, 7, 8] });
    run(fx.lockOn(fx.enemiesInRange(2), 2, strike(atk(300), 'true')), ally);
    slay(ally);
    const hits = record('damaged');
    seconds(3);
    expect([hits, enemies.map(lost)]).toEqual([
      [61, 61],
      [300, 300, 0],
    ]);
  });

  test.each([
    ['an enemy below the share', 'elite', 199, false],
    ['no enemy at the share', 'normal', 200, true],
    ['no leader', 'leader', 1, true],
  ])('a finisher kills %s', (_, rank, hp, alive) => {
    const { ally, enemy } = idler([], { foe: { hp: 1000, rank } });
    enemy.hp = hp;
    apply(fx.finishOff(20), ally, enemy);
    expect([enemy.alive, ally.tally.kills]).toEqual([alive, alive ? 0 : 1]);
  });

  test('a bleed lasts until its time is up or the target is healed', () => {
    const bleeder = {
      attack: {},
      reach: 3,
      atk: 0,
      attackTime: 99,
      abilities: [on(attackHit, to(target, fx.bleed(100, 'true', 5)))],
    };
    const [left, healed] = [duel({}, bleeder), duel({}, bleeder)];
    healed.seconds(2);
    heal(null, healed.ally, 1);
    left.seconds(9);
    healed.seconds(9);
    expect([lost(left.ally), lost(healed.ally)]).toEqual([500, 199]);
  });

  test('a mend heals by its value', () => {
    const { ally } = idler([]);
    wound(ally, 500);
    apply(fx.restoreHp(atk(120)), ally);
    expect(lost(ally)).toBe(380);
  });

  test('spent HP spares the last point, and drained HP does not', () => {
    const { ally } = idler([]);
    const left = [fx.spendHp(60), drainHp(1000), fx.spendHp(60), drainHp(1)].map((action) => {
      apply(action, ally);
      return ally.hp;
    });
    expect([left, ally.alive]).toEqual([[4000, 3000, 1, 0], false]);
  });

  test('evening out keeps the total HP of the operators in range', () => {
    const { ally, operators } = idler([], { others: [friendAt(9, 7, { hp: 30_000 }), friendAt(11, 7)] });
    wound(ally, 8000);
    run(evenOutHp, ally);
    expect(operators.map(({ hp }) => hp)).toEqual([8000, 24_000, 10_000]);
  });

  test('build-up fills one gauge, and soothing drains them all', () => {
    const { ally } = idler([]);
    apply(fx.buildUp('burn', atk(300)), ally);
    fillGauge(null, ally, 'decay', 50);
    apply(fx.reduceBuildUp(atk(80)), ally);
    expect(ally.gauges).toEqual({ burn: 220, decay: 0, erosion: 0, neural: 0 });
  });
});

describe('buffs and shields', () => {
  test.each([
    ['is replaced', {}, [110, 110, 110, 110, 100]],
    ['stacks on one timer', { stacks: 2 }, [110, 120, 120, 120, 100]],
    ['stacks on separate timers', { stacks: 3, separateTimers: true }, [110, 120, 120, 110, 100]],
  ])('a buff that is given again %s', (_, options, atks) => {
    const { ally, seconds } = idler([]);
    const buff = fx.buff({ atk: 10 }, { seconds: 2.5, ...options });
    const seen = [0, 1, 2, 3, 4].map((second) => {
      if (second < 2) apply(buff, ally);
      const held = ally.atk;
      seconds(1);
      return held;
    });
    expect(seen).toEqual(atks);
  });

  test('what is kept for the battle stacks, and outlasts a knock-out', () => {
    const { ally, seconds } = idler([], { redeploy: 1 });
    const keep = permanentBuff({ atk: 5 });
    for (const action of [keep, keep, fx.buff({ atk: 50 })]) apply(action, ally);
    slay(ally);
    seconds(2);
    expect([ally.alive, ally.atk]).toEqual([true, 110]);
  });

  test('a barrier absorbs its amount, and wards negate one hit each up to their number', () => {
    const { ally, seconds } = holder([
      on(fx.deployed, to(self, fx.barrier(fx.maxHp(5)))),
      on(every(1), to(self, fx.ward(2))),
    ]);
    seconds(3.5);
    for (let hit = 0; hit < 3; hit++) wound(ally, 600);
    expect(lost(ally)).toBe(100);
  });

  test('a fading barrier loses an equal share each second', () => {
    const { ally, seconds } = idler([]);
    apply(fx.fadingBarrier(50, 10), ally);
    seconds(4);
    wound(ally, 3500);
    expect(lost(ally)).toBe(500);
  });

  test.each([
    ['a cleanse', fx.cleanse(), 'stun shelter invulnerable'],
    ['a strong cleanse', fx.cleanse('strong'), 'shelter invulnerable'],
    ['a dispel', fx.dispel(), 'slow stun invulnerable'],
    ['a strong dispel', fx.dispel('strong'), 'slow stun'],
  ])('%s removes only its own class', (_, action, left) => {
    const statuses = ['slow', 'stun', 'shelter', 'invulnerable'];
    const { ally } = idler([]);
    for (const status of statuses) applyStatus(null, ally, status, 9);
    apply(action, ally);
    expect(statuses.filter((status) => hasStatus(ally, status)).join(' ')).toBe(left);
  });
});

describe('SP, DP, ammo and returns', () => {
  const slow = fx.defineSkill('instant', { id: 's', sp: [0, 50], spFrom: 'hurt' });
  const volley = fx.defineSkill('ammo', {
    id: 's',
    sp: [1, 1],
    ammo: 7,
    trigger: { on: 'full' },
    manual: false,
  });

  test('SP is given outright, or once more for each operator on the field that shares a bond', () => {
    const others = [friendAt(10, 5, { bonds: ['rime'] }), friendAt(11, 5, { bonds: ['pyre'] })];
    const { ally } = idler([], { skill: slow, others });
    apply(fx.sp(3), ally);
    run(spPerBondmate(5), ally);
    const kin = holder([], { skill: slow, ownBonds: ['rime'], others }).ally;
    run(spPerBondmate(5), kin);
    expect([ally.skill.sp, kin.skill.sp]).toEqual([8, 10]);
  });

  test('DP goes to the player', () => {
    const { ally, player } = holder([]);
    run(fx.gainDp(7), ally);
    expect(player.dp).toBe(17);
  });

  test('rounds are added only to a running ammo skill, and a refill is rounded down', () => {
    const { ally, run: tick } = holder([], { skill: volley, cols: [] });
    apply(fx.reload(2), ally);
    tick(1);
    apply(fx.reload(2), ally);
    apply(refill(50), ally);
    expect([ally.skill.ammoLeft, ally.skill.magazine]).toEqual([12, 12]);
  });

  test('the last round is known when the one before it is spent', () => {
    const rule = on(fx.ammoSpent, onLastRound, to(self, fx.inflict('taunt', 0.1)));
    const { record, seconds } = holder([rule], { skill: volley });
    const fired = record('statusApplied');
    seconds(7);
    expect(fired).toEqual([150]);
  });

  test('a hastened operator returns that much sooner', () => {
    const { ally, until } = holder([], { redeploy: 10 });
    slay(ally);
    apply(fx.hastenReturn(4), ally);
    expect(until(() => ally.alive)).toBe(180);
  });

  test('a revive is a knock-out and then a free deployment', () => {
    const { ally, player, record } = holder([on(fx.knockedOut, to(self, fx.revive))]);
    const deployments = record('deploy', ({ initial }) => initial);
    slay(ally);
    expect([ally.hp, player.tally.deaths, player.dp, deployments]).toEqual([10_000, 1, 10, [false]]);
  });
});

describe('displacement', () => {
  test.each([
    ['a push of its weight moves it 1.7 tiles away', fx.push(1), 8.7],
    ['a push ahead does the same', fx.push(1, { directional: true }), 8.7],
    ['a weaker push moves it 0.44 tiles', fx.push(0), 7.44],
    ['a pull brings it to its side', fx.pull(1), 5.671],
    ['a draw brings it to the centre', pullToCentre(1), 5],
  ])('%s', (_, action, x) => {
    const { ally, enemy } = idler([], { cols: [7] });
    apply(action, ally, enemy);
    expect(near(enemy.x)).toBe(x);
  });

  test('a leaper fights from the tile of the foremost walker in reach, and returns as its skill ends', () => {
    const skill = fx.defineSkill('duration', {
      ...{ id: 's', sp: [0, 1], seconds: 2, trigger: { on: 'anywhere' }, manual: false },
      effects: [fx.leap(3)],
    });
    const { ally, seconds } = holder([], { skill, cols: [8, 9] });
    expect([1, 1.5, 0.5].map((time) => seconds(time) && ally.x)).toEqual([8, 8, 5]);
    expect(reads(skill.effects[0])).toBe(
      'Leaps up to 3 tiles to the foremost walker, and returns when the skill ends.',
    );
  });
});
