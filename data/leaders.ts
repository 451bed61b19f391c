import type { RouteSpec, RouteStep } from '#sim/battle/spec.ts';
import { boardToField, COLS, type Tile } from '#sim/grid.ts';
import type { LeaderDef, WaveAction } from '#sim/match/wave-defs.ts';
import { lowerFlight } from './waves.ts';

function mapRoute({ start, steps, end }: RouteSpec, map: (tile: Tile) => Tile): RouteSpec {
  const mapStep = (step: RouteStep): RouteStep => ('row' in step ? { do: step.do, ...map(step) } : step);
  return { start: map(start), steps: steps.map(mapStep), end: end && map(end) };
}

const mirrored = (route: RouteSpec): RouteSpec =>
  mapRoute(route, ({ row, col }) => ({ row, col: COLS - 1 - col }));

const ESCORT_GATE: Tile = { row: 2, col: 10 };

const patrol: RouteSpec = {
  start: { row: 3, col: 9 },
  steps: [
    { do: 'move', row: 2, col: 3 },
    { do: 'move', row: 5, col: 9 },
    { do: 'move', row: 3, col: 9 },
  ],
  end: null,
};

const flight = mapRoute(lowerFlight, (tile) => {
  const { row, col } = boardToField({ ...tile, dir: 'RIGHT' }, 'boss', 'L');
  return { row, col };
});

const oneHalf: RouteSpec = { start: ESCORT_GATE, steps: [], end: { row: 2, col: 2 } };

/** Across the left half, through its portal, and across the right half. */
const bothHalves: RouteSpec = {
  start: ESCORT_GATE,
  steps: [
    { do: 'move', row: 1, col: 3 },
    { do: 'disappear' },
    { do: 'wait', seconds: 3 },
    { do: 'appear', row: 5, col: 10 },
  ],
  end: { row: 2, col: 18 },
};

/** Seconds between a leader and each part that follows it round its patrol. */
const PART_GAP = 8;

type Escort = Pick<WaveAction, 'count' | 'start' | 'interval'> & { enemy: string };

/** A leader that patrols each player's half. Each half has its own escorts, and half of the round's elites. */
function walker({
  escorts,
  parts = [],
  ...leader
}: Omit<LeaderDef, 'solo' | 'pair'> & { escorts: Escort[]; parts?: string[] }): LeaderDef {
  const half = (loop: RouteSpec, walk: RouteSpec): WaveAction[] => [
    { enemy: leader.id, tag: 'boss', count: 1, start: 0, interval: 0, route: loop },
    ...parts.map((enemy, index): WaveAction => ({
      enemy,
      tag: 'part',
      count: 1,
      start: PART_GAP * (index + 1),
      interval: 0,
      route: loop,
    })),
    ...escorts.map((escort) => ({ ...escort, route: walk })),
  ];
  const elites = (walkers: number, flyers: number, walk: RouteSpec, fly: RouteSpec): WaveAction[] => [
    { slot: 'E', count: walkers, start: 20, interval: 60 / walkers, route: walk },
    { slot: 'EF', count: flyers, start: 20, interval: 60 / flyers, route: fly },
  ];
  const rightWalk = mirrored(bothHalves);
  return {
    ...leader,
    solo: { id: `${leader.id}-solo`, actions: [...half(patrol, oneHalf), ...elites(2, 3, oneHalf, flight)] },
    pair: {
      id: `${leader.id}-pair`,
      actions: [
        ...half(patrol, bothHalves),
        ...half(mirrored(patrol), rightWalk),
        ...elites(1, 2, bothHalves, flight),
        ...elites(1, 2, rightWalk, mirrored(flight)),
      ],
    },
  };
}

export const leaders: LeaderDef[] = [
  walker({
    id: 'the-dredger',
    weight: 6,
    pool: { FUNNY: 90_000, NORMAL: 160_000, HARD: 320_000, ABYSS: 750_000 },
    escorts: [
      { enemy: 'mine-urchin', count: 3, start: 8, interval: 12 },
      { enemy: 'mine-urchin', count: 2, start: 75, interval: 20 },
    ],
  }),
  walker({
    id: 'the-pale-captain',
    weight: 10,
    pool: { FUNNY: 150_000, NORMAL: 290_000, HARD: 580_000, ABYSS: 750_000 },
    escorts: [
      { enemy: 'drowned-gunner', count: 2, start: 10, interval: 16 },
      { enemy: 'drowned-gunner', count: 2, start: 70, interval: 25 },
    ],
  }),
  walker({
    id: 'the-chainmaster',
    hidden: true,
    weight: 40,
    pool: { FUNNY: 200_000, NORMAL: 360_000, HARD: 700_000, ABYSS: 1_000_000 },
    parts: ['glass-winch', 'coral-winch', 'iron-winch'],
    escorts: [
      { enemy: 'mine-urchin', count: 3, start: 8, interval: 12 },
      { enemy: 'drowned-gunner', count: 2, start: 70, interval: 25 },
    ],
  }),
];
