import type { TileKind } from '#sim/stage.ts';

/** The colours of a stage on a flat map. */
export const TILE_FILLS: Partial<Record<TileKind, string>> = {
  road: '#94849a',
  floor: '#564c74',
  fence: '#b49a78',
  high: '#ecd2a0',
  mire: '#667f38',
  vent: '#6a6478',
  ore: '#e8622b',
  deep: '#1a6fa8',
  gate: '#ff4560',
  goal: '#4cc3ff',
};
