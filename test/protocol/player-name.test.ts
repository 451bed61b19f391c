import { afterEach, expect, test, vi } from 'vitest';
import { readName, usableName } from '#protocol/player-name.ts';
import { charactersOf } from '#protocol/typed-text.ts';

afterEach(() => vi.unstubAllGlobals());

const FAMILY = '👨‍👩‍👧‍👦';
const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';
const WELL_FORMED = [
  'श्रीनिवास राव',
  'علی\u200cرضا',
  'น้ำผึ้งพระจันทร์',
  '守灯人',
  'Nguyễn Thị Ý'.normalize('NFD'),
  '등대지기'.normalize('NFD').repeat(3),
  FAMILY.repeat(12),
  '👩🏽‍❤️‍💋‍👨🏿'.repeat(12),
  '🇳🇴'.repeat(12),
  `${SCOTLAND} 1\ufe0f\u20e3`,
  '<b>{{x}}</b>',
];

test.each(WELL_FORMED)('%s is a name, and is left as it is', (name) => {
  expect(readName(name)).toEqual({ name, problem: null });
});

test.each([
  ['outer and repeated spaces', ' \u3000Ada \u00a0 B ', 'Ada B'],
  ['control characters', 'Ada\n\u0000\u2028B\u007f', 'Ada B'],
  ['bidi controls', '\u202eAda\u2066\u200f\u061c', 'Ada'],
  ['zero-width characters', 'A\u200bd\u2060\u00ad\ufeffa\u034f', 'Ada'],
  ['fillers', '\u3164Ada\u2800\uffa0B\u115f', 'Ada B'],
  ['marks and joiners before the first letter', '\u0301\u200d \u20ddAda', 'Ada'],
  ['half a surrogate pair and noncharacters', 'Ada\ud83d\uffff', 'Ada'],
])('a name loses %s', (_, typed, name) => {
  expect([readName(typed), readName(name).name]).toEqual([{ name, problem: null }, name]);
});

test.each([
  ['nothing', '', 'blank'],
  ['Hangul fillers', '\u3164\u1160\uffa0', 'blank'],
  ['braille and musical blanks', '\u2800\u{1d159}', 'blank'],
  ['zero-width characters', '\u200b\u200c\u200d\ufe0f\u{e0041}', 'blank'],
  ['marks alone', '\u0301\u0302', 'blank'],
  ['13 letters', 'x'.repeat(13), 'tooLong'],
  ['13 flags', '🇳🇴'.repeat(13), 'tooLong'],
  ['one emoji of 194 code units', `${'👨\u200d'.repeat(64)}👨`, 'tooLong'],
  ['9 marks on a letter', `a${'\u0301'.repeat(9)}`, 'stacked'],
  ['9 marks with joiners between them', `a${'\u0301\u200d'.repeat(9)}`, 'stacked'],
])('a name of %s is refused with its cause', (_, typed, problem) => {
  expect(readName(typed).problem).toBe(problem);
});

test('a browser with no Intl.Segmenter counts these names as the server does', () => {
  const lengths = (): number[] => WELL_FORMED.map((name) => charactersOf(name).length);
  const exact = lengths();
  vi.stubGlobal('Intl', {});
  expect([lengths(), readName('x'.repeat(13)).problem]).toEqual([exact, 'tooLong']);
});

test('a kept name that is no longer allowed still gives one to say hello with', () => {
  expect(['Ada', 'A\u202eda', '\u3164'].map(usableName)).toEqual(['Ada', 'Ada', '?']);
});
