import { expect, test } from 'vitest';
import { applyBuff } from '#sim/battle/units/buffs.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { SP_LOCKED } from '#sim/battle/units/flags.ts';
import { ANIM } from '#sim/battle/output/frames.ts';
import { drainEvents, snapshot } from '#sim/battle/index.ts';
import { gainSp } from '#sim/battle/units/skills.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import {
  atk,
  attackHit,
  defineSkill,
  enemiesInRange,
  inflict,
  is,
  on,
  skillEnd,
  strike,
  target,
  to,
} from '#sim/effects/index.ts';
import { duel, dummyEnemy, dummyOperator, LINE, lost, scenario } from '#test/fixtures/scenario.ts';

/** A caster on (9,5), with an enemy on `at` unless that is null. */
function caster(kind, options, { at = [9, 6], enemy, time, ...operator } = {}) {
  const skill = defineSkill(kind, { id: 'test', manual: false, ...options });
  const scene = scenario({
    operators: [{ def: dummyOperator({ attack: {}, skill, ...operator }), at: [9, 5] }],
    enemies: at ? [{ def: dummyEnemy(enemy), at, time }] : [],
  });
  const [ally] = scene.operators;
  const hits = scene.record('damaged', ({ amount }) => amount);
  return {
    ...scene,
    ally,
    skill: ally.skill,
    hits,
    casts: scene.record('skillStart'),
    ends: scene.record('skillEnd'),
  };
}

const FULL = { on: 'full' };

test('a 5 s skill that costs 10 time SP casts on tick 299, ends on 449 and casts again on 748', () => {
  const { casts, ends, run } = caster('duration', { sp: [0, 10], seconds: 5, trigger: FULL });
  run(750);
  expect([casts, ends]).toEqual([[299, 748], [449]]);
});

test('a next-attack skill that costs 2 attack SP is used by attacks 3, 6 and 9', () => {
  const { hits, seconds } = caster('nextAttack', { sp: [0, 2], spFrom: 'attack', attack: { atkPct: 200 } });
  seconds(9);
  expect(hits).toEqual([100, 100, 200, 100, 100, 200, 100, 100, 200]);
});

test('hurt SP comes one to a hit, and an on-hurt skill casts on the hit that fills it', () => {
  const { ally, casts, run } = caster(
    'instant',
    { sp: [0, 3], spFrom: 'hurt', trigger: { on: 'hurt' } },
    { at: null },
  );
  for (let hit = 0; hit < 3; hit++) {
    run(10);
    dealDamage(null, ally, 1, 'true', 'effect');
  }
  expect(casts).toEqual([30]);
});

test('SP stops at full charges, and an instant skill casts at most once per attack interval', () => {
  const options = { sp: [0, 10], charges: 2, trigger: { on: 'search' } };
  const { skill, casts, run } = caster('instant', options, { time: 40, attackTime: 2 });
  run(1200);
  expect([skill.charges, skill.sp]).toEqual([2, 0]);
  run(100);
  expect(casts).toEqual([1200, 1260]);
});

test('a manual skill waits 3 s after the opening deployment and after each cast', () => {
  const { casts, seconds } = caster('instant', { sp: [1, 1], manual: true, trigger: FULL });
  seconds(7);
  expect(casts).toEqual([90, 180]);
});

test('an ammo skill lasts for its attacks, and shows its magazine', () => {
  const { ally, battle, hits, record, seconds } = caster('ammo', {
    sp: [50, 50],
    ammo: 3,
    mods: { atkPct: 100 },
  });
  const used = record('ammoUsed');
  seconds(1);
  expect(snapshot(battle, 'f1').ammo).toEqual([[ally.id, 2, 3]]);
  seconds(3);
  expect([hits, used]).toEqual([
    [200, 200, 200, 100],
    [0, 30, 60],
  ]);
});

test('a toggle lasts until its unit leaves, and no SP arrives meanwhile', () => {
  const { ally, skill, ends, seconds } = caster('toggle', { sp: [5, 5] });
  seconds(100);
  gainSp(ally, 3);
  expect([skill.active, skill.sp, ends]).toEqual([true, 0, []]);
});

test('passive and on-deploy skills start with each deployment', () => {
  const passive = caster('passive', { mods: { atk: 1 } });
  const timed = caster('onDeploy', { seconds: 2, mods: { atk: 1 } }, { redeploy: 1 });
  passive.seconds(3);
  timed.seconds(3);
  dealDamage(null, timed.ally, 1e6, 'true', 'effect');
  timed.seconds(2);
  expect([passive.hits, timed.hits, timed.casts]).toEqual([
    [101, 101, 101],
    [101, 101, 100, 1e6, 101],
    [120],
  ]);
});

