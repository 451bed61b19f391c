import type { Content } from '#sim/content.ts';
import type { NameKind } from '#sim/text.ts';

/** The catalog that holds each kind of record. */
export const CATALOGS = {
  operator: 'operators',
  summon: 'summons',
  enemy: 'enemies',
  bond: 'bonds',
  item: 'items',
  strategy: 'strategies',
  stage: 'stages',
} as const satisfies Partial<Record<NameKind, keyof Content>>;

export type RecordKind = keyof typeof CATALOGS;

export const RECORD_KINDS = Object.keys(CATALOGS) as RecordKind[];

export const fault = (kind: string, id: string, problem: string): string => `${kind} "${id}": ${problem}`;

export function dangling(content: Content, kind: RecordKind, id: string): string[] {
  return content[CATALOGS[kind]].has(id) ? [] : [`names the ${kind} "${id}", which does not exist`];
}
