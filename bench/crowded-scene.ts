import { STANDARD_DP, UNSCALED, type BattleSpec, type SpawnSpec, type UnitSpec } from '#sim/battle/spec.ts';
import { FIELD_RECTS, GOAL, LOWER_GATE, UPPER_GATE, type Dir } from '#sim/grid.ts';

const SECONDS = 120;

const LINEUP: [id: string, row: number, col: number, dir: Dir, items: string[]][] = [
  ['bulkhead', 12, 5, 'RIGHT', ['narwhal-hide', 'hatch-cover']],
  ['commodore', 12, 7, 'RIGHT', ['narwhal-tusk', 'narwhal-hide']],
  ['fathom', 10, 4, 'UP', ['hatch-cover', 'lifeline']],
  ['spindrift', 11, 4, 'UP', ['flywheel', 'cutlass']],
  ['oilskin', 11, 5, 'RIGHT', ['flywheel', 'floe-shard']],
  ['squall', 11, 6, 'RIGHT', ['burning-glass', 'tinderbox']],
  ['farsight', 11, 7, 'RIGHT', ['sextant', 'whalebone-cutlass']],
  ['petrel', 10, 7, 'UP', ['cutlass', 'tide-clock']],
  ['samphire', 10, 5, 'UP', ['tide-clock', 'tinderbox']],
  ['sleet', 9, 8, 'UP', ['pitch-cutlass', 'tide-clock']],
];

const units = LINEUP.map(([id, row, col, dir, items], index): UnitSpec => {
  return {
    uid: index + 1,
    id,
    golden: true,
    row,
    col,
    dir,
    skillIndex: 0,
    items: items.map((item) => ({ id: item, golden: false })),
  };
});

/** An opening rush that fills the field, then a stream that keeps it full. */
function flood(enemyKey: string, routeIndex: number, rush: number, interval: number): SpawnSpec[] {
  const mods = { ...UNSCALED, hp: 10, atk: 0.2, speed: 0.7 };
  return [
    { time: 0, enemyKey, routeIndex, count: rush, interval: 0.25, mods },
    { time: 4, enemyKey, routeIndex, count: Math.floor((SECONDS - 5) / interval), interval, mods },
  ];
}

/** Ten equipped elites with three bonds, against 70 or more walkers and shooters. */
export const crowdedScene: BattleSpec = {
  v: 1,
  battleId: '1.1.1.n:bench',
  fieldId: 'n:bench',
  kind: 'normal',
  seed: 92,
  modeId: 'mode_single_funny',
  round: 8,
  stageId: 'gannet-quay',
  rect: FIELD_RECTS.normal,
  timeLimit: SECONDS,
  players: [
    {
      playerId: 'bench',
      seat: 0,
      side: 'L',
      colOffset: 0,
      bandId: null,
      bonds: [
        { bondId: 'surge', count: 5, active: true, tier: 1, layers: 30 },
        { bondId: 'foundry', count: 4, active: true, tier: 1, layers: 30 },
        { bondId: 'spyglass', count: 4, active: true, tier: 2, layers: 20 },
      ],
      units,
    },
  ],
  spawns: [
    ...flood('skitter', 0, 16, 2),
    ...flood('drowned-hand', 1, 14, 3),
    ...flood('drowned-gunner', 0, 14, 3),
    ...flood('tide-cantor', 1, 8, 5),
    ...flood('sting-urchin', 1, 12, 3),
  ],
  routes: [LOWER_GATE, UPPER_GATE].map((start) => ({ start, steps: [], end: GOAL })),
  flags: { layerGainsEnabled: true, ...STANDARD_DP },
  enemyOverrides: {},
  waveId: 'crowded',
  bossId: null,
  rules: 'bench',
};
