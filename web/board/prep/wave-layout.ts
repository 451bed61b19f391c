// Where the coming wave waits: one figure of each kind, in rows on the reef behind its gate.
import type { EnemyPreview } from '#sim/match/index.ts';
import type { Point } from '../types.ts';

export interface WavePlace {
  enemyKey: string;
  bounty: boolean;
  /** How many the figure stands for. */
  count: number;
  x: number;
  y: number;
  size: number;
}

/** In board space: each reef's middle, and the room that it has. */
export interface Reefs extends Record<EnemyPreview['gate'], Point> {
  width: number;
  depth: number;
}

/** A figure's size for each tile of the width that it is given, and at most. */
const SIZE = { perTile: 1.05, largest: 0.8 };
/** A place is this many rows deep for each tile of its width. */
const PLACE_SHAPE = 1.25;

/** In the order that they first spawn. A bounty's enemy stands apart from others of its kind. */
function kindsOf(groups: readonly EnemyPreview[]): Pick<WavePlace, 'enemyKey' | 'bounty' | 'count'>[] {
  const kinds: ReturnType<typeof kindsOf> = [];
  for (const { enemyKey, tag, count } of groups) {
    const bounty = tag === 'bounty';
    const same = kinds.find((kind) => kind.enemyKey === enemyKey && kind.bounty === bounty);
    if (same) same.count += count;
    else kinds.push({ enemyKey, bounty, count });
  }
  return kinds;
}

/** The rows read as text does. */
export function layOutWave(enemies: readonly EnemyPreview[], reefs: Reefs): WavePlace[] {
  const { width, depth } = reefs;
  return (['upper', 'lower'] as const).flatMap((gate) => {
    const kinds = kindsOf(enemies.filter((group) => !group.start && group.gate === gate));
    const cols = Math.min(kinds.length, Math.ceil(Math.sqrt((kinds.length * PLACE_SHAPE * width) / depth)));
    const rows = Math.ceil(kinds.length / cols);
    const pitch = width / cols;
    return kinds.map((kind, index) => {
      const row = Math.floor(index / cols);
      const inRow = Math.min(cols, kinds.length - row * cols);
      return {
        ...kind,
        x: reefs[gate].x + ((index % cols) - (inRow - 1) / 2) * pitch,
        y: reefs[gate].y + ((row - (rows - 1) / 2) * depth) / rows,
        size: Math.min(SIZE.largest, SIZE.perTile * pitch),
      };
    });
  });
}
