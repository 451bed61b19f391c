// How strong the expert expects a team to be: its members' damage, times what bonds, layers and items add.
import { clamp } from '../../battle/units/stats.ts';
import { bondsWith, type BondDef } from '../../content.ts';
import { tiersReached } from '../../match/board/bonds.ts';
import type { Ask } from '../../match/rounds/wave-defs.ts';
import type { Piece } from '../../match/state.ts';
import { best, layersOf, leaderIdOf, ownedOperators, recordOf, total, type BotView } from '../bot-view.ts';
import { forcedBond } from '../style.ts';
import {
  bestLineup,
  blocks,
  capped,
  damageOf,
  heals,
  sturdinessOf,
  type Judge,
  type Recruit,
} from '../team.ts';
import { nextThreat, usualThreat, type Threat } from '../threat.ts';
import { planBond } from './plan.ts';
import { ANY_BOND, ratingOf, type BondRating, type Gain, type Yield } from './ratings.ts';

export interface ExpertJudge extends Judge {
  /** With `extra`, as if these layers had been gained. */
  worthOf(team: readonly Recruit[], extra?: Yield['layers']): number;
  /** Its damage before bonds. */
  powerOf(recruit: Recruit): number;
  bondId: string | null;
}

/** `match` is what to buy for, `round` what to field, and `battle` counts nothing but the next battle. */
export type Outlook = 'match' | 'round' | 'battle';

interface Standing {
  bond: BondDef;
  rating: BondRating;
  layers: number;
  /** How much of its next tier's gain it is credited with on the way there. */
  hope: number;
  // Copied from the bond, whose shape varies: a decision judges hundreds of teams.
  id: string;
  kind: BondDef['kind'];
  countsElites: boolean;
  isHarmony: boolean;
  /** By count, as far as a team has needed. */
  ranks: Rank[];
  // Of the team that is being judged:
  count: number;
  growth: number;
  members: number;
  others: number;
  isActive: boolean;
}

/** What a count of members reaches, and how far it is credited with the next tier. */
interface Rank {
  tier: number;
  toNext: number;
  now: BondRating['tiers'][number];
  next: BondRating['tiers'][number];
}

interface Profile {
  id: string;
  golden: boolean;
  bonds: Standing[];
  hasItem: boolean;
  damage: number;
  support: number;
  scaling: number;
  growth: { standing: Standing; layers: number }[];
  sturdiness: number;
  healing: number;
}

/** The share of the rounds still to come for which a trait is expected to stay on the board. */
const STAY = 0.7;
const HOPE = { plan: 1, core: 0.1, addon: 0.3 };
/** By how many a team has, from none. */
const BLOCKER_FACTOR = [0.55, 0.88, 1];
const HEALER_FACTOR = [0.78, 1];
/** A smaller team needs every member to deal damage. */
const SMALL_TEAM = 4;
const USUAL = { sturdiness: 25_000, healing: 200, threat: { def: 250, res: 20, air: 0 } };
/** What a usual blocker, a usual healer and a fund a round add. */
const WORTH = { sturdiness: 0.08, healing: 0.05, fund: 0.006 };
/** For each member of the bond that it builds. It keeps a passing stronger piece from breaking up the plan. */
const LOYALTY = { chosen: 0.04, forced: 0.2 };
const FULL_BOND = 6;
/** A leader that asks for blockers or healing makes them worth this many times more. */
const ASKED = 3;
const MERGED_ITEM = 1.55;
const ELITE_SUPPORT = 1.4;
const UNRATED_GAIN: Gain = [0.25, 0.8];
const NO_GAIN: Gain = [0, 0];

