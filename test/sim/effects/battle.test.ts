import { describe, expect, test } from 'vitest';
import { marine } from '#data/summons.ts';
import { dealDamage, loseHp } from '#sim/battle/damage.ts';
import { heal } from '#sim/battle/healing.ts';
import { snapshot } from '#sim/battle/index.ts';
import { addLayers } from '#sim/battle/layers.ts';
import { applyStatus } from '#sim/battle/statuses.ts';
import * as fx from '#sim/effects/battle/index.ts';
import { duel, dummyEnemy, dummyOperator, LINE, lost, scenario, WIDE } from '#test/fixtures/scenario.ts';
import { throwOnMissingText, word } from '#web/text/wording.ts';

const { on, to, self, target, atk, strike, attackHit, every } = fx;

throwOnMissingText();
const reads = (effect, reading = {}) => word(effect.describe(reading));
const slay = (unit) => dealDamage(null, unit, 1e9, 'true', 'effect');

/** A holder on (9,5) that attacks once a second, and enemies in front of it. */
function holder(effects, { cols = [6], others = [], bonds, strategy, ...operator } = {}) {
  const scene = scenario({
    ...{ bonds, strategy },
    operators: [
      { def: dummyOperator({ attack: {}, range: LINE, effects, ...operator }), at: [9, 5] },
      ...others,
    ],
    enemies: cols.map((col) => ({ def: dummyEnemy(), at: [9, col] })),
  });
  return { ...scene, ally: scene.operators[0] };
}

describe('triggers, conditions and limits', () => {
  test('a rule does what its sentence says', () => {
    const rule = on(attackHit, fx.oneIn(2), to(target, strike(atk(150), 'arts'), fx.inflict('sleep', 0.5)));
    expect(reads(rule)).toBe(
      'On each hit, deal 150% ATK as arts damage to the target and inflict Sleep for 0.5 s on it, one time in 2.',
    );
    const { record, seconds } = holder([rule]);
    const hits = record('hit', ({ amount, type }) => `${amount} ${type}`);
    const sleeps = record('statusApplied');
    seconds(4);
    expect([hits, sleeps]).toEqual([
      ['100 physical', '100 physical', '150 arts', '100 physical', '100 physical', '150 arts'],
      [30, 90],
    ]);
  });

  test.each([
    ['up to 2 times a battle', fx.atMost(2), [0, 30]],
    ['at most once per 2.5 s', fx.cooldown(2.5), [0, 90]],
    // The seed draws 0.0058, 0.4474, 0.0381, 0.4060, 0.7647 and 0.1792.
    ['with a 41% chance', fx.chance(41), [0, 60, 90, 150]],
  ])('%s', (words, condition, ticks) => {
    const rule = on(attackHit, condition, to(target, fx.inflict('bind', 0.1)));
    const { record, seconds } = holder([rule]);
    const fired = record('statusApplied');
    seconds(6);
    expect([reads(rule).includes(words), fired]).toEqual([true, ticks]);
  });

  test('an interval counts from each deployment, and stops while its holder is down', () => {
    const { ally, record, seconds } = holder([on(every(2), to(self, fx.inflict('taunt', 0.1)))], {
      redeploy: 5,
    });
    const fired = record('statusApplied');
    seconds(3);
    slay(ally);
    seconds(10);
    expect(fired).toEqual([60, 300, 360]);
  });

  test('reactive damage never triggers reactive damage, and HP loss is not being hurt', () => {
    const thorns = [on(fx.hurt, to(fx.attacker, strike(10, 'true')))];
    const { ally, enemy } = duel({ effects: thorns }, { abilities: thorns });
    dealDamage(ally, enemy, 100, 'true', 'effect');
    loseHp(ally, enemy, 1000);
    expect([lost(ally), lost(enemy)]).toEqual([10, 1100]);
  });

  test('a status trigger counts only entries in range', () => {
    const rule = on(fx.statusBeginsInRange('stun'), fx.gainLayers(['almanac'], 1));
    const { enemies, player, run } = holder([rule], { cols: [4, 7], bonds: { almanac: {} } });
    run(1);
    for (const enemy of [...enemies, ...enemies]) applyStatus(null, enemy, 'stun', 5);
    expect(player.layerGains).toEqual({ almanac: 1 });
  });

  test.each([
    ['against targets 3 or more tiles away', fx.targetAway(3), [100, 100, 200]],
    ['against targets on its tile or the three just ahead', fx.targetJustAhead, [200, 200, 100]],
    [
      'against targets that are neither blocked by it nor on its own or front tile',
      fx.targetOutOfReach,
      [100, 100, 200],
    ],
    ['against unblocked enemies', fx.targetUnblocked, [100, 200, 200]],
  ])('damage doubles %s', (words, condition, dealt) => {
    const effect = fx.deals(2, condition);
    const { enemies, run } = holder([effect], { cols: [5, 6, 8], attack: { targets: 'all' } });
    run(1);
    expect([reads(effect).toLowerCase(), enemies.map(lost)]).toEqual([`${words}, deal ×2 damage.`, dealt]);
  });
});

