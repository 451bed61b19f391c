import type { RouteSpec, SpawnTag } from '../../battle/spec.ts';
import type { Catalog, Faction } from '../../content.ts';
import type { Difficulty } from '../../ruleset/index.ts';

/** The enemies that fill a round's template. All three fly if the faction is FLY, and walk otherwise. */
export interface WaveEntry {
  id: string;
  faction: Faction;
  /** Rounds 1-7, or 8 and later. */
  half: 'early' | 'late';
  weight: number;
  /** Drawn only under a ruleset with `hardWaves`. */
  hard?: boolean;
  normal: string;
  elite: string;
  special: string;
}

/** An entry's normal, elite or special enemy; with F, in a round of flyers. */
export type WaveSlot = 'N' | 'E' | 'S' | 'NF' | 'EF' | 'SF';

/** Times are game seconds. */
interface Timing {
  count: number;
  start: number;
  interval: number;
  route: RouteSpec;
}

/** A slot spawns as many enemies as its budget buys, over `count * interval`. A fixed enemy spawns as written. */
export type WaveAction = Timing & ({ slot: WaveSlot } | { enemy: string; tag?: SpawnTag });

export interface WaveTemplate {
  id: string;
  actions: readonly WaveAction[];
}

/** The kind of board that does best against a leader. */
export type Ask =
  | 'physical'
  | 'arts'
  | 'antiAir'
  | 'area'
  | 'control'
  | 'blockers'
  | 'healing'
  | 'fastHits'
  | 'heavyHits'
  | 'elements';

export interface LeaderDef {
  /** Its enemy id. */
  id: string;
  /** It is met only in the Hidden Core. */
  hidden?: boolean;
  weight: number;
  asks: Ask;
  /** The enemy that it sends in a champion round, which asks the same. A hidden leader has none. */
  champion?: string;
  /** HP against one player. */
  pool: Record<Difficulty, number>;
  /** HP for each of several players, whose merged LP buys a longer overtime; `pool` if absent. */
  teamPool?: Record<Difficulty, number>;
  /** For a field of one player, and of two. */
  solo: WaveTemplate;
  pair: WaveTemplate;
}

export interface WaveContent {
  leaders: Catalog<LeaderDef>;
  waveEntries: Catalog<WaveEntry>;
  /** Round 1 first, up to the last round before a leader. */
  waveTemplates: readonly WaveTemplate[];
}
