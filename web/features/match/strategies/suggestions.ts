// Which strategies suit a match, judged only by what its briefing shows.
import { lookup, type Content, type Faction, type StrategyDef } from '#sim/content.ts';
import type { PublicView } from '#sim/match/index.ts';
import { nameOf, text, type Text, type TextParam } from '#sim/text.ts';

export interface Suggestion {
  id: string;
  why: Text;
}

type Setup = Pick<PublicView, 'bossId' | 'factions' | 'disabledBonds'>;

/** A strategy, and the key of the reason for which it helps. */
type Answer = readonly [id: string, reason: string];

const MOST_SUGGESTED = 3;

const SWITCHES_DAMAGE: Answer = ['find-the-seam', 'resists'];
const HITS_FLYERS: Answer = ['lens-grinder', 'flyers'];
const HITS_CROWDS: Answer = ['lens-grinder', 'crowds'];
const HEALS: Answer = ['hospital-ship', 'healer'];

/** By what the leader asks for, the best first. */
const AGAINST_LEADER: Partial<Record<string, Answer[]>> = {
  physical: [SWITCHES_DAMAGE],
  arts: [SWITCHES_DAMAGE],
  antiAir: [HITS_FLYERS],
  area: [HITS_CROWDS],
  control: [['ice-toll', 'control']],
  blockers: [
    ['three-bells', 'blockers'],
    ['short-watches', 'blockers'],
  ],
  healing: [HEALS],
};

const AGAINST_FACTION: Partial<Record<Faction, Answer[]>> = {
  FLY: [HITS_FLYERS],
  TIMES: [HITS_CROWDS],
  DOT: [HEALS],
  REFLECTION: [SWITCHES_DAMAGE],
};

const because = (id: string, reason: string, params?: Record<string, TextParam>): Suggestion => ({
  id,
  why: text(`ui.strategies.why.${reason}`, params),
});

const against = (enemy: Text, answers: Answer[] = []): Suggestion[] =>
  answers.map(([id, reason]) => because(id, reason, { enemy }));

/**
 * Up to three of `choices`: the safest, then one against the leader, one against the special enemies, and those of
 * bonds that are in play. None is built on a banned bond.
 */
export function suggestStrategies(
  choices: readonly StrategyDef[],
  { bossId, factions, disabledBonds }: Setup,
  { leaders }: Content,
): Suggestion[] {
  const playable = choices.filter(({ bond }) => !bond || !disabledBonds.includes(bond));
  const mostLp = Math.max(...choices.map(({ lp }) => lp));
  // Each list gives its first that can be had.
  const lists: Suggestion[][] = [
    playable.filter(({ lp }) => lp === mostLp).map(({ id }) => because(id, 'safest')),
    against(nameOf('enemy', bossId), AGAINST_LEADER[lookup(leaders, bossId).asks]),
    factions.flatMap((faction) => against(nameOf('faction', faction), AGAINST_FACTION[faction])),
    ...playable.map(({ id, bond }) => (bond ? [because(id, 'bond', { bond: nameOf('bond', bond) })] : [])),
  ];
  const open = new Set(playable.map(({ id }) => id));
  const suggestions: Suggestion[] = [];
  for (const list of lists) {
    const found = list.find(({ id }) => open.has(id));
    if (!found) continue;
    open.delete(found.id);
    suggestions.push(found);
  }
  return suggestions.slice(0, MOST_SUGGESTED);
}
