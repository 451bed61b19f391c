// What MDN's compatibility data says of the oldest supported browsers.
import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from '../site/browsers.ts';

// It is 20 MB of JSON, which an import would put through the tests' bundler.
export const mdn: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

export interface SiteFile {
  name: string;
  code: string;
}

export interface Use {
  feature: string;
  lackedBy: string[];
  /** A module, or a selector. */
  place: string;
}

function isReached(since: string | false | undefined, version: string): boolean {
  if (!since || since === 'preview') return false;
  return since.replace('≤', '').localeCompare(version, 'en', { numeric: true }) <= 0;
}

/** `prefixes` are those with which the feature is also written. */
export function lackedBy(feature: Identifier | undefined, prefixes: readonly string[] = []): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const gives = (statement: SimpleSupportStatement, version: string): boolean =>
    isReached(statement.version_added, version) &&
    !isReached(statement.version_removed, version) &&
    !statement.flags &&
    !statement.alternative_name &&
    (!statement.prefix || prefixes.includes(statement.prefix));
  return Object.entries(OLDEST_BROWSERS)
    .filter(([name, version]) => ![support[name as BrowserName] ?? []].flat().some((s) => gives(s, version)))
    .map(([name, version]) => `${name} ${version}`);
}

export const partOf = (parent: Identifier | undefined, name: string): Identifier | undefined =>
  parent && name !== '__compat' && Object.hasOwn(parent, name) ? parent[name] : undefined;

export const partsOf = (parent: Identifier | undefined): [string, Identifier][] =>
  Object.entries(parent ?? {}).filter((part): part is [string, Identifier] => part[0] !== '__compat');

/** For a name whose owner is unknown: it is lacked only if it is in every one of its meanings. */
export function lackedNames(meanings: readonly [string, Identifier][]): Map<string, string[]> {
  const lacks = new Map<string, string[]>();
  for (const [name, feature] of meanings)
    if (lacks.get(name)?.length !== 0) lacks.set(name, lackedBy(feature));
  return lacks;
}