describe('actions and steps', () => {
  test('layer gains keep to their cap for each bond, and the top bond is the active one with most layers', () => {
    const rules = [
      on(fx.attackMade, fx.gainLayers('own', 4, 10)),
      on(fx.attackMade, fx.atMost(1), fx.gainLayers('top', 3)),
    ];
    const bonds = { almanac: {}, tender: { layers: 50 }, buoy: { tier: 0, layers: 99 } };
    const scene = scenario({
      bonds,
      operators: [
        { def: dummyOperator({ attack: {}, effects: rules, bonds: ['almanac', 'buoy'] }), at: [9, 5] },
      ],
      enemies: [{ def: dummyEnemy(), at: [9, 6] }],
    });
    scene.seconds(9);
    expect(scene.player.layerGains).toEqual({ almanac: 10, tender: 3 });
    expect([reads(rules[0]), rules[0].gainsLayers]).toEqual([
      'On each attack, add 4 layers to each of its bonds (up to 10 a battle).',
      true,
    ]);
  });

  test('a zone pulses on those inside until it ends, and outlives its maker', () => {
    const rule = on(
      fx.attackMade,
      fx.atMost(1),
      fx.zone(target, { look: 'pool', radius: 1, seconds: 3 }, to(fx.enemiesInside, strike(7, 'true'))),
    );
    const { ally, battle, enemies, seconds } = holder([rule], { cols: [6, 7, 8] });
    seconds(1);
    expect(snapshot(battle, 'f1').marks).toEqual([[1, 'pool', 6, 9, 1, 3]]);
    slay(ally);
    seconds(5);
    expect([enemies.map(lost), snapshot(battle, 'f1').marks]).toEqual([[121, 21, 0], undefined]);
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

  test('a barrier absorbs its amount, and wards negate one hit each up to their number', () => {
    const { ally, seconds } = holder([
      on(fx.deployed, to(self, fx.barrier(fx.maxHp(5)))),
      on(every(1), to(self, fx.ward(2))),
    ]);
    seconds(3.5);
    for (let hit = 0; hit < 3; hit++) dealDamage(null, ally, 600, 'true', 'effect');
    expect(lost(ally)).toBe(100);
  });

  test('a summon takes the nearest free tile that enemies walk, and the oldest leaves at the limit', () => {
    const { field, record, seconds } = scenario({
      operators: [
        {
          def: dummyOperator({
            range: WIDE,
            effects: [on(every(1), fx.callIn(marine, { seconds: 2.5, limit: 2 }))],
          }),
          at: [10, 4],
        },
      ],
    });
    const arrivals = record('deploy', ({ target: { cell } }) => [cell.row, cell.col]);
    const exits = record('death', ({ reason }) => [field.tick, reason]);
    seconds(3.5);
    expect([arrivals, exits]).toEqual([
      [
        [9, 4],
        [9, 5],
        [9, 6],
      ],
      [[90, 'retreat']],
    ]);
  });

  test('a countdown summon cannot be hurt, shows the life it has left, and expires', () => {
    const totem = { ...marine, countdown: true };
    const { field, battle, record, seconds } = holder(
      [on(fx.deployed, fx.callIn(totem, { seconds: 4, limit: 1 }))],
      { cols: [] },
    );
    const exits = record('death', ({ reason }) => [field.tick, reason]);
    seconds(1);
    slay(field.allies[1]);
    expect(snapshot(battle, 'f1').units[1].slice(3, 5)).toEqual([1500, 2000]);
    seconds(4);
    expect([exits, field.allies.length]).toEqual([[[120, 'expired']], 1]);
  });
});

describe('passives', () => {
  test('a formula reads as written, or as its value at the given layers', () => {
    const effect = fx.forMembers(fx.passive({ atkPct: fx.perLayer(23, 0.9) }));
    expect([reads(effect), reads(effect, { layers: 10 })]).toEqual([
      'Members: ATK +(23 + 0.9 per layer)%.',
      'Members: ATK +32%.',
    ]);
  });

  test('scaling follows the layers of active bonds as they rise', () => {
    const bonds = { almanac: { layers: 5 }, prism: { layers: 3 }, buoy: { tier: 0, layers: 90 } };
    const { ally, field, player } = holder([fx.scaling({ atk: 10 }, 3, ['almanac', 'prism', 'buoy'])], {
      bonds,
    });
    expect(ally.atk).toBe(120);
    addLayers(field, null, player, 'almanac', 1);
    expect(ally.atk).toBe(130);
  });

  test('an aura reaches those selected, does not stack with itself, and fades when its holder falls', () => {
    const aura = fx.aura(fx.otherAlliesInRange, { atk: fx.lentAtk(50) });
    const others = [
      { def: dummyOperator({ range: LINE, effects: [aura], atk: 60 }), at: [9, 7], dir: 'DOWN' },
      { def: dummyOperator(), at: [9, 8] },
    ];
    const { ally, operators, seconds } = holder([aura], { others, cols: [] });
    seconds(2);
    expect(operators.map(({ atk }) => atk)).toEqual([100, 110, 150]);
    slay(ally);
    seconds(1);
    expect(operators[2].atk).toBe(100);
  });

  test('silence turns a fickle passive off for as long as it lasts', () => {
    const { enemy, seconds } = duel({}, { abilities: [fx.fickle({ res: 70 })] });
    const before = enemy.res;
    applyStatus(null, enemy, 'silence', 1);
    expect([before, enemy.res, seconds(1) && enemy.res]).toEqual([70, 0, 70]);
  });

  test('a unit that is idle without its skill attacks only while it runs', () => {
    const skill = fx.defineSkill('duration', { id: 's', sp: [0, 4], seconds: 2, trigger: { on: 'search' } });
    const { ally, record, seconds } = holder([fx.idleWithoutSkill({ defPct: 200 })], { skill, def: 100 });
    const attacks = record('attack', () => ally.def);
    seconds(8);
    expect([attacks, ally.def]).toEqual([[100, 100], 300]);
  });
});

describe('savers and revives', () => {
  test("a lethal hit asks the unit's kit, then an undying item, a revive item and the strategy, and only then knocks out", () => {
    const effects = [fx.savesItself(1, 'item'), fx.lastStand(1), fx.savesItself(1, 'kit')];
    const { ally, player, seconds } = holder(effects, { strategy: 'three-bells' });
    const left = Array.from({ length: 7 }, () => {
      slay(ally);
      seconds(1);
      return ally.hp;
    });
    expect([left, player.tally.deaths]).toEqual([[10_000, 1, 10_000, 10_000, 10_000, 10_000, 0], 1]);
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

  test('a revive is a knock-out and then a free deployment', () => {
    const { ally, player, record } = holder([on(fx.knockedOut, to(self, fx.revive))]);
    const deployments = record('deploy', ({ initial }) => initial);
    slay(ally);
    expect([ally.hp, player.tally.deaths, player.dp, deployments]).toEqual([10_000, 1, 10, [false]]);
  });
});

describe('branches with code of their own', () => {
  test('a battle medic heals the weakest ally in range by half its damage', () => {
    const { operators, run } = holder([fx.healsByDamage(50)], {
      others: [{ def: dummyOperator(), at: [9, 8] }],
    });
    operators[1].hp = 1000;
    run(1);
    expect(operators[1].hp).toBe(1050);
  });

  test('a merchant pays its upkeep until it cannot, and then withdraws', () => {
    const { field, record, seconds } = holder([fx.paysUpkeep(9, 3)]);
    const bills = record('merchantPay');
    const exits = record('death', ({ reason }) => [field.tick, reason]);
    seconds(10);
    expect([bills, exits]).toEqual([[90, 180], [[180, 'retreat']]]);
  });

  test("a doll swaps in a double that blocks nothing, and swaps back; the double's fall is a knock-out", () => {
    const { ally, field, record, seconds } = holder([fx.hasDouble(20)]);
    const swaps = record('dollSwap', ({ toDouble }) => [field.tick, toDouble, ally.hp, ally.blockCount]);
    slay(ally);
    seconds(23);
    slay(ally);
    slay(ally);
    expect(ally.alive).toBe(true);
    seconds(1);
    slay(ally);
    expect([swaps, ally.alive]).toEqual([
      [
        [0, true, 10_000, 0],
        [629, false, 10_000, 1],
        [690, true, 10_000, 0],
      ],
      false,
    ]);
  });

  test('a thrower attacks again only when it has caught its throw', () => {
    const { record, seconds } = holder([fx.mustCatch(15, 3.75)], { cols: [8], attackTime: 0.5 });
    const [attacks, catches] = [record('attack'), record('boomerangCaught')];
    seconds(2.5);
    expect([attacks, catches]).toEqual([
      [0, 30, 60],
      [30, 60],
    ]);
  });
});
