import type { RoomReport } from '#protocol/directory.ts';
import type { DirectoryContext } from '../context.ts';

/** Returns the report's version, for the answer. */
export function takeReport({ rooms, holds, now }: DirectoryContext, report: RoomReport): number {
  const { code, version, players, listing } = report;
  const known = rooms.get(code, now)?.report;
  if (known && known.version > version) return version;
  // A caller whose place is gone is not to blame for leaving it empty.
  const isGone = !listing || listing.seatsFree === 0;
  holds.release(code, isGone ? Infinity : Math.max(0, players - (known?.players ?? 0)), now);
  rooms.put(report, now);
  return version;
}
