import { describe, expect, test } from 'vitest';
import * as branches from '#data/branches/index.ts';
import { summon } from '#data/summons/define.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { fillGauge } from '#sim/battle/combat/elements.ts';
import { heal } from '#sim/battle/combat/healing.ts';
import { place } from '#sim/battle/movement/walking.ts';
import { hasStatus } from '#sim/battle/units/statuses.ts';
import { bringsPlacedSummon, defineSkill } from '#sim/effects/index.ts';
import { dummyEnemy, dummyOperator, lost, OPEN_ROAD, scenario } from '#test/fixtures/scenario.ts';

const near = (value) => expect.closeTo(value, 6);
const OWN = [10, 4];
const FRONT = [10, 5];
const skillAfter = (seconds) =>
  defineSkill('duration', {
    id: 'rise',
    sp: [0, seconds],
    seconds: 5,
    trigger: { on: 'full' },
    manual: false,
  });

/** An operator of the branch with ATK 1000 on (10,4). A foe or a friend is `[row, col, traits]`. */
function field(name, foes = [], { friends = [], stage, ...traits } = {}) {
  const def = { ...dummyOperator({ ...branches[name].stats, atk: 1000, ...traits }), branch: branches[name] };
  const scene = scenario({
    stage,
    operators: [{ def, at: OWN }, ...friends.map(([row, col]) => ({ def: dummyOperator(), at: [row, col] }))],
    enemies: foes.map(([row, col, { time, ...enemy } = {}]) => ({
      def: dummyEnemy(enemy),
      at: [row, col],
      time,
    })),
  });
  const [ally, ...others] = scene.operators;
  return { ...scene, ally, others };
}

/** What each foe has lost to the first attack. */
function firstAttack(name, foes, options) {
  const scene = field(name, foes, options);
  scene.run(scene.ally.intervalTicks - 1);
  return scene.enemies.map(lost);
}

// Ticks between attacks, block count, and an attack on a walker and on a flyer that have DEF 200 and RES 50.
// prettier-ignore
const FIGHTERS = [
  ['skirmisher', 32, 2, 800, 0], ['charger', 30, 1, 800, 0], ['scout', 30, 1, 800, 800],
  ['tactician', 30, 1, 800, 800],
  ['brawler', 24, 1, 800, 0], ['cleaver', 36, 3, 800, 0], ['hammer', 54, 2, 800, 0], ['artsBlade', 38, 1, 500, 0],
  ['crusher', 75, 2, 800, 0], ['lord', 39, 2, 800, 800], ['twinBlade', 39, 2, 1600, 0], ['duelist', 45, 1, 800, 0],
  ['reaper', 39, 2, 800, 0], ['liberator', 36, 0, 0, 0],
  ['wall', 36, 3, 800, 0, OWN], ['warden', 36, 3, 800, 0, OWN], ['sentry', 36, 3, 800, 800],
  ['juggernaut', 48, 3, 800, 0], ['fortress', 84, 3, 800, 0, [10, 7]],
  ['marksman', 30, 1, 800, 800], ['heavy', 48, 1, 800, 800], ['spread', 69, 1, 1200, 1200], ['deadeye', 81, 1, 800, 800],
  ['artillery', 84, 1, 800, 800], ['hunter', 48, 1, 960, 960],
  ['bombarder', 63, 1, 1100, 0],
  ['splashCaster', 87, 1, 500, 500], ['elementalist', 48, 1, 500, 500], ['chainCaster', 69, 1, 500, 500],
  ['blastCaster', 87, 1, 500, 500], ['mystic', 90, 1, 500, 500], ['phalanx', 60, 1, 0, 0],
  ['droneCaster', 39, 1, 600, 600], ['battleMedic', 48, 1, 500, 500],
  ['slower', 57, 1, 500, 500], ['weakener', 48, 1, 500, 500], ['bard', 39, 1, 0, 0], ['engineer', 45, 2, 800, 0],
  ['assassin', 28, 1, 800, 0], ['ambusher', 105, 0, 800, 0], ['merchant', 30, 1, 800, 0], ['doll', 36, 2, 800, 0],
  ['hook', 54, 2, 800, 800], ['pusher', 36, 2, 800, 0], ['airGuard', 45, 2, 800, 800],
  ['alchemist', 45, 1, 800, 800],
];

// What four allies gain from one heal. They stand in a row from the front tile, the first most hurt.
const MEDICS = [
  ['singleMedic', [1000, 0, 0, 0]],
  ['groupMedic', [1000, 1000, 0, 0]],
  ['chainMedic', [1000, 750, 562.5, 0]],
  ['gaugeMedic', [1000, 0, 0, 0]],
];

test('every branch is in one of the two tables', () => {
  expect([...FIGHTERS, ...MEDICS].map(([name]) => name).sort()).toEqual(Object.keys(branches).sort());
});

