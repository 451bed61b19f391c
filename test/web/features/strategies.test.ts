import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { FACTIONS, type Faction } from '#sim/content.ts';
import { FILTERS, passes } from '#web/features/match/strategies/filters.ts';
import { gistOf } from '#web/features/match/strategies/gist.ts';
import { suggestStrategies } from '#web/features/match/strategies/suggestions.ts';
import { LANGUAGE_RULES } from '#test/fixtures/language-rules.ts';
import { shippedTable } from '#tools/translations/fallback.ts';
import { LANGUAGES } from '#web/lib/text/locale-files.ts';
import { throwOnMissingText } from '#web/lib/text/translator.ts';
import { word } from '#web/lib/text/wording.ts';

throwOnMissingText();

const all = [...content.strategies.values()];
const leaders = [...content.leaders.values()].filter(({ hidden }) => !hidden);

function suggest(ask: string, factions: Faction[], disabledBonds: string[] = [], choices = all): string[][] {
  const bossId = leaders.find(({ asks }) => asks === ask)!.id;
  return suggestStrategies(choices, { bossId, factions, disabledBonds }, content).map(({ id, why }) => [
    id,
    word(why),
  ]);
}

test('the suggestions are the safest strategy, one against the leader and one against the special enemies', () => {
  expect(suggest('healing', ['FLY', 'DOT'])).toEqual([
    ['thick-walls', 'The most LP on offer, so it forgives leaks.'],
    ['hospital-ship', 'Against The Undertow: it brings a healer.'],
    ['lens-grinder', 'Against Flyers: its operator hits the air.'],
  ]);
});

test('a strategy of a banned bond is never suggested, and one of a bond in play fills the gap', () => {
  const ids = (banned: string[]): string[] => suggest('control', ['INVISIBLE'], banned).map(([id]) => id!);
  expect([ids([]), ids(['rime', 'foundry'])]).toEqual([
    ['thick-walls', 'ice-toll', 'apprentices'],
    ['thick-walls', 'master-gunner', 'deep-tithe'],
  ]);
});

test('a strategy that is taken gives way to the next that has its reason', () => {
  const free = all.filter(({ id }) => id !== 'thick-walls' && id !== 'three-bells');
  expect(suggest('blockers', ['REFLECTION'], [], free).map(([id]) => id)).toEqual([
    'treasure-fleet',
    'short-watches',
    'find-the-seam',
  ]);
});

test('every leader and enemy type gets three different suggestions, the second of them for that leader', () => {
  for (const { id: bossId, asks } of leaders) {
    for (const faction of FACTIONS) {
      const suggestions = suggest(asks, [faction]);
      expect(new Set(suggestions.map(([id]) => id)).size).toBe(3);
      expect(suggestions[1]![1]).toContain(word({ key: `name.enemy.${bossId}` }));
    }
  }
});

test.each(LANGUAGES)('in %s each strategy has a gist, and none gives a number', (language) => {
  const { gist } = shippedTable(language, 'ui-strategies.json').ui.strategies;
  expect(Object.keys(gist).sort()).toEqual([...content.strategies.keys()].sort());
  const numbers = [
    /\p{N}/u,
    ...['en', language].flatMap((each) => LANGUAGE_RULES.get(each)?.numberWords ?? []),
  ];
  expect(Object.values<string>(gist).filter((line) => numbers.some((each) => each.test(line)))).toEqual([]);
});

test('a gist names the bond that its strategy has', () => {
  const words = new Map(all.map(({ id }) => [id, word(gistOf(content, id))]));
  expect(words.get('ice-toll')).toBe('A cheap Rime operator each round');
});

test('the three kinds share out all the strategies, and Bonds has those that are built on one', () => {
  const counts = FILTERS.map((filter) => [filter, all.filter((each) => passes(each, filter)).length]);
  expect(Object.fromEntries(counts)).toEqual({ all: 40, battle: 14, supply: 17, shop: 9, bond: 9 });
});
