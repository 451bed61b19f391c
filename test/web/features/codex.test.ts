import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { STATUSES } from '#sim/battle/units/status-table.ts';
import { nameOf } from '#sim/text.ts';
import { entriesOf } from '#web/features/codex/entries.ts';
import { nameOfEntry, search } from '#web/features/codex/search.ts';
import { describeRemoval, describeStatus, STATUS_NAMES } from '#web/features/codex/status-text.ts';
import { throwOnMissingText } from '#web/lib/text/translator.ts';
import { word } from '#web/lib/text/wording.ts';

throwOnMissingText();

const entries = entriesOf(content);

test.each([
  ['operator', [...content.operators.keys()]],
  ['bond', [...content.bonds.keys()]],
  ['item', [...content.items.keys()]],
  ['strategy', [...content.strategies.keys()]],
  ['enemy', [...content.enemies.keys()]],
  ['summon', [...content.summons.keys()]],
  ['status', Object.keys(STATUSES)],
  ['element', ['neural', 'erosion', 'burn', 'decay']],
] as const)('the Codex finds every %s by its name', (kind, ids) => {
  const own = entries.filter((entry) => entry.kind === kind);
  expect(ids.filter((id) => search(own, word(nameOf(kind, id)))[0]?.id !== id)).toEqual([]);
});

test('a search ignores case and signs, matches the starts of words in any order, and puts names before rules', () => {
  const few = ['cold', 'freeze', 'bind', 'groundBind'].map((id) => entries.find((entry) => entry.id === id)!);
  const names = (query: string) => search(few, query).map(nameOfEntry);
  expect(names('FREE')).toEqual(['Freeze', 'Cold']);
  expect(names(' (ground, cannot ')).toEqual(['Grounded']);
  expect(names('reeze')).toEqual([]);
  expect(names('  ')).toEqual(['Cold', 'Freeze', 'Bind', 'Grounded']);
});

test("a status is worded from the battle's own table", () => {
  expect([...describeStatus('freeze'), ...describeRemoval('freeze')].map(word)).toEqual([
    'Cannot move, attack, cast or block.',
    'An enemy with it has RES −15.',
    'Only a strong cleanse removes it.',
    'Resist shortens it.',
  ]);
  expect(word(describeStatus('slow')[0]!)).toBe('Moves ×0.5 as fast.');
  expect(STATUS_NAMES.filter((name) => describeStatus(name).map(word).length === 0)).toEqual([]);
});

test('a search for "leader" puts the leaders before whatever only speaks of them', () => {
  const first = search(entries, 'leader').slice(0, content.leaders.size);
  expect(first.map(({ id }) => id).sort()).toEqual([...content.leaders.keys()].sort());
});
