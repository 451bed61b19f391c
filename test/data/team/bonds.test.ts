import { expect, test } from 'vitest';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { addLayers } from '#sim/battle/tick/layers.ts';
import { applyStatus, hasStatus } from '#sim/battle/units/statuses.ts';
import { defineSkill } from '#sim/effects/index.ts';
import { dummyEnemy, dummyOperator, lost, scenario } from '#test/fixtures/scenario.ts';
import { bonded, damageOf, instant } from './bonded.ts';

test('Pyre gives members ATK +(23 + 0.9 a layer)%, live as layers rise', () => {
  const { member, stranger, field, player } = bonded('pyre', 1, 10, { atk: 1000 });
  expect([member.atk, stranger.atk]).toEqual([1320, 100]);
  addLayers(field, null, player, 'pyre', 20);
  expect(member.atk).toBe(1500);
});

test("Pyre 6 brings a Firegull with 30% of the members' ATK and HP, which pecks, and blazes after 15 s", () => {
  const { field, enemy, record, seconds } = bonded('pyre', 2, 30, { atk: 1000 });
  const gulls = field.allies.filter(({ defId }) => defId === 'firegull');
  expect(gulls.map(({ atk, maxHp }) => [atk, maxHp])).toEqual([[1050, 15_000]]);
  // The fifth peck fills the burn gauge, whose burst is heard before that peck ends.
  const hits = record('damaged', ({ origin, amount }) => `${origin} ${Math.round(amount)}`);
  seconds(17.5);
  expect(hits).toEqual([
    ...Array(4).fill('attack 1050'),
    'burst 8400',
    'attack 1050',
    'attack 1050',
    'tick 630',
    'tick 630',
  ]);
  expect([gulls[0].x, gulls[0].y]).toEqual([enemy.x, enemy.y]);
});

test('Pyre 9 brings two Firegulls with ATK ×1.5 that take a tenth of the damage', () => {
  const { field, enemy } = bonded('pyre', 3, 30, { atk: 1000 });
  const gulls = field.allies.filter(({ defId }) => defId === 'firegull');
  expect(gulls.map((gull) => [gull.atk, damageOf(enemy, gull)])).toEqual([
    [1575, 100],
    [1575, 100],
  ]);
});

test("Surge stacks ASPD on every member at each member's cast, each stack for 10 + 0.2 a layer seconds; 6 adds ATK", () => {
  const { operators, seconds } = bonded('surge', 2, 50, { skill: instant(10), more: [{ bonds: ['surge'] }] });
  const boosts = () => operators.map(({ totals }) => [totals.aspd, totals.atkPct]);
  seconds(25);
  expect(boosts()).toEqual([
    [30, 64],
    [0, 0],
    [30, 64],
  ]);
  // Each stack lasts 20 s, so at 30 s the third takes the place of the first.
  seconds(5.5);
  expect(boosts()[2]).toEqual([30, 64]);
});

test('six members of Pyre deal 1.8 times the damage, and six of Rime gain 20 ASPD', () => {
  const { member, enemy } = bonded('pyre', 2, 0);
  expect([damageOf(member, enemy), bonded('rime', 2, 0).member.totals.aspd]).toEqual([1800, 20]);
});

test('Foundry multiplies the damage of members that carry an item; 6 adds ATK for each item', () => {
  const dealt = (items) => {
    const { member, enemy } = bonded('foundry', 1, 50, { items });
    return damageOf(member, enemy);
  };
  expect([dealt([]), dealt(['hatch-cover'])]).toEqual([1000, 1650]);
  expect(bonded('foundry', 2, 0, { items: ['hatch-cover', 'tide-clock+'] }).member.totals.atkPct).toBe(130);
});

test('Rime deals more to the cold; 6 chills every enemy each 25 s', () => {
  const { member, enemy, record, seconds } = bonded('rime', 2, 20);
  const chills = record('statusApplied', (signal) => [enemy.field.tick, signal.seconds]);
  expect(damageOf(member, enemy)).toBe(1250);
  seconds(26);
  expect([chills, damageOf(member, enemy)]).toEqual([[[750, 22]], 1510]);
});

test('Fogbank hastens members for a time after each deployment; 6 also hides them, and hastens them for good', () => {
  const { member, seconds } = bonded('fogbank', 2, 20);
  seconds(39);
  expect([member.totals.aspd, hasStatus(member, 'stealth')]).toEqual([101, true]);
  seconds(1);
  expect([member.totals.aspd, hasStatus(member, 'stealth')]).toEqual([60, false]);
});

