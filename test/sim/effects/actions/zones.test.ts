import { expect, test } from 'vitest';
import { roomForMine } from '#data/operators/tier-3/specialists.ts';
import { portal, pullToCentre } from '#data/operators/tier-5/casters.ts';
import { snapshot } from '#sim/battle/index.ts';
import * as fx from '#sim/effects/index.ts';
import { dummyEnemy, dummyOperator, LINE, lost, scenario } from '#test/fixtures/scenario.ts';
import { battleStart } from '#test/fixtures/triggers.ts';
import { friendAt, holder, idler, near, slay, wound } from '../scenes.ts';

const { on, to, target, strike, every } = fx;

const marksOf = (battle) => (snapshot(battle, 'f1').marks ?? []).map(([, look, x, y]) => [look, x, y]);

/** A holder on (10,5) beside the lane of row 9, where its first trap goes on (9,5). Walkers take 2 s a tile from column 9. */
function lane(rule, walkers = [{}]) {
  return scenario({
    operators: [{ def: dummyOperator({ range: LINE, effects: [rule] }), at: [10, 5] }],
    enemies: walkers.map(({ time, ...options }) => ({
      def: dummyEnemy({ speed: 1, ...options }),
      at: [9, 9],
      time,
    })),
  });
}

test('a zone pulses on those inside until it ends, and outlives its maker', () => {
  const pool = fx.zone(
    target,
    { look: 'pool', radius: 1, seconds: 3 },
    to(fx.enemiesInside, strike(7, 'true')),
  );
  const { ally, battle, enemies, seconds } = holder([on(fx.attackMade, fx.atMost(1), pool)], {
    cols: [6, 7, 8],
  });
  seconds(1);
  expect(marksOf(battle)).toEqual([['pool', 6, 9]]);
  slay(ally);
  seconds(5);
  expect([enemies.map(lost), marksOf(battle)]).toEqual([[121, 21, 0], []]);
});

test('a zone tends the allies inside at its own period', () => {
  const options = { look: 'cloud', radius: 1, seconds: 2, period: 0.5 };
  const cloud = fx.zone(fx.self, options, to(fx.alliesInside, fx.restoreHp(10)));
  const { operators, seconds } = idler([on(fx.deployed, cloud)], {
    others: [friendAt(10, 5), friendAt(11, 5)],
  });
  for (const operator of operators) wound(operator, 100);
  seconds(5);
  expect(operators.map(lost)).toEqual([60, 60, 100]);
});

test('a vortex draws enemies to its own centre', () => {
  const options = { look: 'vortex', radius: 2, seconds: 1 };
  const vortex = fx.zone(target, options, to(fx.enemiesInside, pullToCentre(1)));
  const { enemies, seconds } = holder([on(fx.attackMade, fx.atMost(1), vortex)], { cols: [7, 9] });
  seconds(2);
  expect(enemies.map(({ x }) => near(x))).toEqual([7, 7]);
});

test('a mine bursts once, under the first walker that can be targeted', () => {
  const mine = fx.mine({ limit: 1, radius: 1 }, to(fx.enemiesInside, strike(500, 'true')));
  const unfit = [{ motion: 'fly' }, { abilities: [fx.is('stealthy')] }];
  const { battle, enemies, seconds } = lane(on(battleStart, mine), [
    ...unfit,
    { time: 4 },
    { time: 5 },
    { time: 9 },
  ]);
  seconds(10);
  expect(marksOf(battle)).toEqual([['mine', 5, 9]]);
  seconds(10);
  expect([enemies.map(lost), marksOf(battle)]).toEqual([[0, 0, 500, 500, 0], []]);
});

test('past its limit the oldest mine is taken up', () => {
  const { battle, seconds } = lane(on(every(1), fx.mine({ limit: 2, radius: 1 })), []);
  seconds(3.5);
  expect(marksOf(battle)).toEqual([
    ['mine', 4, 9],
    ['mine', 6, 9],
  ]);
});

test('there is room for a mine until every free tile nearby has one', () => {
  const { field, seconds } = lane(on(every(0.1), roomForMine, fx.mine({ limit: 99, radius: 1 })), []);
  seconds(5);
  // The eight tiles around it, and three more of its range.
  expect([field.traps.length, field.markCount]).toEqual([11, 11]);
});

test('a barricade binds each walker until it ends', () => {
  const { enemies, seconds } = lane(
    on(battleStart, fx.barricade({ seconds: 12 }, to(target, strike(9, 'true')))),
    [{}, { time: 2 }],
  );
  seconds(11);
  expect(enemies.map(({ x }) => Math.round(x * 10) / 10)).toEqual([5.5, 5.5]);
  seconds(3);
  expect([enemies.map(({ x }) => Math.round(x * 10) / 10), enemies.map(lost)]).toEqual([
    [4.5, 4.5],
    [9, 9],
  ]);
});

test('a portal sends back as many walkers as it has uses, but none that ignores a push', () => {
  const walkers = [{ immovable: true }, { time: 1 }, { time: 2 }];
  const { battle, enemies, seconds } = lane(on(battleStart, portal({ seconds: 30, uses: 1 })), walkers);
  seconds(10);
  expect([enemies.map(({ x }) => Math.round(x * 10) / 10), marksOf(battle)]).toEqual([[4, 8, 5], []]);
});
