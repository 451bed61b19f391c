import type { Plugin } from 'vite';
import { shippedTable } from '#tools/translations/fallback.ts';
import {
  ENGLISH,
  filesOf,
  listLanguages,
  pathOf,
  phrasesOf,
  readTable,
  type Table,
} from '#tools/translations/files.ts';
import { partOf, SEARCHED_KINDS } from '#web/lib/text/locale-parts.ts';

const INDEX = 'virtual:locales';

const partOfFile = (file: string): string => partOf(`/${file}`);
const loaderOf = (language: string, part: string): string => `() => import('${INDEX}/${part}-${language}')`;

function indexSource(): string {
  const entries = listLanguages().map((language) => {
    const { name, label } = readTable(language, 'ui.json').language as Table;
    const names = `name: ${JSON.stringify(name)}, label: ${JSON.stringify(label)}`;
    return `'${language}': { ${names}, load: ${loaderOf(language, 'entrance')} }`;
  });
  return `export default { ${entries.join()} };`;
}

/** For searches. Most ids spell their English name, so only the others are listed. */
function englishNames(): Table {
  const english: Record<string, Table> = {};
  for (const { key, template } of filesOf(ENGLISH).flatMap((file) => phrasesOf(readTable(ENGLISH, file)))) {
    const [, kind = '', id = ''] = /^name\.(\w+)\.(.+)/.exec(key) ?? [];
    const spelt = template.toLowerCase().replace(/['’]/g, '').replaceAll(' ', '-');
    if (SEARCHED_KINDS.some((each) => each === kind) && spelt !== id) (english[kind] ??= {})[id] = template;
  }
  return { english };
}

/** The entrance also names the files of the other parts, so that the title holds one name for each language. */
function partSource(language: string, part: string, files: string[]): string {
  const tables = files.map((file) => shippedTable(language, file));
  if (part === 'rules' && language !== ENGLISH) tables.push(englishNames());
  const source = `export default ${JSON.stringify(tables)};`;
  if (part !== 'entrance') return source;
  const others = [...new Set(filesOf(ENGLISH).map(partOfFile))].filter((each) => each !== part);
  return `${source} export const parts = { ${others.map((each) => `${each}: ${loaderOf(language, each)}`).join()} };`;
}

/** Makes one module of each part of a language, so that a new file of texts adds no request. */
export function locales(): Plugin {
  return {
    name: 'locales',
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return null;
      const [, part, language] = /\/(\w+)-(.+)/.exec(id) ?? [];
      if (!part || !language) return indexSource();
      const files = filesOf(ENGLISH).filter((file) => partOfFile(file) === part);
      for (const each of [ENGLISH, language]) {
        for (const file of filesOf(each)) if (files.includes(file)) this.addWatchFile(pathOf(each, file));
      }
      return partSource(language, part, files);
    },
  };
}
