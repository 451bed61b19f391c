import { fieldToBoard, rangeTiles } from '#sim/grid.ts';
import type { Guides } from '#web/board/types.ts';
import type { Inspected } from '#web/lib/battle/source.ts';
import { boardRange } from '#web/lib/input/guides.ts';
import type { ShownField } from '../shown.ts';

/** The ring under a unit and, for an ally, its range as it stands. */
export function unitGuides(
  unitId: number,
  seen: Inspected | null,
  { kind, side, halves }: ShownField,
): Guides {
  if (!seen?.stats.range || !seen.stats.dir) return { selectedUnitId: unitId };
  const rangeSide = halves.find(({ playerId }) => playerId === seen.unit.ownerId)?.side ?? side;
  const onField = { row: Math.round(seen.unit.y), col: Math.round(seen.unit.x), dir: seen.stats.dir };
  const tilesIn = halves.some((half) => half.side === 'R') ? rangeTiles : boardRange;
  const range = tilesIn(fieldToBoard(onField, kind, rangeSide), seen.stats.range);
  return { selectedUnitId: unitId, rangeSide, range };
}