test('a stun stops casts but not time SP; SP-lock stops SP', () => {
  const stunned = caster('instant', { sp: [0, 1], trigger: FULL });
  applyStatus(null, stunned.ally, 'stun', 2);
  stunned.run(61);
  const locked = caster('instant', { sp: [0, 1], trigger: FULL });
  applyBuff(locked.ally, { key: 'a', flags: SP_LOCKED }, 2);
  locked.run(100);
  expect([stunned.casts, locked.casts]).toEqual([[59], [88]]);
});

test('a silenced operator attacks without its skill', () => {
  const { ally, hits, seconds } = caster('nextAttack', { sp: [9, 9], attack: { atkPct: 200 } });
  applyStatus(null, ally, 'silence', 1.5);
  seconds(3);
  expect(hits).toEqual([100, 100, 200]);
});

test('the SP cost is multiplied, raised and rounded down', () => {
  const { ally, casts, seconds } = caster('instant', { sp: [0, 15], trigger: FULL });
  applyBuff(ally, { key: 'a', mods: { spCostTimes: 0.7, spCost: 1 } });
  seconds(12);
  expect(casts).toEqual([329]);
});

const FAR = [9, 8];
const stealthy = { abilities: [is('stealthy')] };

test.each([
  ['attack', 'an enemy only in its larger range', {}, { at: FAR }, false],
  ['activeRange', 'an enemy only in its larger range', {}, { at: FAR }, true],
  ['search', 'an enemy in range', {}, {}, true],
  ['area', 'a stealthy enemy in its area', { area: LINE }, { at: FAR, enemy: stealthy }, true],
  ['areaTarget', 'a stealthy enemy in its area', { area: LINE }, { at: FAR, enemy: stealthy }, false],
  ['areaTarget', 'an enemy in its area', { area: LINE }, { at: FAR }, true],
  ['anywhere', 'an enemy far away', {}, { at: [12, 9] }, true],
  ['anywhere', 'no enemy', {}, { at: null }, false],
  ['woundedAlly', 'an ally at the HP ratio', { area: LINE, hpRatio: 1 }, { at: null }, true],
  ['woundedAlly', 'an ally above the HP ratio', { area: LINE, hpRatio: 0.9 }, { at: null }, false],
  ['attack', 'an enemy in range of a unit that never attacks', {}, { attack: null }, true],
  ['never', 'an enemy in range', {}, {}, false],
])('the trigger %s, given %s', (on, _, trigger, setting, fires) => {
  const { casts, run } = caster(
    'duration',
    { sp: [5, 5], seconds: 5, range: LINE, trigger: { on, ...trigger } },
    setting,
  );
  run(5);
  expect(casts).toEqual(fires ? [0] : []);
});

test('a skill that stops attacks stops the one that triggered it', () => {
  const { hits, seconds } = caster('duration', { sp: [9, 9], seconds: 2, attack: 'none' });
  seconds(2);
  expect(hits).toEqual([]);
});

test('end effects still use the stats of the skill', () => {
  const effects = [on(skillEnd, to(enemiesInRange(), strike(atk(100), 'true')))];
  const { ally, enemies, seconds } = caster(
    'duration',
    { sp: [9, 9], seconds: 1, attack: 'none', mods: { atk: 900 }, effects },
    { attack: null },
  );
  seconds(2);
  expect([lost(enemies[0]), ally.atk]).toEqual([1000, 100]);
});

test('a shot keeps the effects of the skill that fired it, and no other shot has them', () => {
  const effects = [on(attackHit, to(target, inflict('bind', 0.1)))];
  const { record, seconds } = caster(
    'nextAttack',
    { sp: [9, 9], effects },
    { attack: { delivery: 'arrow' }, range: LINE, at: FAR },
  );
  const applied = record('statusApplied');
  seconds(3);
  expect(applied).toEqual([6]);
});

test.each([
  ['an instant skill at its cast', 'instant', [1, 0], []],
  ['a passive skill at deployment', 'passive', [1], [0]],
])('%s shows for half a second, in which it plays its clip', (_, kind, atOnce, later) => {
  const skill = defineSkill(kind, { id: 'flash', sp: [10, 10], trigger: { on: 'full' } });
  const { battle, run } = duel({ skill });
  const switches = () => drainEvents(battle, 'f1').flatMap(([name, , on]) => (name === 'skill' ? on : []));
  const anim = () => snapshot(battle, 'f1').units[0].at(-1);
  run(13);
  expect([switches(), anim()]).toEqual([atOnce, ANIM.skill]);
  run(2);
  expect([switches(), anim()]).toEqual([later, ANIM.idle]);
});