export function expertJudge(botView: BotView, outlook: Outlook): ExpertJudge {
  const { match, own, content } = botView;
  const roundsLeft = outlook === 'battle' ? 0 : Math.max(0, match.lastRound - match.round);
  const bondId = planBond(botView);
  const standings = standingsOf(botView, bondId, outlook === 'match' ? Math.min(1, roundsLeft / 4) : 0);
  const planned = standings.get(bondId ?? '');
  const threat = outlook === 'match' ? usualThreat(botView) : nextThreat(botView);
  const progress = Math.min(1, match.round / match.lastRound);
  const leaderShare = progress === 1 ? 1 : outlook === 'match' ? 0.3 + 0.5 * progress : 0;
  const profiles = new Map<Recruit, Profile>();
  const profileOf = (recruit: Recruit): Profile => {
    let profile = profiles.get(recruit);
    if (profile) return profile;
    profile = profileFor(botView, recruit, { threat, leaderShare, roundsLeft, standings, planned });
    profiles.set(recruit, profile);
    return profile;
  };
  const loyaltyWorth = forcedBond(botView)
    ? LOYALTY.forced
    : outlook === 'match' && roundsLeft > 0
      ? LOYALTY.chosen
      : 0;
  const asks =
    outlook === 'match' || progress === 1 ? content.leaders.get(leaderIdOf(botView))?.asks : undefined;
  const ofElites = [...standings.values()].filter(({ bond }) => bond.counting === 'elites');
  const worthOf = (team: readonly Recruit[], extra?: Yield['layers']): number => {
    const members = team.map(profileOf);
    const present = tally(members, ofElites);
    for (const standing of present)
      rate(
        standing,
        extra ? (extra[standing.id] ?? 0) + (standing === planned ? (extra[ANY_BOND] ?? 0) : 0) : 0,
      );
    const loyalty =
      planned && present.includes(planned) ? 1 + loyaltyWorth * Math.min(planned.count, FULL_BOND) : 1;
    return strengthOf(members, present, threat, asks) * loyalty;
  };

  const owned = ownedOperators(botView);
  const powerOf = (recruit: Recruit): number => profileOf(recruit).damage;
  // Picked one by one, a team may never reach a far threshold.
  const core = owned
    .filter((piece) => planned && profileOf(piece).bonds.includes(planned))
    .toSorted((a, b) => powerOf(b) - powerOf(a))
    .filter((piece, index, all) => all.findIndex(({ id }) => id === piece.id) === index)
    .slice(0, Math.min(own.deployCap, planned?.bond.tiers[1]?.count ?? 0));
  const starts: Piece[][] = core.length > 2 && owned.length > own.deployCap ? [[], core] : [[]];
  const lineups = starts.map((start) => bestLineup(owned, own.deployCap, worthOf, start));
  return { worthOf, powerOf, bondId, lineup: best(lineups, worthOf)?.option ?? [] };
}

function standingsOf(botView: BotView, planId: string | null, hope: number): Map<string, Standing> {
  const { content, ruleset, ratings } = botView;
  const standings = new Map<string, Standing>();
  for (const bond of content.bonds.values()) {
    if (ruleset.offBonds.includes(bond.id)) continue;
    standings.set(bond.id, {
      bond,
      rating: ratings?.bonds[bond.id] ?? {
        tiers: bond.tiers.map(() => ({ members: UNRATED_GAIN, others: NO_GAIN })),
        bare: 1,
      },
      layers: layersOf(botView, bond.id),
      hope: hope * HOPE[bond.id === planId ? 'plan' : bond.kind],
      id: bond.id,
      kind: bond.kind,
      countsElites: bond.counting === 'elites',
      isHarmony: bond.harmony === true,
      ranks: [],
      count: 0,
      growth: 0,
      members: 0,
      others: 0,
      isActive: false,
    });
  }
  return standings;
}

interface Setting {
  threat: Threat;
  leaderShare: number;
  roundsLeft: number;
  standings: ReadonlyMap<string, Standing>;
  planned: Standing | undefined;
}

function profileFor(botView: BotView, recruit: Recruit, setting: Setting): Profile {
  const { content, ratings } = botView;
  const { threat, leaderShare, roundsLeft, standings, planned } = setting;
  const { id, golden, items = [] } = recruit;
  const operator = recordOf(botView, recruit);
  const rating = ratingOf(ratings, operator);
  const armour =
    (1 + damageOf(operator, golden, { def: threat.def, res: threat.res, air: 0 })) /
    (1 + damageOf(operator, golden, USUAL.threat));
  const onWave = ((1 - threat.air) * rating.ground + threat.air * rating.air) * Math.sqrt(armour);
  const onLeader = rating.leaders[leaderIdOf(botView)] ?? rating.ground;
  const fromItems = (key: 'damage' | 'guard'): number =>
    total(items, (item) => (ratings?.items[item.id]?.[key] ?? 0.15) * (item.golden ? MERGED_ITEM : 1));
  const { layers = {}, funds = 0 } = rating.perRound[golden ? 1 : 0];
  const growth: Profile['growth'] = [];
  for (const [bondId, perRound] of Object.entries(layers)) {
    const standing = bondId === ANY_BOND ? planned : standings.get(bondId);
    if (standing) growth.push({ standing, layers: perRound * roundsLeft * STAY });
  }
  const holdsLane = blocks(operator) && operator.normal.stats.block > 1;
  return {
    id,
    golden,
    bonds: bondsWith(content, id, items)
      .map((bondId) => standings.get(bondId))
      .filter((standing) => standing !== undefined),
    hasItem: items.length > 0,
    damage:
      (onWave + leaderShare * (onLeader - onWave)) * (golden ? rating.elite : 1) * (1 + fromItems('damage')),
    support:
      rating.support * (golden ? ELITE_SUPPORT : 1) +
      (holdsLane ? fromItems('guard') : 0) +
      WORTH.fund * funds * roundsLeft,
    scaling: rating.scaling,
    growth,
    sturdiness: holdsLane ? sturdinessOf(botView, recruit) / USUAL.sturdiness : 0,
    healing: heals(operator)
      ? operator[golden ? 'elite' : 'normal'].stats.atk / operator.branch.attackTime / USUAL.healing
      : 0,
  };
}

