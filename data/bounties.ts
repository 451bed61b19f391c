import type { Faction } from '#sim/content.ts';
import type { BountyDef, BountyKind, ChampionList } from '#sim/match/choice-types.ts';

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
    SPECIAL: { ironback: 1, 'drowned-hand': 2, 'conch-hulk': 3 },
    FLY: { 'gale-ray': 1, watcher: 2 },
    TIMES: { 'glass-hound': 1, 'brood-hulk': 3 },
    ELEMENT: { 'sting-urchin': 1, 'tide-cantor': 2 },
    DOT: { 'bilge-crab': 1, lurehound: 2 },
    INVISIBLE: { 'mist-hound': 1, 'drowned-stalker': 3 },
    REFLECTION: { 'pearl-crab': 1, 'floe-hound': 2, 'nacre-hulk': 3 },
  }),
  ...cards('hunt', 1, {
    SPECIAL: { 'conch-hulk': 1, 'reef-hulk': 2 },
    FLY: { watcher: 1, 'keg-ray': 2 },
    TIMES: { 'brood-hulk': 2 },
    ELEMENT: { 'tide-cantor': 1, 'abyss-abbot': 2 },
    DOT: { 'blight-urchin': 2 },
    INVISIBLE: { 'drowned-stalker': 2 },
    REFLECTION: { 'floe-hound': 1, 'nacre-hulk': 2 },
  }),
  ...cards('giant', 1, { SPECIAL: { 'walking-reef': 3 } }),
  ...cards('champion', 1, {
    SPECIAL: { 'old-snapper': 1 },
    FLY: { stormwing: 3 },
    TIMES: { 'mother-roe': 1 },
    ELEMENT: { 'the-bellringer': 2 },
    DOT: { 'red-gullet': 2 },
    INVISIBLE: { 'the-keelhauler': 4 },
    REFLECTION: { 'king-nacre': 5 },
  }),
  ...cards('pest', 1, { SPECIAL: { 'sand-grub': 0 } }),
  ...cards('drill', 1, {
    FLY: { 'gale-ray': 1, watcher: 2, 'keg-ray': 3 },
    TIMES: { 'brood-crab': 1, 'glass-hound': 2, 'brood-hulk': 3 },
    ELEMENT: { 'sting-urchin': 1, 'tide-cantor': 2, 'abyss-abbot': 3 },
    DOT: { 'bilge-crab': 1, lurehound: 2, 'blight-urchin': 3 },
    INVISIBLE: { 'shade-crab': 1, 'mist-hound': 2, 'drowned-stalker': 3 },
    REFLECTION: { 'pearl-crab': 1, 'floe-hound': 2, 'nacre-hulk': 3 },
  }),
  { id: 'drill-drones', kind: 'drill', faction: 'FLY', enemy: 'drift-eye', count: 3, pay: 2, battles: 1 },
  { id: 'drill-casters', kind: 'drill', faction: 'FLY', enemy: 'gale-ray', count: 2, pay: 2, battles: 2 },
];

const list = (weight: number, ...dearer: number[]): ChampionList => ({
  weight,
  pays: [1, 1, 1, 2, 2, ...dearer],
});

export const championLists: ChampionList[] = [
  list(14, 3, 4, 4),
  list(3, 3, 3, 3),
  list(2, 3, 3, 6),
  list(1, 3, 4, 5),
  list(1, 3, 4),
  list(1),
];
