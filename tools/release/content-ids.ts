// The ids that stored rooms, replays and loadouts may name.
import type { Content } from '#sim/content.ts';

/** By the path of a list in the content. */
export type ContentIds = Record<string, string[]>;

const idsOf = (records: readonly { id: string }[] = []): string[] => records.map(({ id }) => id);

export function contentIds(content: Content): ContentIds {
  const ids: ContentIds = {};
  for (const [name, records] of Object.entries(content)) {
    if (records instanceof Map) ids[name] = [...records.keys()];
  }
  for (const { id, normal, elite } of content.operators.values()) {
    ids[`operators.${id}.normal.skills`] = idsOf(normal.skills);
    ids[`operators.${id}.elite.skills`] = idsOf(elite.skills);
    ids[`operators.${id}.elite.modules`] = idsOf(elite.modules);
  }
  return ids;
}

/** Specs and the protocol give a skill by its index, so a released skill keeps that too. */
export function lostIds(released: ContentIds, content: Content): string[] {
  const present = contentIds(content);
  return Object.entries(released).flatMap(([path, ids]) => {
    // An operator that is gone is named once, without its parts.
    const now = present[path] ?? (path.includes('.') ? ids : []);
    return ids.flatMap((id, index) => {
      if (!now.includes(id)) return `${path} no longer has "${id}"`;
      return path.endsWith('.skills') && now[index] !== id
        ? `${path} has moved "${id}" from index ${index}`
        : [];
    });
  });
}
