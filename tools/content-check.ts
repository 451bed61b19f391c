// Finds what is broken in the content before a player does. Each fault names its record or part.
import { globSync, readFileSync } from 'node:fs';
import { figures } from '#data/figures/index.ts';
import type { Figure } from '#data/figures/types.ts';
import { content } from '#data/index.ts';
import type { Content } from '#sim/content.ts';
import { CONTENT_ICONS } from '#web/lib/icons/names.ts';
import { bondFaults } from './content-check/bonds.ts';
import { figureFaults, iconFaults, type Icons } from './content-check/figures.ts';
import { kitFaults, type Sheets } from './content-check/kit.ts';
import { localeKeys, type LocaleKeys } from './content-check/locale.ts';
import { referenceFaults } from './content-check/references.ts';
import { releasedIdFaults } from './content-check/released-ids.ts';
import { routeFaults } from './content-check/routes.ts';
import { wordingFaults } from './content-check/wording.ts';

export interface Sources {
  content: Content;
  locale: LocaleKeys;
  figures: Record<string, Figure>;
  sheets: Sheets;
  icons: Icons;
}

const ROOT = `${import.meta.dirname}/..`;

const readFiles = (...patterns: string[]): Record<string, string> =>
  Object.fromEntries(
    globSync(patterns, { cwd: ROOT }).map((path) => [path, readFileSync(`${ROOT}/${path}`, 'utf8')]),
  );

export const shippedSources = (): Sources => ({
  content,
  locale: localeKeys(Object.values(readFiles('data/locales/en/*.json')).map((json) => JSON.parse(json))),
  figures,
  sheets: readFiles('web/lib/art/parts/{keepers,creatures}/*.svg', 'web/lib/art/parts/marks.svg'),
  icons: CONTENT_ICONS,
});

export function contentFaults({ content, locale, figures, sheets, icons }: Sources): string[] {
  const faults = [
    ...referenceFaults(content),
    ...wordingFaults(content, locale),
    ...routeFaults(content),
    ...bondFaults(content),
    ...figureFaults(content, figures, sheets),
    ...iconFaults(content, icons),
    ...kitFaults(sheets),
  ];
  return [...new Set(faults)];
}

/** Ends the process if there are any. */
export function exitOnContentFaults(): void {
  const faults = [...contentFaults(shippedSources()), ...releasedIdFaults(content)];
  if (faults.length === 0) return;
  console.error(['The content has faults:', ...faults].join('\n  '));
  process.exit(1);
}

if (import.meta.main) exitOnContentFaults();
