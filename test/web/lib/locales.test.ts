import { expect, test } from 'vitest';
import { shippedTable, withEnglish } from '#tools/translations/fallback.ts';
import { filesOf, phrasesOf, type Table } from '#tools/translations/files.ts';
import { fullKey, reviewLanguage, reviewTable } from '#tools/translations/review.ts';
import { closestLanguage, LANGUAGES } from '#web/lib/text/locale-files.ts';

const SPANISH_FORMS = ['one', 'many', 'other'];
const ENGLISH = {
  ui: {
    back: 'Back',
    greet: 'Hello, {{name}}',
    layers_one: '{{count}} layer',
    layers_other: '{{count}} layers',
  },
};

test.each(LANGUAGES)('%s has no unknown key, wrong placeholder or missing plural form', (language) => {
  const faults = [...reviewLanguage(language)].flatMap(([file, { faults }]) =>
    faults.map((fault) => `${file}: ${fault}`),
  );
  expect(faults).toEqual([]);
});

test('Simplified Chinese has every text', () => {
  const missing = [...reviewLanguage('zh-Hans').values()].flatMap((review) => review.missing);
  expect(missing.map(fullKey)).toEqual([]);
});

test.each(LANGUAGES)('a player of %s gets words for every key', (language) => {
  const keysOf = (tag: string): Set<string> =>
    new Set(filesOf('en').flatMap((file) => phrasesOf(shippedTable(tag, file)).map(({ key }) => key)));
  expect([...keysOf(language)].sort()).toEqual([...keysOf('en')].sort());
});

test('a text that is not translated is listed, and is no fault', () => {
  const { missing, faults } = reviewTable({ ui: { back: 'Atrás' } }, ENGLISH, SPANISH_FORMS);
  expect([missing.map(fullKey), faults]).toEqual([['ui.greet', 'ui.layers_one', 'ui.layers_other'], []]);
});

test.each<[Table, string]>([
  [{ bak: 'Atrás' }, 'ui.bak is not in the English file'],
  [{ back: ' ' }, 'ui.back is blank'],
  [{ back_other: 'Atrás' }, 'ui.back has plural forms, and the English no count'],
  [{ greet: 'Hola, {{nombre}}' }, 'ui.greet has {nombre}, and the English {name}'],
  [{ greet: 'Hola, {{name}' }, 'ui.greet has a broken placeholder'],
  [{ greet: 'Hola, {{name, bold}}' }, 'ui.greet has no format "bold"'],
  [{ layers_one: 'una capa', layers_other: '{{count}} capas' }, 'ui.layers lacks _many'],
])('%j is a fault: %s', (ui, fault) => {
  expect(reviewTable({ ui }, ENGLISH, SPANISH_FORMS).faults).toEqual([fault]);
});

test("a language's own settings never fall back", () => {
  expect(reviewTable({}, { language: { formats: 'en-GB' } }, ['other']).faults).toEqual([
    'language.formats cannot be left to English',
  ]);
});

test("English fills each gap, with all of the language's plural forms", () => {
  expect(withEnglish({ ui: { back: 'Atrás' } }, ENGLISH, SPANISH_FORMS)).toEqual({
    ui: { ...ENGLISH.ui, back: 'Atrás', layers_many: '{{count}} layers' },
  });
});

test('a translated count takes no English form', () => {
  expect(withEnglish({ ui: { layers_other: '{{count}}層' } }, ENGLISH, ['other'])).toEqual({
    ui: { back: 'Back', greet: 'Hello, {{name}}', layers_other: '{{count}}層' },
  });
});

test.each([
  [['zh-CN', 'en'], 'zh-Hans'],
  [['zh-SG'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-TW'], 'zh-Hant'],
  [['zh-HK'], 'zh-Hant'],
  [['zh-MO'], 'zh-Hant'],
  [['zh-Hant-CN'], 'zh-Hant'],
  [['es-419'], 'es'],
  [['ja-JP'], 'ja'],
  [['ko-KR'], 'ko'],
  [['en-US', 'zh'], 'en'],
  [['fr', 'ZH'], 'zh-Hans'],
  [['', 'no tag', 'ja'], 'ja'],
  [['fr'], 'en'],
  [[], 'en'],
])('a browser that wants %j gets %s', (wanted, language) => {
  expect(closestLanguage(wanted)).toBe(language);
});
