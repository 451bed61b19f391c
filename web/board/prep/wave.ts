// The coming wave as it stands in prep: in its pen, or on the field for a leader.
import type { EnemyPreview } from '#sim/match/index.ts';
import { rigOf } from '#web/lib/art/figure.ts';
import { heightOf, USUAL_HEIGHT } from '../figure-sprite.ts';
import type { Place, BoardProjection } from '../projection.ts';
import { FRONT_REEFS, REEF_Z, SIDE_REEFS } from '../world/shore.ts';
import { layOutWave } from './wave-layout.ts';

export interface Waiting {
  enemyKey: string;
  bounty: boolean;
  /** How many it stands for in the pen. Null on the field. */
  count: number | null;
  place: Place;
  facing: 1 | -1;
}

export function waitingOn(projection: BoardProjection, enemies: readonly EnemyPreview[]): Waiting[] {
  const { twinned, cols, centreX } = projection;
  const facingAt = ({ x }: Place): 1 | -1 => (twinned && x > centreX ? 1 : -1);
  const penned = layOutWave(enemies, twinned ? FRONT_REEFS : SIDE_REEFS).map(
    ({ enemyKey, bounty, count, x, y, size }) => {
      const place = projection.project((twinned ? cols / 2 : cols) + x, y, REEF_Z);
      // A large one would hide its neighbours.
      const fit = Math.min(1, USUAL_HEIGHT / heightOf(rigOf(enemyKey)));
      return { enemyKey, bounty, count, place: { ...place, scale: place.scale * size * fit } };
    },
  );
  const fielded = enemies.flatMap(({ enemyKey, start }) =>
    start ? { enemyKey, bounty: false, count: null, place: projection.foot(...start) } : [],
  );
  return [...penned, ...fielded].map((enemy) => ({ ...enemy, facing: facingAt(enemy.place) }));
}
