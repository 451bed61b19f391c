// What a team's bonds are worth, in the points of `team.ts`.
import { lookup, type BondDef } from '../content.ts';
import { tiersReached } from '../match/board/bonds.ts';
import { best, layersOf, ownedMembers, type BotView } from './bot-view.ts';
import { forcedBond, habitsOf } from './style.ts';
import { claimedBonds, teammatesOf } from './teammates.ts';

/** What an operator brings to a team's bonds. */
export interface Member {
  id: string;
  golden: boolean;
  bonds: readonly Standing[];
  /** The worth of the layers that its trait will add, if one of its bonds is active. */
  growth: number;
}

export interface BondJudge {
  /** Those of the bonds that are in play. */
  standingsIn(bondIds: readonly string[]): Standing[];
  worthOf(team: readonly Member[]): number;
}

const WORTH: Record<BondDef['kind'], { tier: number; progress: number; layer: number }> = {
  // `progress` is for each member on the way to a threshold, and `layer` for each layer and member.
  core: { tier: 16, progress: 5, layer: 0.1 },
  addon: { tier: 6, progress: 0.4, layer: 0.05 },
};
/** A core bond that a teammate leads will be short of stock. */
const CONTESTED_SHARE = 0.6;
const CLAIMED_SHARE = 0.2;
/** A bond that counts the hand pays in funds, and can do without a place on the board. */
const ECONOMY_SHARE = 0.3;
const FORCED_SHARE = 2.5;
/** From this round it favours the core bond in which it has come furthest. */
const COMMIT_ROUND = 4;
const PLANNED_SHARE = 1.8;
/** A novice notices the layers of its declared bond, and underrates them. */
const NOVICE_LAYER_SHARE = 0.25;

interface Standing {
  bond: BondDef;
  layers: number;
  share: number;
  /** Its layers count, and its members do before it is active. */
  isAim: boolean;
  // Copied from the bond, whose shape varies: a prep judges thousands of teams.
  isCore: boolean;
  isHarmony: boolean;
  countsElites: boolean;
  // Of the team that is being judged:
  count: number;
  tier: number;
  /** By count, as far as a team has needed. */
  ranks: { tier: number; worth: number }[];
}

export function bondJudge(botView: BotView): BondJudge {
  const standings = standingsOf(botView);
  const byId = new Map<string, Standing>();
  for (const standing of standings) byId.set(standing.bond.id, standing);
  return {
    standingsIn: (bondIds) => bondIds.map((id) => byId.get(id)).filter((standing) => standing !== undefined),
    worthOf: (team) => worthOfTeam(standings, team),
  };
}

function worthOfTeam(standings: readonly Standing[], team: readonly Member[]): number {
  let elites = 0;
  let hasHarmony = false;
  for (let index = 0; index < team.length; index++) {
    const { golden, bonds } = team[index] as Member;
    if (golden) elites++;
    if (hasEarlierTwin(team, index)) continue;
    for (const standing of bonds) {
      standing.count++;
      hasHarmony ||= standing.isHarmony;
    }
  }
  let worth = 0;
  for (const standing of standings) {
    const own = standing.countsElites ? elites : standing.count;
    const helped = hasHarmony && standing.isCore && !standing.countsElites && own > 0;
    const rank = rankAt(standing, helped ? own + 1 : own);
    standing.count = 0;
    standing.tier = rank.tier;
    worth += rank.worth;
  }
  for (const { bonds, growth } of team) if (growth > 0 && bonds.some(({ tier }) => tier > 0)) worth += growth;
  return worth;
}

function hasEarlierTwin(team: readonly Member[], index: number): boolean {
  const { id } = team[index] as Member;
  for (let other = 0; other < index; other++) if ((team[other] as Member).id === id) return true;
  return false;
}

function rankAt(standing: Standing, count: number): Standing['ranks'][number] {
  const { ranks, bond, isAim } = standing;
  for (let next = ranks.length; next <= count; next++) {
    const tier = tiersReached(bond, next);
    ranks.push({ tier, worth: (isAim ? next > 0 : tier > 0) ? worthOf(standing, next, tier) : 0 });
  }
  return ranks[count] as Standing['ranks'][number];
}

function worthOf({ bond, layers, share }: Standing, count: number, tier: number): number {
  const worth = WORTH[bond.kind];
  const progress = tier < bond.tiers.length && bond.counting !== 'alone' ? (count - 1) * worth.progress : 0;
  return (
    share *
    (tier * (bond.kind === 'core' ? tier : 1) * worth.tier +
      progress +
      (tier > 0 ? layers * count * worth.layer : 0))
  );
}

function standingsOf(botView: BotView): Standing[] {
  const { match, ruleset, content } = botView;
  const { looksAhead } = habitsOf(botView);
  const contested = contestedBonds(botView);
  const claimed = claimedBonds(botView);
  // In a team even the novice keeps to the bond that it has declared.
  const commits = (looksAhead || ruleset.market !== null) && match.round >= COMMIT_ROUND;
  const planned = commits ? leadingBond(botView) : null;
  const isAim = ({ id }: BondDef): boolean => looksAhead || id === planned;
  const forced = forcedBond(botView);
  const shareOf = ({ id, counting }: BondDef): number => {
    if (id === forced) return FORCED_SHARE;
    if (id === planned && !forced) return PLANNED_SHARE;
    if (claimed.includes(id)) return CLAIMED_SHARE;
    return contested.includes(id) ? CONTESTED_SHARE : counting === 'hand' ? ECONOMY_SHARE : 1;
  };
  return [...content.bonds.values()]
    .filter((bond) => !ruleset.offBonds.includes(bond.id))
    .map((bond) => ({
      bond,
      layers:
        bond.hidesLayers || !isAim(bond)
          ? 0
          : layersOf(botView, bond.id) * (looksAhead ? 1 : NOVICE_LAYER_SHARE),
      share: shareOf(bond),
      isAim: isAim(bond),
      isCore: bond.kind === 'core',
      isHarmony: bond.harmony === true,
      countsElites: bond.counting === 'elites',
      count: 0,
      tier: 0,
      ranks: [],
    }));
}

/** The core bond in which it has come furthest, of those that no teammate leads or has claimed. */
export function leadingBond(botView: BotView): string | null {
  const contested = [...contestedBonds(botView), ...claimedBonds(botView)];
  // Counted on the board, the choice would change with the team that it chooses, and could do so for ever.
  const cores = [...ownedMembers(botView)].filter(
    ([id]) =>
      botView.content.bonds.get(id)?.kind === 'core' &&
      !contested.includes(id) &&
      !botView.ruleset.offBonds.includes(id),
  );
  return best(cores, ([id, members]) => members + layersOf(botView, id) / 10)?.option[0] ?? null;
}

/** A teammate leads the core bond in which they count most, unless the bot has put more layers into it. */
export function contestedBonds(botView: BotView): string[] {
  const { content } = botView;
  return teammatesOf(botView).flatMap(({ bonds }) => {
    const cores = bonds.filter(
      ({ bondId, count }) => count > 1 && lookup(content.bonds, bondId).kind === 'core',
    );
    const led = best(cores, ({ count, layers }) => count + layers / 10)?.option;
    return led && led.layers >= layersOf(botView, led.bondId) ? led.bondId : [];
  });
}
