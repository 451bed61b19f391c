import { UNSCALED, type BattleSpec, type RouteSpec } from '#sim/battle/spec.ts';
import { LOWER_GATE, UPPER_GATE } from '#sim/grid.ts';
import { crowdedScene } from './crowded-scene.ts';

/** The time in which the crowd comes on, and the time for which it then stays. */
export const CROWD_SECONDS = { gathering: 30, steady: 60 };
/** The crowd shares this many enemies' ATK, so that the board stands whatever its size. */
const ATK_SHARES = 4;

const routes = [LOWER_GATE, UPPER_GATE].map((start): RouteSpec => ({
  start,
  steps: [
    { do: 'move', row: 9, col: 3 },
    { do: 'move', ...start },
  ],
  end: null,
}));

/** The board and the kinds of enemy of the crowded scene, in a crowd that patrols and never dies. */
export function steadyCrowd(enemies: number): BattleSpec {
  const kinds = crowdedScene.spawns.filter(({ time }) => time === 0);
  const count = enemies / kinds.length;
  const mods = { ...UNSCALED, hp: 1e6, atk: ATK_SHARES / enemies, speed: 0.7 };
  return {
    ...crowdedScene,
    timeLimit: CROWD_SECONDS.gathering + CROWD_SECONDS.steady,
    spawns: kinds.map((kind) => ({ ...kind, count, interval: CROWD_SECONDS.gathering / count, mods })),
    routes,
  };
}