/** Counts the team's members and growth into its bonds, and returns those that it has. */
function tally(team: readonly Profile[], ofElites: readonly Standing[]): Standing[] {
  const present = [...ofElites];
  const elites = team.filter(({ golden }) => golden).length;
  for (const standing of ofElites) standing.count = elites;
  team.forEach(({ id, bonds }, index) => {
    if (team.findIndex((other) => other.id === id) < index) return;
    for (const standing of bonds) {
      if (present.includes(standing)) standing.count++;
      else {
        standing.count = 1;
        standing.growth = 0;
        present.push(standing);
      }
    }
  });
  if (present.some(({ isHarmony }) => isHarmony))
    for (const standing of present) if (standing.kind === 'core') standing.count++;
  for (const { growth } of team) for (const { standing, layers } of growth) standing.growth += layers;
  return present;
}

/** Works out what the bond adds for its members and for the others. */
function rate(standing: Standing, extra: number): void {
  const { tier, toNext, now, next } = (standing.ranks[standing.count] ??= rankOf(standing));
  const hundreds = (standing.layers + extra + standing.growth * (tier > 0 ? 1 : toNext)) / 100;
  standing.members = gainBetween(now.members, next.members, toNext, hundreds);
  standing.others = gainBetween(now.others, next.others, toNext, hundreds);
  standing.isActive = tier > 0;
}

function gainBetween(now: Gain, next: Gain, toNext: number, hundreds: number): number {
  const gain = now[0] + now[1] * hundreds;
  return gain + toNext * (next[0] + next[1] * hundreds - gain);
}

function rankOf({ bond, rating, count, hope }: Standing): Rank {
  const tier = tiersReached(bond, count);
  const from = bond.tiers[tier - 1]?.count ?? 0;
  const to = bond.tiers[tier]?.count ?? 0;
  const toNext = to > count && bond.counting !== 'alone' ? (hope * (count - from)) / (to - from) : 0;
  const now = rating.tiers[tier - 1] ?? { members: NO_GAIN, others: NO_GAIN };
  return { tier, toNext, now, next: rating.tiers[tier] ?? now };
}

function strengthOf(
  team: readonly Profile[],
  present: readonly Standing[],
  { air }: Threat,
  asks: Ask | undefined,
): number {
  let damage = 0.2;
  let support = 0;
  let blockers = 0;
  let healers = 0;
  let sturdiness = 0;
  let healing = 0;
  for (const member of team) {
    let product = 1;
    let sum = 1;
    for (const standing of present) {
      const { countsElites, isActive, layers, growth, rating } = standing;
      const belongs = countsElites ? member.golden : member.bonds.includes(standing);
      const own = standing.members * (member.hasItem ? 1 : rating.bare);
      const scaled = belongs && member.scaling > 0 && isActive;
      const gain =
        (belongs ? own : standing.others) + (scaled ? (member.scaling * (layers + growth)) / 100 : 0);
      product *= 1 + gain;
      sum += gain;
    }
    // Some bonuses multiply each other, and some only add up.
    damage += (member.damage * (product + sum)) / 2;
    support += member.support;
    if (member.sturdiness > 0) blockers++;
    if (member.healing > 0) healers++;
    sturdiness = Math.max(sturdiness, member.sturdiness);
    healing += member.healing;
  }
  const blocking =
    capped(BLOCKER_FACTOR, blockers) *
    (1 + WORTH.sturdiness * sturdiness * (asks === 'blockers' ? ASKED : 1));
  const care =
    team.length < SMALL_TEAM
      ? capped(HEALER_FACTOR, 0)
      : capped(HEALER_FACTOR, healers) *
        (1 + WORTH.healing * Math.sqrt(healing) * (asks === 'healing' ? ASKED : 1));
  return damage * (1 + support / (1 + support)) * (blocking + clamp(air, 0, 1) * (1 - blocking)) * care;
}
