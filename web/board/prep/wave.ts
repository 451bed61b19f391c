// The coming wave as it stands in prep: in its pen, or on the field for a leader.
import type { EnemyPreview } from '#sim/match/index.ts';
import type { Place, BoardProjection } from '../projection.ts';
import { FRONT_REEFS, REEF_Z } from '../world/shore.ts';
import { layOutWave } from './wave-layout.ts';

export interface Waiting {
  enemyKey: string;
  bounty: boolean;
  place: Place;
  facing: 1 | -1;
}

export function waitingOn(projection: BoardProjection, enemies: readonly EnemyPreview[]): Waiting[] {
  const { twinned, cols, centreX } = projection;
  const facingAt = ({ x }: Place): 1 | -1 => (twinned && x > centreX ? 1 : -1);
  const penned = layOutWave(enemies, twinned ? FRONT_REEFS : undefined).map(
    ({ enemyKey, bounty, x, y, size }) => {
      const place = projection.project((twinned ? cols / 2 : cols) + x, y, REEF_Z);
      return { enemyKey, bounty, place: { ...place, scale: place.scale * size } };
    },
  );
  const fielded = enemies.flatMap(({ enemyKey, start }) =>
    start ? { enemyKey, bounty: false, place: projection.foot(...start) } : [],
  );
  return [...penned, ...fielded].map((enemy) => ({ ...enemy, facing: facingAt(enemy.place) }));
}
