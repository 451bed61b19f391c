import type { Faction } from '#sim/content.ts';
import { OUTLAW, type BountyDef, type BountyKind, type OutlawList } from '#sim/match/drafts/choice-types.ts';

/** What each enemy pays, by its type. */
type PayTable = Partial<Record<Faction, Record<string, number>>>;

function cards(kind: BountyKind, battles: number, table: PayTable): BountyDef[] {
  return (Object.keys(table) as Faction[]).flatMap((faction) =>
    Object.entries(table[faction] ?? {}).map(([enemy, pay]) => {
      return { id: `${kind}-${enemy}`, kind, faction, enemy, count: 1, pay, battles };
    }),
  );
}

export const bounties: BountyDef[] = [
  ...cards('contract', 2, {
    SPECIAL: {
      'fuse-crab': 1,
      'greased-eel': 1,
      'sore-hound': 2,
      'door-hulk': 2,
      'jolly-boat': 3,
      'drowned-deserter': 3,
    },
    FLY: {
      'mad-tern': 1,
      'ballast-eye': 1,
      'sleet-gull': 1,
      'powder-ray': 2,
      'squall-ray': 2,
      'signal-eye': 3,
    },
    TIMES: {
      'clutch-crab': 1,
      'glass-eel': 1,
      'tallow-hand': 1,
      'knife-squid': 2,
      'seed-kelp': 2,
      'roe-barge': 3,
    },
    ELEMENT: {
      'nettle-kelp': 1,
      'kettle-crab': 1,
      'brine-eel': 2,
      'wither-cantor': 2,
      'tick-squid': 3,
      'flare-urchin': 3,
    },
    DOT: {
      'slop-urchin': 1,
      'hook-hound': 1,
      'reek-crab': 1,
      'pitch-gunner': 2,
      'bile-eel': 2,
      'fever-hulk': 3,
    },
    INVISIBLE: {
      'dusk-crab': 1,
      'drowned-smuggler': 1,
      'haze-kelp': 2,
      'static-squid': 2,
      'gloom-hound': 3,
      'drowned-sniper': 3,
    },
    REFLECTION: {
      'opal-urchin': 1,
      'lustre-hound': 1,
      'cowrie-crab': 1,
      'prism-squid': 2,
      'moon-kelp': 2,
      'cameo-hulk': 3,
    },
  }),
  ...cards('hunt', 1, {
    SPECIAL: { 'slate-hulk': 2, 'rip-eel': 2 },
    FLY: { 'keg-ray': 1, 'black-albatross': 2, rookery: 2 },
    TIMES: { 'hive-wreck': 1, 'spawning-hulk': 2 },
    ELEMENT: { 'deep-eel': 1, 'boiling-eel': 2 },
    DOT: { 'gall-squid': 1, 'carrion-kelp': 2 },
    INVISIBLE: { 'ghost-wreck': 1, 'storm-eel': 2, 'drowned-assassin': 2 },
    REFLECTION: { 'pearl-wreck': 1, 'pearl-dowager': 2 },
  }),
  ...cards('giant', 1, {
    SPECIAL: {
      'prison-hulk': 3,
      'fire-ship': 3,
      'sea-serpent': 3,
      'kelp-forest': 3,
      'colossal-squid': 3,
      'gate-crab': 3,
      'great-mine': 3,
      'raging-hulk': 3,
    },
  }),
  ...cards(OUTLAW, 1, {
    SPECIAL: {
      'old-snapper': 1,
      'one-claw': 1,
      'lady-lamprey': 2,
      'the-purser': 2,
      'the-exorcist': 3,
      'old-thunder': 3,
      'queen-of-spines': 4,
      'admiral-barnacle': 5,
      'walking-reef': 6,
    },
    FLY: { stormwing: 3, 'gallows-gull': 3 },
    TIMES: { 'mother-roe': 1 },
    ELEMENT: { 'the-bellringer': 2 },
    DOT: { 'red-gullet': 2, 'widow-wrack': 3, 'the-bombard': 4 },
    INVISIBLE: { inkmaster: 3, 'the-keelhauler': 4 },
    REFLECTION: { 'king-nacre': 4 },
  }),
  ...cards('pest', 1, { SPECIAL: { 'sand-flea': 0 } }),
  ...cards('drill', 1, {
    FLY: { 'gale-ray': 1, watcher: 2, 'keg-ray': 3 },
    TIMES: { 'brood-crab': 1, 'glass-hound': 2, 'brood-hulk': 3 },
    ELEMENT: { 'sting-urchin': 1, 'tide-cantor': 2, 'abyss-abbot': 3 },
    DOT: { 'bilge-crab': 1, lurehound: 2, 'blight-urchin': 3 },
    INVISIBLE: { 'shade-crab': 1, 'mist-hound': 2, 'drowned-stalker': 3 },
    REFLECTION: { 'pearl-crab': 1, 'floe-hound': 2, 'nacre-hulk': 3 },
  }),
  { id: 'drill-drones', kind: 'drill', faction: 'FLY', enemy: 'target-kite', count: 3, pay: 2, battles: 1 },
  { id: 'drill-casters', kind: 'drill', faction: 'FLY', enemy: 'chanting-eye', count: 2, pay: 2, battles: 2 },
];

const list = (weight: number, ...dearer: number[]): OutlawList => ({
  weight,
  pays: [1, 1, 1, 2, 2, ...dearer],
});

export const outlawLists: OutlawList[] = [
  list(14, 3, 4, 4),
  list(3, 3, 3, 3),
  list(2, 3, 3, 6),
  list(1, 3, 4, 5),
  list(1, 3, 4),
  list(1),
];
