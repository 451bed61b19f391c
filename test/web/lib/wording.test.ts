import { expect, test } from 'vitest';
import { nameOf } from '#sim/text.ts';
import { throwOnMissingText } from '#web/lib/text/translator.ts';
import { t, word } from '#web/lib/text/wording.ts';

throwOnMissingText();

test('a nested text is worded first, and a list reads "a, b and c"', () => {
  const bonds = ['pyre', 'surge', 'rime'].map((id) => nameOf('bond', id));
  expect(word({ key: 'battle.sentence', params: { clauses: bonds } })).toBe('Pyre, Surge and Rime.');
});

test('the capital format raises the first letter only', () => {
  expect(t('battle.sentence', { clauses: 'gain 5 DP' })).toBe('Gain 5 DP.');
});

test('count picks the plural, and numbers are grouped with at most 3 decimals', () => {
  expect(t('ui.bond.layers', { count: 1 })).toBe('1 layer');
  expect(t('ui.bond.layers', { count: 12345.67891 })).toBe('12,345.679 layers');
});

test.each(['<b>x</b>', '{{name}}', '$t(ui.title.name)', '$&', '{{- x}}'])(
  'the name %s stays literal',
  (name) => {
    expect(t('ui.lobby.greeting', { name })).toBe(`Good evening, ${name}.`);
  },
);

test('a missing key or parameter throws when asked to', () => {
  expect(() => t('ui.nowhere')).toThrow('No text has the key "ui.nowhere"');
  expect(() => t('battle.sentence')).toThrow('Nothing fills {{clauses, capital}}');
});
