import { expect, test } from 'vitest';
import { couriers } from '#data/enemies/couriers.ts';
import { content } from '#data/index.ts';
import { offspringOf } from '#sim/battle/index.ts';
import { describeEnemy } from '#sim/effects/cards.ts';
import { nameOf } from '#sim/text.ts';
import { card, expectCards } from '#test/fixtures/cards.ts';
import { word } from '#web/lib/text/wording.ts';

const all = (records) => [...records.values()];
const inWaves = all(content.waveEntries).flatMap(({ normal, elite, special }) => [normal, elite, special]);

function countBy(items, keyOf) {
  const counts = {};
  for (const item of items) counts[keyOf(item)] = (counts[keyOf(item)] ?? 0) + 1;
  return counts;
}

test('there are 256 enemies: 116 in wave entries, 10 leaders and 4 couriers among them', () => {
  const leaders = all(content.enemies).filter(({ rank }) => rank === 'leader');
  expect([content.enemies.size, new Set(inWaves).size, couriers.length]).toEqual([256, 116, 4]);
  expect(new Set(leaders.map(({ id }) => id))).toEqual(new Set(content.leaders.keys()));
  expect(countBy(all(content.leaders), ({ hidden }) => (hidden ? 'hidden' : 'open'))).toEqual({
    open: 7,
    hidden: 3,
  });
});

test('the bounty cards of each kind pay as planned', () => {
  const paysOf = (kind) =>
    countBy(
      all(content.bounties).filter((bounty) => bounty.kind === kind),
      ({ pay }) => pay,
    );
  expect(['contract', 'hunt', 'giant', 'champion', 'pest', 'drill'].map(paysOf)).toEqual([
    { 1: 18, 2: 14, 3: 10 },
    { 1: 6, 2: 10 },
    { 3: 8 },
    { 1: 3, 2: 4, 3: 6, 4: 4, 5: 1, 6: 1 },
    { 0: 1 },
    { 1: 6, 2: 8, 3: 6 },
  ]);
});

test('a bounty is of the flying type exactly if its target flies', () => {
  const mistyped = all(content.bounties).filter(
    ({ enemy, faction }) => (content.enemies.get(enemy).motion === 'fly') !== (faction === 'FLY'),
  );
  expect(mistyped).toEqual([]);
});

test('every enemy can be met', () => {
  const templates = [
    ...content.waveTemplates,
    ...all(content.leaders).flatMap(({ solo, pair }) => [solo, pair]),
  ];
  const named = [
    ...inWaves,
    ...templates.flatMap(({ actions }) => actions.flatMap(({ enemy }) => enemy ?? [])),
    ...all(content.bounties).map(({ enemy }) => enemy),
    ...all(content.leaders).flatMap(({ champion }) => champion ?? []),
    ...couriers.map(({ id }) => id),
  ];
  expect(new Set(named.flatMap((id) => [id, ...offspringOf(content, id)]))).toEqual(
    new Set(content.enemies.keys()),
  );
});

test('no two enemies have the same name', () => {
  const counts = countBy(all(content.enemies), ({ id }) => word(nameOf('enemy', id)));
  expect(Object.entries(counts).filter(([, count]) => count > 1)).toEqual([]);
});

test('two enemies with the same card differ by more than a fifth in a stat', () => {
  const byCard = Map.groupBy(all(content.enemies), (enemy) => JSON.stringify(describeEnemy(enemy)));
  const isClose = (a, b) => Math.abs(a - b) <= Math.max(a, b) / 5;
  const areAlike = (a, b) =>
    ['hp', 'atk', 'def', 'res', 'speed'].every((stat) => isClose(a.stats[stat], b.stats[stat]));
  const copies = [...byCard.values()].flatMap((group) =>
    group.flatMap((a, index) =>
      group
        .slice(index + 1)
        .filter((b) => areAlike(a, b))
        .map((b) => `${a.id} and ${b.id}`),
    ),
  );
  expect(copies).toEqual([]);
});

test('the enemies read as recorded', () =>
  expectCards(
    'enemies',
    all(content.enemies).map((enemy) => card(nameOf('enemy', enemy.id), describeEnemy(enemy))),
  ));
