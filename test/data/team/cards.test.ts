import { test } from 'vitest';
import { content } from '#data/index.ts';
import { describeAll } from '#sim/effects/effect.ts';
import { challengeCard } from '#sim/match/index.ts';
import { choiceCard } from '#sim/match/views/choice-views.ts';
import { nameOf } from '#sim/text.ts';
import { card, expectCards, heading } from '#test/fixtures/cards.ts';

const all = (records) => [...records.values()];

function faceOf(kind, id) {
  const { name, desc } = choiceCard(content, { kind, id });
  return card(name, desc);
}

const CARDS = {
  bonds: ({ id, tiers }) =>
    card(
      nameOf('bond', id),
      ...tiers.map(({ count, effects }) => [heading(`with ${count}`), ...describeAll(effects)]),
    ),
  items: ({ id, normal, merged }) =>
    card(nameOf('item', id), describeAll(normal), merged ? [heading('merged'), ...describeAll(merged)] : []),
  tactics: ({ id }) => faceOf('tactic', id),
  bounties: ({ id }) => faceOf('bounty', id),
  challenges({ id }) {
    const goal = { id, amount: 5, enemyKey: 'sand-grub', operatorId: 'pennant' };
    const { name, desc, reward, stake } = challengeCard(content, goal);
    return card(name, desc, [heading('reward'), reward], [heading('stake'), stake]);
  },
  strategies: ({ id, effects }) => card(nameOf('strategy', id), describeAll(effects)),
};

test.each(Object.keys(CARDS))('the %s read as recorded', (kind) =>
  expectCards(kind, all(content[kind]).map(CARDS[kind])),
);
