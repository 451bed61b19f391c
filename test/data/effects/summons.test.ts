import { expect, test } from 'vitest';
import { copiesOwner, expire, mimics, ownerAtk, ownerMaxHp, relaysRange } from '#data/summons/effects.ts';
import { on, to } from '#sim/effects/index.ts';
import * as fx from '#sim/effects/index.ts';
import { LINE, lost, WIDE } from '#test/fixtures/scenario.ts';
import { friendAt, holder, idler, pet, petsOf, placedAt } from '#test/sim/effects/scenes.ts';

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
