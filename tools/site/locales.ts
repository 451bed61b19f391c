import { globSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { partOf } from '#web/lib/text/locale-parts.ts';

const INDEX = 'virtual:locales';
const FILES = '../../data/locales/*/*.json';

const languageOf = (file: string): string => basename(dirname(file));
const moduleOf = (file: string): string => `${INDEX}/${partOf(file)}-${languageOf(file)}`;

function indexOf(files: string[]): string {
  const languages = [...Map.groupBy(files, languageOf)].map(([language, own]) => {
    const loaders = new Set(own.map((file) => `'${partOf(file)}': () => import('${moduleOf(file)}')`));
    return `'${language}': { ${[...loaders].join()} }`;
  });
  return `export default { ${languages.join()} };`;
}

function listOf(files: string[]): string {
  const imports = files.map((file, index) => `import file${index} from ${JSON.stringify(file)};`);
  return `${imports.join('')} export default [${files.map((_file, index) => `file${index}`).join()}];`;
}

/** Makes one module of each part of a language, so that a new file of texts adds no request. */
export function locales(): Plugin {
  return {
    name: 'locales',
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return null;
      const files = globSync(FILES, { cwd: import.meta.dirname })
        .map((file) => normalizePath(join(import.meta.dirname, file)))
        .sort();
      const name = id.slice(1);
      return name === INDEX ? indexOf(files) : listOf(files.filter((file) => moduleOf(file) === name));
    },
  };
}
