import { expect, test } from 'vitest';
import { botMatch } from '#cli/sim/simulate.ts';
import { content } from '#data/index.ts';
import { ratings } from '#data/ratings.ts';
import { isInShop } from '#sim/content.ts';
import { migrateMatch } from '#sim/match/index.ts';
import { DIFFICULTIES, MODES, resolveRuleset } from '#sim/ruleset/index.ts';

test.each(MODES)('in %s no wave and no leader is weaker on a harder difficulty', (mode) => {
  const rulesets = DIFFICULTIES.map((difficulty) => resolveRuleset(content, { mode, difficulty }));
  const weaker = rulesets.slice(1).flatMap((harder, index) => {
    const easier = rulesets[index];
    const waves = easier.rounds.flatMap(({ enemies }, round) =>
      Object.keys(enemies)
        .filter((stat) => harder.rounds[round].enemies[stat] < enemies[stat])
        .map((stat) => `round ${round + 1} ${stat}`),
    );
    const pool = mode === 'solo' ? 'alone' : 'inTeam';
    return [
      ...waves,
      ...Object.keys(easier.leaderHp).filter((id) => harder.leaderHp[id][pool] <= easier.leaderHp[id][pool]),
    ];
  });
  expect(weaker).toEqual([]);
});

test('a match from before rulesets goes on against half of the enemies of a new one', () => {
  const match = botMatch({ mode: 'coop', difficulty: 'HARD', seats: 4, seed: 1 });
  const strength = ({ rounds, leaderHp }) => [
    rounds[12].enemies.hp,
    rounds[12].enemies.atk,
    leaderHp['the-armada'].inTeam,
  ];
  const { ruleset } = migrateMatch({ ...match, format: undefined, ruleset: undefined }, content);
  expect(strength(ruleset).map((figure) => figure * 2)).toEqual(strength(match.ruleset));
});

test('a tier adds to the stats that a record is written with', () => {
  // They are written with 410, 590, 650 and 1,060.
  const atk = ['oilskin', 'petrel', 'farsight', 'long-tom'].map(
    (id) => content.operators.get(id).normal.stats.atk,
  );
  expect(atk).toEqual([410, 637, 845, 1696]);
});

test('the expert has a rating for all that a shop or a draft can offer', () => {
  const unrated = [
    ...[...content.operators.values()].filter((each) => isInShop(each) && !ratings.operators[each.id]),
    ...['bonds', 'items', 'strategies'].flatMap((kind) =>
      [...content[kind].values()].filter(({ id }) => !ratings[kind][id]),
    ),
    ...[...content.leaders.values()].filter(
      ({ id, hidden }) => !hidden && !(id in ratings.operators.pennant.leaders),
    ),
  ];
  expect(unrated.map(({ id }) => id)).toEqual([]);
});
