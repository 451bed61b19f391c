// All the words, for whatever shows rules or content.
import { addTexts } from './translator.ts';

export { formatNumber, t, throwOnMissingText, word } from './translator.ts';

addTexts(
  import.meta.glob<object>(['../../data/locales/en/*.json', '!**/ui.json'], {
    eager: true,
    import: 'default',
  }),
);
