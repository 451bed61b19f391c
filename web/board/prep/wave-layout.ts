// Where the coming wave waits: on a reef behind each gate.
import type { EnemyPreview } from '#sim/match/index.ts';
import type { Point } from '../types.ts';

export interface WavePlace {
  enemyKey: string;
  bounty: boolean;
  x: number;
  y: number;
  size: number;
}

export type Reefs = Record<EnemyPreview['gate'], Point>;

export const MAX_ENEMIES_SHOWN = 50;

/** In board space, with x counted from the drawn field's right edge. */
const REEFS: Reefs = { upper: { x: 1.58, y: 1.15 }, lower: { x: 1.44, y: 3.36 } };
const REEF = { width: 2.05, depth: 1.3 };
/** A crowd is about this many times wider than deep. */
const CROWD_SHAPE = 1.6;
const SIZES = { largest: 0.78, smallest: 0.46, perColumn: 2.3 };
const STAGGER = 0.2;

/** Trims the largest groups first, so that every kind stays in sight. */
function shownCounts(groups: readonly EnemyPreview[]): number[] {
  const counts = groups.map(({ count }) => Math.min(count, MAX_ENEMIES_SHOWN));
  for (let total = counts.reduce((sum, count) => sum + count, 0); total > MAX_ENEMIES_SHOWN; total--) {
    const most = Math.max(...counts);
    counts[counts.lastIndexOf(most)] = most - 1;
  }
  return counts;
}

/** Those that spawn first stand nearest to their gate. */
export function layOutWave(enemies: readonly EnemyPreview[], reefs = REEFS): WavePlace[] {
  const groups = enemies.filter(({ start }) => !start);
  const counts = shownCounts(groups);
  return (['upper', 'lower'] as const).flatMap((gate) => {
    const crowd = groups.flatMap((group, index) =>
      group.gate === gate ? new Array<EnemyPreview>(counts[index] ?? 0).fill(group) : [],
    );
    const rows = Math.max(1, Math.round(Math.sqrt(crowd.length / CROWD_SHAPE)));
    const cols = Math.ceil(crowd.length / rows);
    const size = Math.min(SIZES.largest, Math.max(SIZES.smallest, SIZES.perColumn / cols));
    return crowd.map(({ enemyKey, tag }, index) => {
      const row = index % rows;
      const stagger = rows > 1 ? (row % 2 ? STAGGER : -STAGGER) : 0;
      return {
        enemyKey,
        bounty: tag === 'bounty',
        x: reefs[gate].x + ((Math.floor(index / rows) + 0.5 + stagger) / cols - 0.5) * REEF.width,
        y: reefs[gate].y + ((row + 0.5) / rows - 0.5) * REEF.depth,
        size,
      };
    });
  });
}
