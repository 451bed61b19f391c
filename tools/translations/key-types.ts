import { ENGLISH, filesOf } from './files.ts';

/** A module that lists the English files as types. A new key needs no new list, and only a new file does. */
export function englishFilesSource(): string {
  const files = filesOf(ENGLISH);
  const imports = files.map((file, at) => `import type file${at} from '#data/locales/${ENGLISH}/${file}';\n`);
  return `${imports.join('')}export type EnglishFile = ${files.map((_file, at) => `typeof file${at}`).join(' | ')};\n`;
}
