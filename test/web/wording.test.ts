import { expect, test } from 'vitest';
import { nameOf } from '#sim/text.ts';
import { t, throwOnMissingText, word } from '#web/text/wording.ts';

throwOnMissingText();

test('a nested text is worded first, and a list reads "a, b and c"', () => {
  const bonds = ['pyre', 'surge', 'rime'].map((id) => nameOf('bond', id));
  expect(word({ key: 'ui.sentence', params: { text: bonds } })).toBe('Pyre, Surge and Rime');
});

test('the capital format raises the first letter only', () => {
  expect(t('ui.sentence', { text: 'deal 5 DP' })).toBe('Deal 5 DP');
});

test('count picks the plural, and numbers are grouped with at most 3 decimals', () => {
  expect(t('ui.places.free', { count: 1 })).toBe('1 place free');
  expect(t('ui.places.free', { count: 12345.67891 })).toBe('12,345.679 places free');
});

test.each(['<b>x</b>', '{{name}}', '$t(ui.sentence)', '$&', '{{- x}}'])(
  'the name %s stays literal',
  (name) => {
    expect(t('ui.room.title', { name })).toBe(`${name}’s watch`);
  },
);

test('a missing key or parameter throws when asked to', () => {
  expect(() => t('ui.nowhere')).toThrow('No text has the key "ui.nowhere"');
  expect(() => t('ui.sentence')).toThrow('Nothing fills {{text, capital}}');
});