test('Fogbank 6 ambushes on about 3% of direct hits, for 5000 + 50 a layer, and stops 10 s after stealth', () => {
  const { member, enemy, record, seconds } = bonded('fogbank', 2, 20, {
    enemy: { hp: 1e9, immune: ['fear'] },
  });
  const hits = record('damaged', ({ origin, amount }) => (origin === 'reaction' ? amount : 0));
  const ambushes = (origin) => {
    for (let hit = 0; hit < 10_000; hit++) dealDamage(member, enemy, 1, 'true', origin);
    return hits.splice(0).filter(Boolean);
  };
  expect(ambushes('splash')).toEqual([]);
  seconds(49);
  const landed = ambushes('attack');
  expect([new Set(landed), Math.round(landed.length / 100)]).toEqual([new Set([6000]), 3]);
  seconds(1);
  expect(ambushes('attack')).toEqual([]);
});

test('Spyglass raises ATK for members; 3 covers all ranged operators once, and pierces', () => {
  const ranged = { position: 'ranged' };
  const gains = (tier) =>
    bonded('spyglass', tier, 25, { ...ranged, more: [ranged] }).operators.map(({ totals }) => [
      totals.atkPct,
      totals.ignoreDefPct,
    ]);
  expect([gains(1), gains(2)]).toEqual([
    [
      [40, 0],
      [0, 0],
      [0, 0],
    ],
    [
      [40, 30],
      [0, 0],
      [40, 30],
    ],
  ]);
});

test('Rekindle returns SP at skill end to members, and from 40 layers to everyone', () => {
  const skill = { ...instant(99, 99), spFrom: 'attack' };
  // The stranger acts first. The draws are 0.0058, 0.4474 and 0.0381, so the second succeeds only from 71 layers.
  const sp = (layers) =>
    bonded('rekindle', 1, layers, { skill, stranger: { skill } }).operators.map((ally) => ally.skill.sp);
  expect([sp(39), sp(40), sp(71)]).toEqual([
    [12, 0],
    [15, 15],
    [27, 15],
  ]);
});

test('Seawall raises all HP; 3 has members bear 40% of damage to others, and strike back', () => {
  const { operators, member, stranger, enemy } = bonded('seawall', 2, 25, { more: [{ bonds: ['seawall'] }] });
  expect(stranger.maxHp).toBe(15_500);
  damageOf(enemy, stranger);
  expect([operators.map(lost), lost(enemy)]).toEqual([[200, 600, 200], 0]);
  damageOf(enemy, member);
  damageOf(enemy, member);
  expect([lost(enemy), damageOf(stranger, enemy)]).toEqual([1100, 1400]);
});

test('Tender raises all DEF and shortens redeploys', () => {
  const { stranger } = bonded('tender', 1, 50, { stranger: { def: 100 } });
  expect([stranger.def, stranger.totals.redeployTimes]).toEqual([175, 0.7]);
});

test('Buoy may revive any melee operator; 3 gives SP to all who stand', () => {
  const skill = { ...instant(99), spFrom: 'attack' };
  const { operators, enemy } = bonded('buoy', 2, 0, { skill, more: [{ position: 'ranged' }, {}] });
  // Against 18%, the melee ones draw 0.0058 and 0.4474.
  for (const ally of operators.slice(1)) damageOf(enemy, ally, 1e9);
  expect([operators.map(({ alive }) => alive), operators[0].skill.sp]).toEqual([
    [true, true, false, false],
    10,
  ]);
});

test('Prism members enjoy every active core bond, and no add-on', () => {
  const { member } = bonded('prism', 1, 0, { bonds: { pyre: {}, spyglass: {} } });
  expect(member.totals.atkPct).toBe(23);
});

test('Militia shields everyone, and its members deal more, elites most', () => {
  const [normal, elite] = [false, true].map((form) => bonded('militia', 1, 0, { elite: form }));
  expect([
    damageOf(normal.enemy, normal.stranger),
    damageOf(normal.member, normal.enemy),
    damageOf(elite.member, elite.enemy),
  ]).toEqual([800, 1200, 1400]);
});

test('a frozen enemy counts as cold for Rime', () => {
  const { member, enemy } = bonded('rime', 1, 0);
  applyStatus(null, enemy, 'freeze', 1);
  expect(damageOf(member, enemy)).toBe(1350);
});

