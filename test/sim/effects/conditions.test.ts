import { describe, expect, test } from 'vitest';
import { unlessStrategy } from '#data/bonds/core.ts';
import { nobodyInFront } from '#data/items/gear-effects.ts';
import { inSecondHalf } from '#data/operators/tier-3/casters.ts';
import { allyBelow } from '#data/operators/tier-3/specialists.ts';
import { hasTwin, inRightmostColumn } from '#data/strategies/battle-effects.ts';
import { anyRowHolds, handHoldsAtLeast, handIsEmpty } from '#data/tactics/effects.ts';
import { normalForm } from '#data/forms.ts';
import { scarecrow } from '#data/summons/index.ts';
import { NOBODY } from '#sim/battle/tick/hooks.ts';
import { unitScope } from '#sim/battle/tick/scope.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { summon } from '#sim/battle/units/summons.ts';
import * as fx from '#sim/effects/index.ts';
import { dummyEnemy, dummyOperator, LINE, lost, scenario } from '#test/fixtures/scenario.ts';
import { friendAt, holder, idler, reads, slay } from './scenes.ts';

const { on, to, target, attackHit } = fx;

const holds = (condition, unit, signal = NOBODY) => condition.bind(unitScope(unit))(signal);
const named = (records, list) => Object.fromEntries(Object.keys(records).map((name, at) => [name, list[at]]));
const where = (units, test) =>
  Object.keys(units)
    .filter((name) => test(units[name]))
    .join(' ');

describe('conditions on the holder', () => {
  const twin = dummyOperator();
  const OPERATORS = {
    blocker: { def: dummyOperator({ bonds: ['rime'], range: LINE }), at: [9, 5], elite: true },
    hurt: { def: twin, at: [9, 6], items: ['floe-shard'] },
    twin: { def: twin, at: [9, 8], items: ['tide-clock'] },
    archer: { def: dummyOperator({ position: 'ranged' }), at: [11, 3] },
  };
  const scene = scenario({
    operators: Object.values(OPERATORS),
    enemies: [{ def: dummyEnemy(), at: [9, 5] }],
  });
  const units = named(OPERATORS, scene.operators);
  scene.run(1);
  units.hurt.hp = units.hurt.maxHp / 2;
  applyStatus(null, units.archer, 'silence', 9);

  test.each([
    ['isElite', fx.isElite, 'blocker'],
    ['isNormal', fx.isNormal, 'hurt twin archer'],
    ['isMelee', fx.isMelee, 'blocker hurt twin'],
    ['carriesAnItem', fx.carriesAnItem, 'hurt twin'],
    ['carries', fx.carries('floe-shard'), 'hurt'],
    ['lacks', fx.lacks('floe-shard'), 'blocker twin archer'],
    ['unlessSilenced', fx.unlessSilenced, 'blocker hurt twin'],
    ['memberOf', fx.memberOf('rime'), 'blocker'],
    ['hasTwin', hasTwin, 'hurt twin'],
    ['nobodyInFront', nobodyInFront, 'hurt twin archer'],
    ['inRightmostColumn', inRightmostColumn, 'twin'],
    ['standsAlone', fx.standsAlone, 'twin archer'],
    ['rowHolds', fx.rowHolds(3), 'blocker hurt twin'],
    ['isBlocking', fx.isBlocking, 'blocker'],
    ['blocksNothing', fx.blocksNothing, 'hurt twin archer'],
    ['hpBelow, just above its HP', fx.hpBelow(51), 'hurt'],
    ['hpBelow, at its HP', fx.hpBelow(50), ''],
    ['hpAbove', fx.hpAbove(50), 'blocker twin archer'],
    ['allyBelow', allyBelow(51), 'blocker hurt'],
    ['anyRowHolds, with enough', anyRowHolds(3), 'blocker hurt twin archer'],
    ['anyRowHolds, with too few', anyRowHolds(4), ''],
  ])('%s holds for those that it should', (_, condition, names) => {
    expect(where(units, (unit) => holds(condition, unit))).toBe(names);
  });

  test('the pieces held count as prep ended', () => {
    const holding = (held) => idler([], { player: { held } }).ally;
    expect([0, 2, 3].map((held) => holds(handHoldsAtLeast(3), holding(held)))).toEqual([false, false, true]);
    expect([0, 1].map((held) => holds(handIsEmpty, holding(held)))).toEqual([true, false]);
  });

  test('a strategy can be ruled out, and a bond can ask for layers', () => {
    const { ally, player } = idler([], { strategy: 'three-bells', bonds: { rime: { tier: 0, layers: 40 } } });
    expect(['three-bells', 'grudge'].map((id) => holds(unlessStrategy(id), ally))).toEqual([false, true]);
    const scope = { ...unitScope(ally), bond: player.bonds.get('rime') };
    expect([40, 41].map((layers) => fx.fromLayers(layers).bind(scope)(NOBODY))).toEqual([true, false]);
  });

  test('an enemy knows whether it is blocked', () => {
    expect(idler([], { cols: [5, 7] }).enemies.map((enemy) => holds(fx.isBlocked, enemy))).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    ['skillRuns', fx.skillRuns, [29, 148]],
    ['inSecondHalf', inSecondHalf, [89, 148]],
    ['justDeployed', fx.justDeployed(2), [0, 59]],
  ])('%s holds from one tick to another', (_, condition, span) => {
    const skill = fx.defineSkill('duration', {
      id: 's',
      sp: [0, 1],
      seconds: 4,
      trigger: { on: 'full' },
      manual: false,
    });
    const { ally, field, on: listen, run } = holder([], { skill });
    const ticks = [];
    listen('tick', () => holds(condition, ally) && ticks.push(field.tick));
    run(170);
    expect([ticks[0], ticks.at(-1)]).toEqual(span);
  });
});

