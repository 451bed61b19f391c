import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { offspringOf } from '#sim/battle/index.ts';
import { describeEnemy } from '#sim/effects/cards.ts';
import { nameOf } from '#sim/text.ts';
import { card, expectCards } from '#test/fixtures/cards.ts';
import { outcome } from '#test/fixtures/sweep.ts';

const all = (records) => [...records.values()];

test('every enemy can be met, and every one that is named exists', () => {
  const templates = [
    ...content.waveTemplates,
    ...all(content.leaders).flatMap(({ solo, pair }) => [solo, pair]),
  ];
  const named = [
    ...all(content.waveEntries).flatMap(({ normal, elite, special }) => [normal, elite, special]),
    ...templates.flatMap(({ actions }) => actions.flatMap(({ enemy }) => enemy ?? [])),
    ...all(content.bounties).map(({ enemy }) => enemy),
  ];
  expect(new Set(named.flatMap((id) => [id, ...offspringOf(content, id)]))).toEqual(
    new Set(content.enemies.keys()),
  );
});

test('the enemies read as recorded', () =>
  expectCards(
    'enemies',
    all(content.enemies).map((enemy) => card(nameOf('enemy', enemy.id), describeEnemy(enemy))),
  ));

// Leaders and their parts need a pool, and have tests of their own.
const gifted = all(content.enemies).filter(
  ({ id, abilities, rank }) => abilities.length > 0 && rank !== 'leader' && !id.endsWith('-winch'),
);
test.each(gifted.map((enemy) => [enemy.id, enemy]))('the abilities of %s change a fight', (_, enemy) => {
  const fight = (def) => outcome({ def: 'spindrift', elite: true }, [{ def, count: 12, interval: 0.5 }]);
  expect(fight(enemy)).not.toEqual(fight({ ...enemy, id: 'plain', abilities: [] }));
});
