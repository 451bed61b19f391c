import type { Snapshot, UnitFrame } from '#sim/battle/index.ts';

/** Tiles per game second. Anything faster went through a portal, and is not drawn on its way. */
const FASTEST_WALK = 12;

const timeOf = (list: Snapshot['stand'], id: number): number | undefined =>
  list?.find(([listed]) => listed === id)?.[1];

/** The field at game second `gt`, between two snapshots. All but time and places is the older one's. */
export function interpolate(older: Snapshot, newer: Snapshot, gt: number): Snapshot {
  const later = new Map(newer.units.map((unit) => [unit[0], unit]));
  const units = older.units.map((unit): UnitFrame => {
    const [id, x, y, ...rest] = unit;
    const [, toX = x, toY = y] = later.get(id) ?? [];
    if (Math.hypot(toX - x, toY - y) > Math.max(1, FASTEST_WALK * (newer.gt - older.gt))) return unit;
    const standsUntil = timeOf(older.stand, id) ?? older.gt;
    const wasCut = (timeOf(newer.standCut, id) ?? 0) > older.gt;
    const setsOff = standsUntil < newer.gt && !wasCut ? standsUntil : older.gt;
    const share = Math.max(0, (gt - setsOff) / (newer.gt - setsOff));
    return [id, x + (toX - x) * share, y + (toY - y) * share, ...rest];
  });
  return { ...older, gt, units };
}