test.each(FIGHTERS)(
  'a %s has %i ticks between attacks, blocks %i, and deals %i to a walker and %i to a flyer',
  (name, ...rest) => {
    const [ticks, block, walker, flyer, at = FRONT] = rest;
    const { ally } = field(name);
    const dealt = ['walk', 'fly'].flatMap((motion) =>
      firstAttack(name, [[...at, { def: 200, res: 50, motion }]]),
    );
    expect([ally.intervalTicks, ally.blockCount, ...dealt]).toEqual([
      ticks,
      block,
      near(walker),
      near(flyer),
    ]);
  },
);

function healed(name, friends) {
  const { others, run } = field(name, [], { friends });
  for (const [index, friend] of others.entries()) friend.hp = 1000 * (index + 1);
  run(1);
  return others.map(({ hp }, index) => hp - 1000 * (index + 1));
}

describe('medics', () => {
  test.each(MEDICS)('a %s heals a row of allies by %j', (name, gains) => {
    expect(
      healed(
        name,
        [5, 6, 7, 8].map((col) => [10, col]),
      ),
    ).toEqual(gains);
  });

  test('a group medic heals three, and a far medic x0.8 beyond 2 tiles', () => {
    expect(
      healed('groupMedic', [
        [9, 5],
        [10, 5],
        [11, 5],
        [10, 6],
      ]),
    ).toEqual([1000, 1000, 1000, 0]);
  });

  test('a gauge medic lowers every gauge by 50% ATK', () => {
    const { others, run } = field('gaugeMedic', [], { friends: [FRONT] });
    fillGauge(null, others[0], 'burn', 900);
    fillGauge(null, others[0], 'decay', 600);
    run(1);
    expect(others[0].gauges).toEqual({ neural: 0, erosion: 0, burn: 400, decay: 100 });
  });

  test.each([
    ['battleMedic', 'half its damage', 500],
    ['bard', '10% of its ATK a second, from half a second on', 100],
  ])('a %s restores %s', (name, _, gain) => {
    const { others, run } = field(name, [[10, 6]], { friends: [FRONT] });
    others[0].hp = 1000;
    run(45);
    expect(others[0].hp - 1000).toBeCloseTo(gain, 6);
  });
});

const ROW = [
  [10, 5],
  [10, 6],
  [10, 7],
  [10, 8],
];
const HEAP = [OWN, OWN, OWN, OWN];

test.each([
  ['marksman', 'picks the flyer', [FRONT, [10, 6, { motion: 'fly' }]], [0, 1000]],
  [
    'deadeye',
    'picks the lowest DEF',
    [
      [10, 5, { def: 200 }],
      [10, 6, { def: 100 }],
    ],
    [0, 900],
  ],
  ['artillery', 'splashes the next tile', ROW, [1000, 1000, 0, 0]],
  ['splashCaster', 'splashes the next tile', ROW, [1000, 1000, 0, 0]],
  ['bombarder', 'shakes its own tile twice', [FRONT, FRONT, [10, 6]], [1500, 1500, 0]],
  ['hammer', 'splashes half within 1', ROW, [1000, 500, 0, 0]],
  ['spread', 'hits all in range, and the front harder', ROW, [1500, 1000, 0, 0]],
  ['blastCaster', 'hits all in range', ROW, [1000, 1000, 1000, 1000]],
  ['chainCaster', 'jumps twice at x0.85', ROW, [1000, 850, 722.5, 0]],
  ['reaper', 'hits all in range', [[9, 5], FRONT, [11, 5], [10, 6]], [1000, 1000, 1000, 0]],
  ['ambusher', 'hits all in range', ROW, [1000, 1000, 0, 0]],
  ['cleaver', 'hits as many as it blocks', HEAP, [1000, 1000, 1000, 0]],
  ['crusher', 'hits as many as it blocks', HEAP, [1000, 1000, 0, 0]],
  ['pusher', 'hits as many as it blocks', HEAP, [1000, 1000, 0, 0]],
  ['lord', 'deals x0.8 beyond its front tile', [[10, 6]], [800]],
  ['fortress', 'splashes at range', [[10, 7], [10, 8], FRONT], [1000, 1000, 0]],
  ['fortress', 'strikes one while it blocks', [OWN, OWN, [10, 7]], [1000, 0, 0]],
])('a %s %s', (name, _, foes, losses) => {
  expect(firstAttack(name, foes)).toEqual(losses.map(near));
});

test.each([
  ['slower', 24],
  ['chainCaster', 15],
])("a %s's hit leaves its target sluggish for %i ticks", (name, ticks) => {
  const { until, enemies } = field(name, [FRONT]);
  const from = until(() => hasStatus(enemies[0], 'sluggish'));
  expect(until(() => !hasStatus(enemies[0], 'sluggish')) - from).toBe(ticks);
});

