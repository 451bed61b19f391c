import { expect, test } from 'vitest';
import { copiesOwner, expire, mimics, ownerAtk, ownerMaxHp, relaysRange } from '#data/summons/effects.ts';
import { summon } from '#data/summons/define.ts';
import { snapshot } from '#sim/battle/index.ts';
import * as fx from '#sim/effects/index.ts';
import { dummyOperator, LINE, lost, scenario, WIDE } from '#test/fixtures/scenario.ts';
import { friendAt, holder, idler, slay } from '../scenes.ts';

const { on, to, every, deployed } = fx;

const pet = (options) => summon({ id: 'marine', stats: { hp: 2000, block: 1 }, ...options });
const placedAt = (row, col) => ({
  summons: [{ uid: 50, id: 'marine', ownerUid: 1, row, col, dir: 'RIGHT' }],
});
const petsOf = (field) => field.allies.filter(({ alive, role }) => alive && role.kind === 'summon');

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

test("a summon can use its owner's ATK and max HP, and then vanish", () => {
  const blows = [fx.strike(ownerAtk(200), 'true'), fx.strike(ownerMaxHp(10), 'true')];
  const keg = pet({ effects: [on(fx.blocks, to(fx.target, ...blows), expire)] });
  const { field, enemies, record, run } = holder([fx.bringsPlacedSummon(keg)], {
    attack: null,
    cols: [7],
    player: placedAt(9, 7),
  });
  const exits = record('death', ({ reason }) => reason);
  run(2);
  expect([lost(enemies[0]), exits, petsOf(field)]).toEqual([1200, ['expired'], []]);
});

test("a copy adds a share of its owner's stats", () => {
  const { field } = idler([fx.bringsPlacedSummon(pet({ effects: [copiesOwner(60)] }))], {
    def: 50,
    player: placedAt(11, 7),
  });
  expect(petsOf(field).map(({ maxHp, atk, def }) => [maxHp, atk, def])).toEqual([[8000, 60, 30]]);
});

test('a mimic fights as the strongest operator beside it, or else as its owner', () => {
  const model = { atk: 400, attack: { type: 'arts' }, attackTime: 2, range: WIDE };
  const others = [friendAt(11, 4, model), friendAt(12, 5, { atk: 300 }), friendAt(12, 4, { atk: 900 })];
  const mimicAt = (col) => {
    const { field } = holder([fx.bringsPlacedSummon(pet({ effects: [mimics(50)] }))], {
      others,
      player: placedAt(11, col),
    });
    const [{ atk, attack, interval, range }] = petsOf(field);
    return [atk, attack.type, interval, range.length];
  };
  expect([mimicAt(5), mimicAt(8)]).toEqual([
    [200, 'arts', 2, WIDE.length],
    [50, 'physical', 1, LINE.length],
  ]);
});

test("a relay's range is its owner's for as long as it stays", () => {
  const relay = pet({ seconds: 2.5, stats: { hp: 1 }, effects: [relaysRange] });
  const { enemies, seconds } = holder([fx.bringsPlacedSummon(relay)], { cols: [3], player: placedAt(9, 3) });
  seconds(6);
  expect(lost(enemies[0])).toBe(300);
});
