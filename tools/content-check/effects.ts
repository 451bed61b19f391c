import type { Content } from '#sim/content.ts';
import type { Effect } from '#sim/effects/effect.ts';
import { CATALOGS, RECORD_KINDS } from './records.ts';

export interface Holder {
  kind: string;
  id: string;
  effects: Effect[];
}

/** Found by their shape, so that a new place for effects in a record is checked from its first day. */
function effectsIn(record: object): Effect[] {
  const found = new Set<object>([record]);
  for (const node of found) {
    for (const child of Object.values(node))
      if (typeof child === 'object' && child !== null) found.add(child);
  }
  return [...found].filter((node): node is Effect => 'phase' in node && 'describe' in node);
}

/** Every record with its effects, those of its skills, modules and placed summons included. */
export function holdersOf(content: Content): Holder[] {
  const catalogs = [
    ...RECORD_KINDS.map((kind) => [kind, CATALOGS[kind]] as const),
    ['tactic', 'tactics'] as const,
    ['challenge', 'challenges'] as const,
  ];
  return catalogs.flatMap(([kind, catalog]) =>
    [...content[catalog].values()].map((record) => ({ kind, id: record.id, effects: effectsIn(record) })),
  );
}
