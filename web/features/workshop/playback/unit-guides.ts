import { fieldToBoard, rangeTiles } from '#sim/grid.ts';
import type { Guides } from '#web/board/types.ts';
import { boardRange } from '#web/lib/input/guides.ts';
import { battleField } from '#web/features/match/shown.ts';
import type { Playback } from './playback.svelte.ts';

/** The ring under a unit and, for an ally, its range as it stands. */
export function unitGuides(playback: Playback, unitId: number): Guides {
  const seen = playback.inspect(unitId);
  if (!seen?.stats.range || !seen.stats.dir) return { selectedUnitId: unitId };
  const { kind, side, halves } = battleField(playback.spec, playback.fieldId, seen.unit.ownerId ?? '');
  const onField = { row: Math.round(seen.unit.y), col: Math.round(seen.unit.x), dir: seen.stats.dir };
  const tilesIn = halves.some((half) => half.side === 'R') ? rangeTiles : boardRange;
  const range = tilesIn(fieldToBoard(onField, kind, side), seen.stats.range);
  return { selectedUnitId: unitId, rangeSide: side, range };
}