test("Broadside multiplies a skill's ammo; 6 gives all members ATK for each round spent, up to 250%", () => {
  const skill = defineSkill('ammo', { id: 'volley', sp: [1, 1], ammo: 10 });
  const { member, operators, until, seconds } = bonded('broadside', 2, 20, {
    skill,
    attack: {},
    more: [{ bonds: ['broadside'] }],
  });
  until(() => member.skill.active);
  const bonuses = () => operators.map(({ totals }) => totals.atkPct);
  expect([member.skill.ammoLeft, bonuses()]).toEqual([12, [6, 0, 6]]);
  seconds(90);
  expect(bonuses()).toEqual([250, 0, 250]);
});

test('Muster gives members ATK for every deployment of anyone, up to (50 + 1 a layer)%', () => {
  const bonus = (layers, more) => bonded('muster', 1, layers, { more }).member.totals.atkPct;
  expect([bonus(0, []), bonus(0, [{}]), bonus(25, [{}, {}])]).toEqual([40, 50, 75]);
});

test('Muster 6 adds 30% ATK to the hits of a member that blocks nothing, and one that blocks pulses for 120%', () => {
  const effects = (at) => {
    const scene = scenario({
      bonds: { muster: { tier: 2 } },
      operators: [
        { def: dummyOperator({ bonds: ['muster'], atk: 1000, attack: {}, attackTime: 2 }), at: [9, 5] },
      ],
      enemies: [{ def: dummyEnemy(), at }],
    });
    const hits = scene.record('damaged', ({ type, amount }) => (type === 'true' ? Math.round(amount) : 0));
    scene.seconds(4.5);
    return hits.filter(Boolean);
  };
  expect([effects([9, 6]), effects([9, 5]).slice(-2)]).toEqual([
    [360, 360, 360],
    [1440, 1440],
  ]);
});

test('Shanty reaches adjacent operators once, diagonal ones from 40 layers, and outlasts a knock-out', () => {
  const singer = { def: dummyOperator({ bonds: ['shanty'] }) };
  const listener = { def: dummyOperator() };
  const { operators, field, player, run } = scenario({
    bonds: { shanty: { layers: 39 } },
    operators: [
      { ...singer, at: [9, 4] },
      { ...listener, at: [9, 5] },
      { ...singer, at: [9, 6] },
      { ...listener, at: [10, 7] },
    ],
  });
  const speeds = () => operators.map(({ totals }) => totals.aspd);
  run(1);
  expect(speeds()).toEqual([49, 49, 49, 0]);
  dealDamage(null, operators[2], 1e9, 'true', 'effect');
  addLayers(field, null, player, 'shanty', 1);
  expect(speeds()[3]).toBe(50);
});

test("Witchlight makes a member's arts target take more arts for 3 s; 3 makes it 1.4 times that below half HP", () => {
  const { member, stranger, enemy, seconds } = bonded('witchlight', 2, 30);
  expect([damageOf(member, enemy), damageOf(stranger, enemy)]).toEqual([1000, 1500]);
  seconds(3.1);
  expect(damageOf(stranger, enemy)).toBe(1000);
  enemy.hp = enemy.maxHp / 2;
  damageOf(member, enemy);
  expect(damageOf(stranger, enemy)).toBe(2100);
});

test('a Sortie member that has been idle for 10 s lands where it can reach an enemy, with more ATK and HP', () => {
  const { operators, seconds } = scenario({
    bonds: { sortie: { layers: 50 } },
    operators: [{ def: dummyOperator({ bonds: ['sortie'], attack: {} }), at: [12, 3] }],
    enemies: [{ def: dummyEnemy({ motion: 'walk' }), at: [9, 10] }],
  });
  const [member] = operators;
  const state = () => [member.cell.row, member.cell.col, member.atk, member.maxHp, member.totals.aspd];
  seconds(9.5);
  expect(state()).toEqual([12, 3, 100, 10_000, 50]);
  seconds(1);
  expect(state()).toEqual([9, 9, 175, 17_500, 50]);
});

test('a Hermit has 60% more ATK and HP, and 15 SP on each deployment', () => {
  const { member } = bonded('hermit', 1, 0, { skill: { ...instant(99), spFrom: 'attack' } });
  expect([member.atk, member.maxHp, member.skill.sp]).toEqual([160, 16_000, 15]);
});

test('Veteran gives elites ATK; 5 cuts their SP cost to 70%, rounded down', () => {
  const castAt = (elite) => {
    const { member, record, seconds } = bonded('veteran', 2, 0, { elite, skill: instant(15) });
    const casts = record('skillStart', () => Math.round(member.field.tick / 30));
    seconds(16);
    return [member.atk, casts[0]];
  };
  expect([castAt(true), castAt(false)]).toEqual([
    [130, 10],
    [100, 15],
  ]);
});
