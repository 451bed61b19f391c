// All the words, for whatever shows rules or content. Importing this waits for them.
import { addPart } from './translator.ts';

export { currentLanguage, formatNumber, t, word, wordName, wordSentences } from './translator.ts';

await addPart('rules');
