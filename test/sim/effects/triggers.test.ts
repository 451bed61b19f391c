import { expect, test } from 'vitest';
import { ammoSpentNearby } from '#data/operators/tier-1/snipers.ts';
import { sleepOrStunInRange } from '#data/operators/tier-5/medics.ts';
import { dealDamage, loseHp } from '#sim/battle/combat/damage.ts';
import { withdraw } from '#sim/battle/units/removal.ts';
import { fillGauge } from '#sim/battle/combat/elements.ts';
import { heal } from '#sim/battle/combat/healing.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import * as fx from '#sim/effects/index.ts';
import { duel, lost } from '#test/fixtures/scenario.ts';
import { friendAt, holder, idler, reads, slay, wound } from './scenes.ts';

const { on, to, self, target, atk, strike, attackHit, every } = fx;

/** A rule that notes the tick in which it runs. */
function noting(trigger) {
  const ticks = [];
  const note = {
    role: 'step',
    describe: () => [],
    bind:
      ({ field }) =>
      () =>
        ticks.push(field.tick),
  };
  return { ticks, rule: on(trigger, note) };
}

const VOLLEY = { id: 's', sp: [0, 2], ammo: 2, trigger: { on: 'full' }, manual: false };

test('a rule does what its sentence says', () => {
  const rule = on(attackHit, fx.oneIn(2), to(target, strike(atk(150), 'arts'), fx.inflict('sleep', 0.5)));
  expect(reads(rule)).toBe(
    'Deals 150% ATK as arts damage to the target and inflicts Sleep on it for 0.5 s. It does this with each hit, one time in 2.',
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

// The holder blocks one enemy and strikes twice a second; its skill of two rounds is ready in tick 59.
test.each([
  ['deployed', [0]],
  ['blocks', [0]],
  ['attackMade', [0, 30, 60, 90]],
  ['attackHit', [0, 0, 30, 30, 60, 60, 90, 90]],
  ['skillStart', [59]],
  ['cast', [59]],
  ['ammoSpent', [60, 90]],
  ['skillEnd', [90]],
])('%s fires in its ticks', (name, expected) => {
  const { ticks, rule } = noting(fx[name]);
  holder([rule], { cols: [5], attack: { hits: 2 }, skill: fx.defineSkill('ammo', VOLLEY) }).seconds(4);
  expect(ticks).toEqual(expected);
});

// Each script runs one deed a tick from tick 1. The friend and the first enemy are in range, and the others are not.
test.each([
  [
    'hurt',
    [1],
    [({ ally }) => wound(ally, 1), ({ ally }) => loseHp(null, ally, 1), ({ friend }) => wound(friend, 1)],
  ],
  ['kill', [2], [({ inside }) => slay(inside), ({ ally, outside }) => slay(outside, ally)]],
  ['knockedOut', [2], [({ friend }) => slay(friend), ({ ally }) => slay(ally)]],
  ['knockedOut', [], [({ ally }) => withdraw(ally, 'retreat')]],
  ['heals', [2], [({ ally, friend }) => heal(friend, ally, 1), ({ ally, friend }) => heal(ally, friend, 1)]],
  ['dealsDamage', [2], [({ inside }) => wound(inside, 1), ({ ally, outside }) => wound(outside, 1, ally)]],
  [
    'enemyDiesInRange',
    [3],
    [({ outside }) => slay(outside), ({ friend }) => slay(friend), ({ inside }) => slay(inside)],
  ],
  [
    'operatorKnockedOut',
    [2],
    [
      ({ inside }) => slay(inside),
      ({ stranger }) => slay(stranger),
      ({ ally }) => slay(ally),
      ({ friend }) => slay(friend),
    ],
  ],
  [
    'burstInRange',
    [3],
    ['outside', 'friend', 'inside'].map((name) => (units) => fillGauge(null, units[name], 'burn', 1000)),
  ],
  [
    'sleepOrStunInRange',
    [1, 3],
    [
      ['inside', 'stun'],
      ['inside', 'stun'],
      ['friend', 'sleep'],
      ['outside', 'sleep'],
      ['inside', 'bind'],
    ].map(
      ([name, status]) =>
        (units) =>
          applyStatus(null, units[name], status, 9),
    ),
  ],
])('%s fires only in ticks %j of its script', (name, expected, script) => {
  const { ticks, rule } = noting({ ...fx, sleepOrStunInRange }[name]);
  const { operators, enemies, run } = idler([rule], {
    cols: [7, 3],
    others: [friendAt(9, 6), friendAt(11, 6)],
  });
  const [[ally, friend, stranger], [inside, outside]] = [operators, enemies];
  for (const deed of script) {
    deed({ ally, friend, stranger, inside, outside });
    run(1);
  }
  expect(ticks).toEqual(expected);
});

test('a dodge is heard, and no damage with it', () => {
  const [dodged, hurt] = [noting(fx.dodges), noting(fx.hurt)];
  const { ally } = idler([dodged.rule, hurt.rule, fx.passive({ hitChance: 0 })]);
  dealDamage(null, ally, 50, 'physical', 'attack');
  expect([dodged.ticks, hurt.ticks]).toEqual([[1], []]);
});

test('ammo spent nearby is that of the four tiles around', () => {
  const { ticks, rule } = noting(ammoSpentNearby);
  const gunner = { attack: {}, skill: fx.defineSkill('ammo', VOLLEY) };
  const [beside, diagonal] = [friendAt(9, 6, gunner), { ...friendAt(10, 6, gunner), dir: 'DOWN' }];
  const scene = idler([rule], { others: [beside, diagonal] });
  const spent = scene.record('ammoUsed');
  scene.seconds(4);
  expect([ticks, spent]).toEqual([
    [60, 90],
    [60, 60, 90, 90],
  ]);
});

test('an enemy hears its arrival and its death', () => {
  const [spawned, dies] = [noting(fx.spawned), noting(fx.dies)];
  slay(idler([], { foe: { abilities: [spawned.rule, dies.rule] } }).enemy);
  expect([spawned.ticks, dies.ticks]).toEqual([[0], [1]]);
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
