import { expect, test } from 'vitest';
import { snapshot } from '#sim/battle/index.ts';
import { deployed, every, on } from '#sim/effects/index.ts';
import * as fx from '#sim/effects/index.ts';
import { dummyOperator, scenario, WIDE } from '#test/fixtures/scenario.ts';
import { holder, idler, pet, petsOf, placedAt, slay } from '../scenes.ts';

test('a summon takes the nearest free tile that enemies walk, and the oldest leaves at the limit', () => {
  const rule = on(every(1), fx.summonNearby(pet(), { seconds: 2.5, limit: 2 }));
  const { field, record, seconds } = scenario({
    operators: [{ def: dummyOperator({ range: WIDE, effects: [rule] }), at: [10, 4] }],
  });
  const arrivals = record('deploy', ({ target: { cell } }) => [cell.row, cell.col]);
  const exits = record('death', ({ reason }) => [field.tick, reason]);
  seconds(3.5);
  expect([arrivals.join(' '), exits]).toEqual(['9,4 9,5 9,6', [[90, 'retreat']]]);
});

test('a call for two brings two, and the next call replaces both', () => {
  const { field, seconds } = idler([on(every(1), fx.summonNearby(pet(), { count: 2 }))], { cols: [] });
  const arrivals = () => seconds(1) && petsOf(field).map(({ deployedAt }) => deployedAt);
  expect([arrivals(), arrivals()]).toEqual([
    [30, 30],
    [60, 60],
  ]);
});

test('a countdown summon cannot be hurt, shows the life it has left, and expires', () => {
  const { field, battle, record, seconds } = holder(
    [on(deployed, fx.summonNearby(pet({ countdown: true }), { seconds: 4 }))],
    { cols: [] },
  );
  const exits = record('death', ({ reason }) => [field.tick, reason]);
  seconds(1);
  slay(field.allies[1]);
  expect(snapshot(battle, 'f1').units[1].slice(3, 5)).toEqual([1500, 2000]);
  seconds(4);
  expect([exits, field.allies.length]).toEqual([[[120, 'expired']], 1]);
});

test('a summon that is sent in returns to its tile once it has rested, and never appears if unplaced', () => {
  const rule = on(every(2), fx.deployPlacedSummon(pet({ seconds: 1, redeploy: 2 })));
  const arrivals = (player) => {
    const { record, seconds } = holder([rule], { cols: [], player });
    const seen = record('deploy', ({ target }) => [target.field.tick, target.y, target.x]);
    seconds(7);
    return seen;
  };
  expect([arrivals(placedAt(11, 7)), arrivals({})]).toEqual([
    [
      [90, 11, 7],
      [180, 11, 7],
    ],
    [],
  ]);
});

test('a summon that is brought returns only with its owner', () => {
  const { ally, field, seconds } = idler([fx.bringsPlacedSummon(pet())], {
    cols: [],
    redeploy: 1,
    player: placedAt(11, 7),
  });
  slay(petsOf(field)[0]);
  seconds(5);
  const alone = petsOf(field).length;
  slay(ally);
  seconds(2);
  expect([alone, petsOf(field).map(({ x, y }) => [y, x])]).toEqual([0, [[11, 7]]]);
});

test('an unplaced summon takes a tile in range only if it may', () => {
  const tiles = (orNearby) =>
    petsOf(idler([fx.bringsPlacedSummon(pet(), { orNearby })], { cols: [] }).field).map(({ x }) => x);
  expect([tiles(true), tiles(false)]).toEqual([[6], []]);
});