test('a hunter fires 8 rounds, and the ninth once it has idled 1 s and reloaded for 1 s', () => {
  const { record, seconds } = field('hunter', [FRONT]);
  const attacks = record('attack');
  seconds(14);
  expect(attacks).toEqual([0, 48, 96, 144, 192, 240, 288, 336, 397]);
});

test('a drone deals 20%, and 15 points more each hit up to 110%', () => {
  const { record, seconds } = field('droneCaster', [FRONT]);
  const hits = record('damaged', ({ strike, amount }) => (strike.attack.delivery === 'drone' ? amount : []));
  seconds(10);
  expect(hits.flat()).toEqual([200, 350, 500, 650, 800, 950, 1100, 1100]);
});

test('a mystic stores up to 3 attacks, and releases them with the next', () => {
  const { enemies, seconds } = field('mystic', [[10, 5, { time: 20 }]]);
  seconds(21);
  expect(lost(enemies[0])).toBe(4000);
});

test('a phalanx has DEF +200% and RES +20 while idle, and in its skill hits all in range', () => {
  const { ally, enemies, seconds } = field('phalanx', ROW, { def: 100, skill: skillAfter(1) });
  expect([ally.def, ally.res]).toEqual([300, 35]);
  seconds(2);
  expect([ally.def, ally.res, enemies.map(lost)]).toEqual([100, 15, [1000, 1000, 0, 0]]);
});

test('a liberator gains 5% ATK a second up to 200%, blocks only in its skill, and then starts again', () => {
  const { ally, seconds, until } = field('liberator', [], { skill: skillAfter(50) });
  seconds(10.5);
  expect([ally.atk, ally.blockCount]).toEqual([1500, 0]);
  until(() => ally.skill.active);
  expect([ally.atk, ally.blockCount]).toEqual([3000, 3]);
  until(() => !ally.skill.active);
  expect([ally.atk, ally.blockCount]).toEqual([1000, 0]);
});

test.each([
  ['juggernaut', 0],
  ['reaper', 100],
])("a %s refuses others' heals, and gains %i from an attack among three enemies", (name, gain) => {
  const { ally, others, run } = field(name, [FRONT, FRONT, FRONT], { friends: [[12, 3]] });
  ally.hp = 1000;
  heal(others[0], ally, 500);
  run(1);
  expect(ally.hp - 1000).toBe(gain);
});

test('a charger gains 1 DP for a kill', () => {
  const { player, run } = field('charger', [[10, 5, { hp: 1 }]]);
  run(30);
  expect(player.dp).toBeCloseTo(12, 6);
});

test('a tactician deals x1.5 to what its summon blocks, and an unplaced summon takes the road in range', () => {
  const effects = [
    bringsPlacedSummon(summon({ id: 'post', stats: { hp: 500, block: 1 } }), { orNearby: true }),
  ];
  expect(firstAttack('tactician', [[9, 4]], { effects })).toEqual([1500]);
});

test('a merchant pays 3 DP every 3 s, and withdraws when it cannot', () => {
  const { ally, player, seconds } = field('merchant');
  seconds(3.5);
  expect(player.dp).toBeCloseTo(10.5, 6);
  player.dp = 0;
  seconds(3);
  expect([ally.alive, player.tally.deaths]).toEqual([false, 0]);
});

test('an ambusher has 50% dodge and taunt -1', () => {
  expect(field('ambusher').ally.totals).toMatchObject({ hitChance: 0.5, taunt: -1 });
});

test('an air guard blocks a flyer, and no walker', () => {
  const { enemies, run } = field('airGuard', [OWN, [10, 4, { motion: 'fly' }]]);
  run(1);
  expect(enemies.map(({ blocker }) => blocker !== null)).toEqual([false, true]);
});

test('a doll that would fall is a double for 1 + 20 s, which blocks nothing, and then returns at full HP', () => {
  const { ally, until } = field('doll');
  dealDamage(null, ally, 1e6, 'true', 'effect');
  expect([ally.hp, ally.blockCount]).toEqual([10_000, 0]);
  ally.hp = 5;
  expect([until(() => ally.blockCount === 2), ally.hp]).toEqual([21 * 30 - 1, 10_000]);
});

test.each(['hook', 'pusher'])('a %s on high ground attacks, blocks nothing, and redeploys there', (name) => {
  const stage = { ...OPEN_ROAD, board: ['rrrrrrr', 'rrrrrrr', 'rhrrrrr', 'rrrrrrr'] };
  const { ally, enemies, seconds, until } = field(name, [FRONT], { stage });
  seconds(0.1);
  place(enemies[0], 4.6, 10);
  seconds(0.1);
  expect([branches[name].climbs, branches[name].position, lost(enemies[0]), ally.blocking]).toEqual([
    true,
    'melee',
    1000,
    [],
  ]);
  dealDamage(null, ally, 1e6, 'true', 'effect');
  until(() => ally.alive);
  expect(ally.cell.kind).toBe('high');
});