describe('conditions on the target', () => {
  const ENEMIES = {
    held: { def: dummyEnemy(), at: [9, 5] },
    flyer: { def: dummyEnemy({ motion: 'fly' }), at: [9, 6] },
    elite: { def: dummyEnemy({ rank: 'elite', weight: 2 }), at: [10, 6] },
    heavy: { def: dummyEnemy({ weight: 3 }), at: [9, 8] },
    cornered: { def: dummyEnemy(), at: [11, 5] },
  };
  const {
    field,
    player,
    operators: [ally],
    enemies,
    run,
  } = scenario({
    operators: [friendAt(9, 5)],
    enemies: Object.values(ENEMIES),
  });
  summon(field, { def: scarecrow(normalForm), player, owner: ally, cell: field.cells.at(11, 5) });
  run(1);
  const units = named(ENEMIES, enemies);
  units.elite.hp /= 2;
  applyStatus(null, units.heavy, 'cold', 9);
  applyStatus(null, units.flyer, 'slow', 9);

  test.each([
    ['targetFlies', fx.targetFlies, 'flyer'],
    ['targetIsElite', fx.targetIsElite, 'elite'],
    ['targetIsHeavy', fx.targetIsHeavy, 'heavy'],
    ['targetHeld', fx.targetBlockedBySelf, 'held'],
    ['targetNotHeld', fx.targetNotBlockedBySelf, 'flyer elite heavy cornered'],
    ['targetHeldBySummon', fx.targetBlockedBySummon, 'cornered'],
    ['targetUnblocked', fx.targetUnblocked, 'flyer elite heavy'],
    ['targetBelow, just above its HP', fx.targetBelow(51), 'elite'],
    ['targetBelow, at its HP', fx.targetBelow(50), ''],
    ['targetAbove', fx.targetAbove(50), 'held flyer heavy cornered'],
    ['targetAway', fx.targetAway(2), 'heavy cornered'],
    ['targetHas', fx.targetHas('cold', 'slow'), 'flyer heavy'],
    ['targetLacks', fx.targetLacks('cold', 'slow'), 'held elite cornered'],
    ['targetJustAhead', fx.targetJustAhead, 'held flyer elite'],
    ['targetOutOfReach', fx.targetOutOfReach, 'elite heavy cornered'],
  ])('%s holds for those that it should', (_, condition, names) => {
    expect(where(units, (unit) => holds(condition, ally, { source: ally, target: unit }))).toBe(names);
  });

  test('a damage factor applies only against the targets that its sentence names', () => {
    const effect = fx.deals(2, fx.targetAway(3));
    const scene = holder([effect], { cols: [5, 6, 8], attack: { targets: 'all' } });
    scene.run(1);
    expect([reads(effect), scene.enemies.map(lost)]).toEqual([
      'Deals ×2 damage against targets 3 or more tiles away.',
      [100, 100, 200],
    ]);
  });

  test('three statuses read as a list', () => {
    expect(reads(fx.targetHas('fear', 'stun', 'silence'))).toBe('against targets with Fear, Stun or Silence');
  });
});

describe('limits', () => {
  test.each([
    ['up to twice a battle', fx.atMost(2), [0, 30]],
    ['one time in 3', fx.oneIn(3), [60, 150]],
    ['at most once every 2.5 s', fx.cooldown(2.5), [0, 90]],
    // The seed draws 0.0058, 0.4474, 0.0381, 0.4060, 0.7647 and 0.1792.
    ['(41% chance)', fx.chance(41), [0, 60, 90, 150]],
  ])('%s', (words, condition, ticks) => {
    const rule = on(attackHit, condition, to(target, fx.inflict('bind', 0.1)));
    const { record, seconds } = holder([rule]);
    const fired = record('statusApplied');
    seconds(6);
    expect([reads(rule).includes(words), fired]).toEqual([true, ticks]);
  });

  test('a limit for each deployment starts again when its holder returns', () => {
    const rule = on(attackHit, fx.perDeployment(2), to(target, fx.inflict('bind', 0.1)));
    const { ally, record, seconds } = holder([rule], { redeploy: 1 });
    const fired = record('statusApplied');
    seconds(4);
    slay(ally);
    seconds(6);
    expect(fired).toEqual([0, 30, 151, 181]);
  });
});
