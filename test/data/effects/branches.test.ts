import { expect, test } from 'vitest';
import { gainsAtkWhileIdle, hasDouble, healsPerTarget, paysUpkeep } from '#data/branches/melee-effects.ts';
import {
  aftershock,
  drainsGauges,
  healsByDamage,
  rampingDrone,
  usesMagazine,
} from '#data/branches/ranged-effects.ts';
import { fillGauge } from '#sim/battle/combat/elements.ts';
import * as fx from '#sim/effects/index.ts';
import { lost } from '#test/fixtures/scenario.ts';
import { friendAt, holder, near, slay, wound } from '#test/sim/effects/scenes.ts';

const MEDIC = { attack: { type: 'heal', targets: 'all' }, cols: [] };
const lasting = (spCost, seconds) =>
  fx.defineSkill('duration', { id: 's', sp: [0, spCost], seconds, trigger: { on: 'search' } });

test('a battle medic heals the weakest ally in range by half its damage', () => {
  const { operators, run } = holder([healsByDamage(50)], { others: [friendAt(9, 8)] });
  operators[1].hp = 1000;
  run(1);
  expect(operators[1].hp).toBe(1050);
});

test('a gauge medic tends the unhurt too', () => {
  const { operators, run } = holder([drainsGauges(50)], { ...MEDIC, others: [friendAt(9, 8)] });
  fillGauge(null, operators[1], 'burn', 200);
  run(1);
  expect(operators[1].gauges.burn).toBe(150);
});

test('a reaper heals for each enemy hit, up to its block count', () => {
  const { ally, run } = holder([healsPerTarget(50)], {
    block: 2,
    attack: { targets: 'all' },
    cols: [6, 7, 8],
  });
  wound(ally, 500);
  run(1);
  expect(lost(ally)).toBe(400);
});

test('a hunter fires its rounds, and then waits for each reload', () => {
  const { field, record, seconds } = holder([usesMagazine(3, 1.2)]);
  const hits = record('damaged', ({ amount }) => `${field.tick}:${amount}`);
  seconds(7);
  expect(hits).toEqual(['0:120', '30:120', '60:120', '121:120', '182:120']);
});

test('an aftershock strikes the splashed area half a second later', () => {
  const attack = { splash: { radius: 1, share: 1 } };
  const { enemies, run } = holder([aftershock(50)], { attack, cols: [6, 7, 8] });
  expect([15, 1].map((ticks) => run(ticks) && enemies.map(lost))).toEqual([
    [100, 100, 0],
    [150, 150, 0],
  ]);
});

test('a drone ramps up on one target, and starts again on the next', () => {
  const { enemies, on, seconds } = holder([rampingDrone({ from: 20, step: 15, to: 45 })], {
    cols: [6, 7],
  });
  const stings = [];
  on('damaged', ({ amount, type }) => type === 'arts' && stings.push(amount));
  seconds(4);
  slay(enemies[0]);
  seconds(1);
  expect(stings).toEqual([20, 35, 45, 45, 20]);
});

test('a merchant pays its upkeep until it cannot, and then withdraws', () => {
  const { field, record, seconds } = holder([paysUpkeep(9, 3)]);
  const bills = record('merchantPay');
  const exits = record('death', ({ reason }) => [field.tick, reason]);
  seconds(10);
  expect([bills, exits]).toEqual([[90, 180], [[180, 'retreat']]]);
});

test("a doll swaps in a double that blocks nothing, and swaps back; the double's fall is a knock-out", () => {
  const { ally, field, record, seconds } = holder([hasDouble(20)]);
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

test('a unit that is idle without its skill attacks only while it runs', () => {
  const { ally, record, seconds } = holder([fx.idleWithoutSkill({ defPct: 200 })], {
    skill: lasting(4, 2),
    def: 100,
  });
  const attacks = record('attack', () => ally.def);
  seconds(8);
  expect([attacks, ally.def]).toEqual([[100, 100], 300]);
});

test('a liberator swells to its cap while idle, keeps that through its skill, and starts again', () => {
  const { ally, seconds } = holder([gainsAtkWhileIdle(50, 150)], { skill: lasting(5, 2) });
  expect([2.5, 2, 2, 1].map((time) => seconds(time) && near(ally.atk))).toEqual([200, 250, 250, 150]);
});
