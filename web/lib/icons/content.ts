import paths from 'virtual:icons/content';
import type { IconKind } from './names.ts';

/** The SVG path data of a bond, item, strategy, tactic, status or element. */
export function iconPath(kind: IconKind, id: string): string {
  const path = paths[kind][id];
  if (!path) throw new Error(`The ${kind} "${id}" has no icon in web/lib/icons/names.ts`);
  return path;
}
