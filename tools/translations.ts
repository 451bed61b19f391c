// For translators: what a language lacks, what is wrong with it, and how its cards read.
import { parseArgs } from 'node:util';
import { listLanguages } from './translations/files.ts';
import { fullKey, reviewLanguage } from './translations/review.ts';

const USAGE = `Usage: npm run translations -- TAG [FILE...] [--summary | --cards | --all-cards]
TAG is one of ${listLanguages().join(', ')}.`;

/** Returns whether it found no fault. */
function printReview(language: string, files: string[], isSummary: boolean): boolean {
  const reviews = [...reviewLanguage(language)].filter(
    ([file]) => files.length === 0 || files.includes(file),
  );
  for (const [file, { missing }] of reviews.filter(([, { missing }]) => missing.length > 0)) {
    console.log(`${file}: ${missing.length} missing`);
    if (isSummary) continue;
    for (const phrase of missing) console.log(`  ${fullKey(phrase)} = ${JSON.stringify(phrase.template)}`);
  }
  const faults = reviews.flatMap(([file, { faults }]) => faults.map((fault) => `FAULT ${file}: ${fault}`));
  const missing = reviews.flatMap(([, review]) => review.missing);
  console.log([...faults, `${language}: ${missing.length} missing, ${faults.length} faults`].join('\n'));
  return faults.length === 0;
}

/** The page's own code words the cards, and needs Vite to find its texts. */
async function printCards(language: string, isWhole: boolean): Promise<void> {
  const [{ createServer }, { locales }] = await Promise.all([import('vite'), import('./site/locales.ts')]);
  const server = await createServer({
    configFile: false,
    logLevel: 'error',
    plugins: [locales()],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  try {
    const { cardSheet } = (await server.ssrLoadModule('/test/fixtures/card-sheet.ts')) as {
      cardSheet: (language: string, isWhole: boolean) => Promise<string>;
    };
    console.log(await cardSheet(language, isWhole));
  } finally {
    await server.close();
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { summary: { type: 'boolean' }, cards: { type: 'boolean' }, 'all-cards': { type: 'boolean' } },
});
const [language = '', ...files] = positionals;
if (!listLanguages().includes(language) || !files.every((file) => reviewLanguage(language).has(file))) {
  console.error(USAGE);
  process.exitCode = 2;
} else if (values.cards || values['all-cards']) await printCards(language, values['all-cards'] ?? false);
else if (!printReview(language, files, values.summary ?? false)) process.exitCode = 1;
