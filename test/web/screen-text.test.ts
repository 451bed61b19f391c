import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { CLOSED_REASONS, EMOTES, ERROR_CODES, ROOM_MODES } from '#protocol/constants.ts';
import { ELEMENTS } from '#sim/battle/output/frames.ts';
import { FAMILIES } from '#sim/match/drafts/choice-types.ts';
import { PLAYER_STATUSES, RESULT_REASONS, TITLES } from '#sim/match/views/view-types.ts';
import { BOT_LEVELS, DIFFICULTIES, HANDICAP_KINDS } from '#sim/ruleset/index.ts';
import { CONTENT_ICONS } from '#web/lib/icons/names.ts';
import { BOND_HUES } from '#web/features/match/looks.ts';

const read = (pattern: string): string[] => globSync(pattern).map((path) => readFileSync(path, 'utf8'));

function keysOf(node: unknown, path: string): string[] {
  if (typeof node === 'string') return [path.replace(/_(one|other)$/, '')];
  return Object.entries(node as object).flatMap(([name, child]) => keysOf(child, `${path}.${name}`));
}

const keys = read('data/locales/en/{ui*,workshop*,settings,board}.json').flatMap((file) =>
  keysOf(JSON.parse(file).ui, 'ui'),
);
const source = read('{web,protocol,room-object,sim}/**/*.{ts,svelte}').join('\n');
/** A key that has a `confirm` under it is a question's, and names its three texts. */
const written = [...source.matchAll(/'(ui\.[\w.]+)'/g)].flatMap(([, key]) =>
  keys.includes(`${key}.confirm`) ? ['title', 'body', 'confirm'].map((part) => `${key}.${part}`) : key!,
);
const templates = [...source.matchAll(/`(ui\.[^`]+)`/g)].map(
  ([, template]) => new RegExp(`^${template!.replace(/\$\{[^}]+\}/g, '[\\w-]+')}$`),
);

test('every key that a screen names has a text, and every text is named by a screen', () => {
  expect(written.filter((key) => !keys.includes(key))).toEqual([]);
  const askedAs = (key: string): string => {
    const question = key.replace(/\.(title|body|confirm)$/, '');
    return keys.includes(`${question}.confirm`) ? question : key;
  };
  const isNamed = (key: string): boolean =>
    written.includes(key) || templates.some((each) => each.test(key) || each.test(askedAs(key)));
  expect(keys.filter((key) => !isNamed(key))).toEqual([]);
});

test('every error, ending, status, result, game, AI level, handicap, emote and family of cards has its words', () => {
  const needed = [
    ...ERROR_CODES.map((code) => `error.${code}`),
    ...CLOSED_REASONS.map((reason) => `ending.${reason}.body`),
    ...PLAYER_STATUSES.map((status) => `status.${status}`),
    ...RESULT_REASONS.map((reason) => `result.${reason}.line`),
    ...TITLES.map((title) => `result.titles.${title}.name`),
    ...DIFFICULTIES.map((difficulty) => `difficulty.${difficulty}`),
    ...[...ROOM_MODES, ...DIFFICULTIES].map((choice) => `lobby.${choice}`),
    ...BOT_LEVELS.flatMap((level) => [`bot.level.${level}`, `bot.about.${level}`]),
    ...HANDICAP_KINDS.map((kind) => `depth.kind.${kind}`),
    ...Object.values(content.handicaps).flatMap((list) => list.map(({ id }) => `depth.name.${id}`)),
    ...EMOTES.map((emote) => `emote.names.${emote}`),
    ...FAMILIES.map((family) => `choice.family.${family}.line`),
  ];
  expect(needed.filter((key) => !keys.includes(`ui.${key}`))).toEqual([]);
});

test.each([
  ['bond', CONTENT_ICONS.bond, [...content.bonds.keys()]],
  ['bond colour', BOND_HUES, [...content.bonds.keys()]],
  ['item', CONTENT_ICONS.item, [...content.items.keys()]],
  ['strategy', CONTENT_ICONS.strategy, [...content.strategies.keys()]],
  ['tactic', CONTENT_ICONS.tactic, [...new Set([...content.tactics.values()].map(({ series }) => series))]],
  ['element', CONTENT_ICONS.element, [...ELEMENTS]],
])('the %s table has a look for each id and no other', (_, table, ids) => {
  expect(Object.keys(table).sort()).toEqual(ids.sort());
});
