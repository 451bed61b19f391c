import type { RouteSpec, RouteStep, SpawnTag } from '#sim/battle/spec.ts';
import { boardToField, COLS, type Tile } from '#sim/grid.ts';
import type { LeaderDef, WaveAction } from '#sim/match/rounds/wave-defs.ts';
import { lowerFlight } from './templates.ts';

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

type Escort = Pick<WaveAction, 'count' | 'start' | 'interval'> & { enemy: string };

const escort = (enemy: string, count: number, start: number, interval: number): Escort => ({
  enemy,
  count,
  start,
  interval,
});

const once = (enemy: string, tag: SpawnTag, route: RouteSpec, start = 0): WaveAction => ({
  enemy,
  tag,
  count: 1,
  start,
  interval: 0,
  route,
});

const standsOn = (row: number, col: number): RouteSpec => ({ start: { row, col }, steps: [], end: null });

type ByDifficulty = LeaderDef['pool'];

/** Of a leader's HP on Storm. Solo Calm meets it five rounds early. */
const POOL_SHARES = {
  alone: { FUNNY: 0.103, NORMAL: 0.37, HARD: 1, ABYSS: 1.77 },
  inTeam: { FUNNY: 0.48, NORMAL: 0.67, HARD: 1, ABYSS: 1.7 },
} satisfies Record<string, ByDifficulty>;

const poolsOf = (hp: number, shares: ByDifficulty): ByDifficulty =>
  Object.fromEntries(
    Object.entries(shares).map(([key, share]) => [key, Math.round((hp * share) / 10_000) * 10_000]),
  ) as ByDifficulty;

interface Plan extends Omit<LeaderDef, 'solo' | 'pair' | 'pool' | 'teamPool'> {
  /** For each player, on Storm. */
  hp: { alone: number; inTeam: number };
  /** For each half of the field. */
  escorts: Escort[];
}

/** Each half has its own escorts, and half of the round's elites. `cast` gives the leader and its parts. */
function encounter({ escorts, hp, ...leader }: Plan, cast: (loops: RouteSpec[]) => WaveAction[]): LeaderDef {
  const half = (walkers: number, flyers: number, walk: RouteSpec, fly: RouteSpec): WaveAction[] => [
    ...escorts.map((each) => ({ ...each, route: walk })),
    { slot: 'E', count: walkers, start: 15, interval: 60 / walkers, route: walk },
    { slot: 'EF', count: flyers, start: 15, interval: 60 / flyers, route: fly },
  ];
  return {
    ...leader,
    pool: poolsOf(hp.alone, POOL_SHARES.alone),
    teamPool: poolsOf(hp.inTeam, POOL_SHARES.inTeam),
    solo: { id: `${leader.id}-solo`, actions: [...cast([patrol]), ...half(2, 3, oneHalf, flight)] },
    pair: {
      id: `${leader.id}-pair`,
      actions: [
        ...cast([patrol, mirrored(patrol)]),
        ...half(1, 2, bothHalves, flight),
        ...half(1, 2, mirrored(bothHalves), mirrored(flight)),
      ],
    },
  };
}

/** Seconds between a leader and each part that follows it round its patrol. */
const PART_GAP = 8;

/** A leader that patrols each player's half, with its parts in file behind it. */
function walker(plan: Plan, ...parts: string[]): LeaderDef {
  return encounter(plan, (loops) =>
    loops.flatMap((loop) => [
      once(plan.id, 'boss', loop),
      ...parts.map((part, index) => once(part, 'part', loop, PART_GAP * (index + 1))),
    ]),
  );
}

/** A leader that stands between the halves. */
function giant(plan: Plan, ...parts: WaveAction[]): LeaderDef {
  return encounter(plan, () => [once(plan.id, 'boss', standsOn(3, 10)), ...parts]);
}

export const leaders: LeaderDef[] = [
  giant({
    id: 'the-false-light',
    asks: 'antiAir',
    champion: 'lamp-bearer',
    weight: 6,
    hp: { alone: 8_600_000, inTeam: 17_650_000 },
    escorts: [escort('pavise-crab', 2, 8, 14), escort('fury-hound', 2, 70, 20)],
  }),
  walker({
    id: 'the-dredger',
    asks: 'physical',
    champion: 'silt-warden',
    weight: 6,
    hp: { alone: 4_500_000, inTeam: 7_850_000 },
    escorts: [escort('mine-urchin', 3, 8, 12), escort('mine-urchin', 2, 75, 20)],
  }),
  giant({
    id: 'the-sunken-bell',
    asks: 'control',
    champion: 'bell-warden',
    weight: 6,
    hp: { alone: 9_000_000, inTeam: 16_400_000 },
    escorts: [escort('smoke-squid', 1, 10, 0), escort('slip-eel', 2, 60, 25)],
  }),
  giant({
    id: 'the-strangler',
    asks: 'area',
    champion: 'kelp-sower',
    weight: 5,
    hp: { alone: 7_750_000, inTeam: 13_400_000 },
    escorts: [escort('kelp-crawler', 4, 6, 10), escort('twice-drowned', 2, 70, 30)],
  }),
  walker({
    id: 'the-pale-captain',
    asks: 'blockers',
    champion: 'pale-mate',
    weight: 10,
    hp: { alone: 5_300_000, inTeam: 7_300_000 },
    escorts: [escort('drowned-gunner', 2, 10, 16), escort('drowned-gunner', 2, 70, 25)],
  }),
  giant({
    id: 'the-armada',
    asks: 'arts',
    champion: 'ironclad-bosun',
    weight: 5,
    hp: { alone: 3_100_000, inTeam: 9_300_000 },
    escorts: [escort('longboat', 1, 12, 0), escort('drowned-gunner', 2, 70, 25)],
  }),
  giant({
    id: 'the-undertow',
    asks: 'healing',
    champion: 'riptide-arm',
    weight: 5,
    hp: { alone: 9_750_000, inTeam: 15_050_000 },
    escorts: [escort('slip-eel', 3, 8, 14), escort('smoke-squid', 2, 65, 30)],
  }),
  giant(
    {
      id: 'the-drowned-sun',
      asks: 'heavyHits',
      hidden: true,
      weight: 50,
      hp: { alone: 15_700_000, inTeam: 36_400_000 },
      escorts: [escort('pavise-crab', 2, 10, 40)],
    },
    once('glass-claw', 'part', standsOn(4, 8)),
    once('iron-claw', 'part', standsOn(4, 12)),
  ),
  walker(
    {
      id: 'the-chainmaster',
      asks: 'elements',
      hidden: true,
      weight: 40,
      hp: { alone: 9_200_000, inTeam: 14_950_000 },
      escorts: [escort('mine-urchin', 3, 10, 25)],
    },
    'glass-winch',
    'coral-winch',
    'iron-winch',
  ),
  giant(
    {
      id: 'the-carillon',
      asks: 'fastHits',
      hidden: true,
      weight: 40,
      hp: { alone: 13_200_000, inTeam: 22_850_000 },
      escorts: [escort('twice-drowned', 1, 30, 0)],
    },
    once('the-second-bell', 'part', standsOn(5, 10)),
  ),
];
