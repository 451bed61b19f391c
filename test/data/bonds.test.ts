import { expect, test } from 'vitest';
import { dealDamage } from '#sim/battle/damage.ts';
import { addLayers } from '#sim/battle/layers.ts';
import { applyStatus, hasStatus } from '#sim/battle/statuses.ts';
import { defineSkill } from '#sim/effects/battle/index.ts';
import { dummyEnemy, dummyOperator, lost, scenario } from '#test/fixtures/scenario.ts';

/** A member on (9,5) and a stranger on (11,5), of a bond at a tier, and an enemy in front of the member. */
function bonded(bondId, tier, layers, { items, elite, stranger, enemy, more = [], bonds, ...member } = {}) {
  const scene = scenario({
    bonds: { [bondId]: { tier, layers }, ...bonds },
    operators: [
      { def: dummyOperator({ bonds: [bondId], ...member }), at: [9, 5], items, elite },
      { def: dummyOperator(stranger), at: [11, 5] },
      ...more.map((options, index) => ({ def: dummyOperator(options), at: [12, 3 + index] })),
    ],
    enemies: [{ def: dummyEnemy(enemy), at: [9, 6] }],
  });
  scene.run(1);
  const [first, second] = scene.operators;
  return { ...scene, member: first, stranger: second, enemy: scene.enemies[0] };
}

function damageOf(source, target, amount = 1000) {
  const before = target.hp;
  dealDamage(source, target, amount, 'arts', 'effect');
  return Math.round(before - target.hp);
}

const instant = (cost, initial = 0) =>
  defineSkill('instant', { id: 's', sp: [initial, cost], trigger: { on: 'full' } });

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

test("Surge stacks ASPD on every member at each member's cast, each stack for 5 + 0.22 a layer seconds; 6 adds ATK", () => {
  const { operators, seconds } = bonded('surge', 2, 50, { skill: instant(10), more: [{ bonds: ['surge'] }] });
  const boosts = () => operators.map(({ totals }) => [totals.aspd, totals.atkPct]);
  seconds(25);
  expect(boosts()).toEqual([
    [24, 24],
    [0, 0],
    [24, 24],
  ]);
  seconds(1);
  expect(boosts()[2]).toEqual([12, 12]);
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
  expect([chills, damageOf(member, enemy)]).toEqual([[[750, 22]], 1550]);
});

test('Fogbank hastens members for a time after each deployment; 6 also hides them', () => {
  const { member, seconds } = bonded('fogbank', 2, 20);
  seconds(39);
  expect([member.totals.aspd, hasStatus(member, 'stealth')]).toEqual([41, true]);
  seconds(1);
  expect([member.totals.aspd, hasStatus(member, 'stealth')]).toEqual([0, false]);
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
