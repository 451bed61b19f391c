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
  bonds: readonly string[];
  /** The worth of the layers that its trait will add, if one of its bonds is active. */
  growth: number;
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
  count: number;
  tier: number;
}

export function bondJudge(botView: BotView): (team: readonly Member[]) => number {
  const standings = standingsOf(botView);
  const byId = new Map(standings.map((standing) => [standing.bond.id, standing]));
  return (team) => {
    for (const standing of standings) standing.count = 0;
    let elites = 0;
    let hasHarmony = false;
    team.forEach(({ id, golden, bonds }, index) => {
      if (golden) elites++;
      if (team.findIndex((other) => other.id === id) < index) return;
      for (const bondId of bonds) {
        const standing = byId.get(bondId);
        if (standing) standing.count++;
        hasHarmony ||= standing?.bond.harmony === true;
      }
    });
    let worth = 0;
    for (const standing of standings) {
      const { bond } = standing;
      if (bond.counting === 'elites') standing.count = elites;
      else if (hasHarmony && bond.kind === 'core' && standing.count > 0) standing.count++;
      standing.tier = tiersReached(bond, standing.count);
      if (standing.isAim ? standing.count > 0 : standing.tier > 0) worth += worthOf(standing);
    }
    for (const { bonds, growth } of team) {
      if (growth > 0 && bonds.some((bondId) => byId.get(bondId)?.tier)) worth += growth;
    }
    return worth;
  };
}

function worthOf({ bond, layers, share, count, tier }: Standing): number {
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
  const shareOf = ({ id, counting }: BondDef): number => {
    if (id === forcedBond(botView)) return FORCED_SHARE;
    if (id === planned && !forcedBond(botView)) return PLANNED_SHARE;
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
      count: 0,
      tier: 0,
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
