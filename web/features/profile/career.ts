// All that the profile shows is worked out from the match history, which holds each match once.
import type { Content } from '#sim/content.ts';
import { earnsTrophies, STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { unlockedDepth } from '#web/features/statistics/depths.ts';
import { featsOf, isOnCustomStage } from '#web/features/statistics/feats.ts';
import type { MatchRecord } from '#web/features/statistics/record.ts';

export interface Career {
  /** Those that were not made easier. */
  matches: MatchRecord[];
  wins: MatchRecord[];
  trophies: number;
  /** The deepest that was won, and null before a win on Abyss. */
  depth: number | null;
  /** For each leader beaten, the core bonds that were active in such a win. */
  beaten: Map<string, Set<string>>;
}

/** By the rule for trophies. A daily challenge names its stage and leader, but no player chose them. */
const isFair = (record: MatchRecord): boolean =>
  record.daily !== undefined || (earnsTrophies(record.house ?? STANDARD_HOUSE) && !isOnCustomStage(record));

export function careerOf(content: Content, records: readonly MatchRecord[]): Career {
  const matches = records.filter(isFair);
  const feats = matches.flatMap((record) => featsOf(record) ?? []);
  const beaten = new Map<string, Set<string>>();
  for (const { leaders, bonds } of feats) {
    const core = bonds.filter((id) => content.bonds.get(id)?.kind === 'core');
    for (const id of leaders.filter((each) => content.leaders.has(each))) {
      beaten.set(id, new Set([...(beaten.get(id) ?? []), ...core]));
    }
  }
  const unlocked = unlockedDepth(matches, 'ABYSS');
  return {
    matches,
    wins: matches.filter(({ outcome }) => outcome === 'victory'),
    trophies: feats.reduce((total, { trophies }) => total + trophies, 0),
    depth: unlocked > 0 ? unlocked - 1 : null,
    beaten,
  };
}

/** The lit cells of the grid of leaders and core bonds. */
export const pairsBeaten = ({ beaten }: Career): number =>
  [...beaten.values()].reduce((total, bonds) => total + bonds.size, 0);
