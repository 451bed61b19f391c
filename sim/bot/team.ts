// How good a team is, and which operators make the best one. Worth is in points: a tier I operator has about 10.
import { bondsWith, formOf, type OperatorDef } from '../content.ts';
import type { Effect } from '../effects/effect.ts';
import type { Piece } from '../match/state.ts';
import { bondJudge, type BondJudge, type Member } from './bond-worth.ts';
import { best, ownedOperators, recordOf, type BotView, type LayoutView } from './bot-view.ts';
import { habitsOf } from './style.ts';
import type { Threat } from './threat.ts';

export type Recruit = Pick<Piece, 'id' | 'golden' | 'items'>;

export interface Judge {
  /** Of a team that has at most the deploy cap's number. */
  worthOf(team: readonly Recruit[]): number;
  /** The best team of the operators that the bot owns. */
  lineup: Piece[];
}

interface Profile extends Member {
  power: number;
  holdsLane: boolean;
  heals: boolean;
}

/** Damage per second of a middling operator. */
export const USUAL_DPS = 250;
/** The share of a battle in which an operator has a target grows with the tiles that it covers. */
const LEAST_UPTIME = 0.35;
const UPTIME_PER_TILE = 0.06;
/** By how many a team has, from none. More than these add nothing. */
const BLOCKER_WORTH = [0, 12, 19, 20];
const HEALER_WORTH = [0, 9, 4, -20, -40];
/** A smaller team needs every member to deal damage. */
const SMALL_TEAM = { size: 4, healerWorth: [0, -7, -20] };
/** Of a trait that adds layers, for each round still to come. */
const GROWTH_WORTH = 1.3;

export const heals = ({ branch }: OperatorDef): boolean => branch.attack?.type === 'heal';

export function blocks({ branch, normal }: OperatorDef): boolean {
  return branch.position === 'melee' && normal.stats.block > 0;
}

/** The damage per second of its plain attack, over a whole wave. */
export function damageOf(operator: OperatorDef, elite: boolean, { def, res, air }: Threat): number {
  const { attack, attackTime, range } = operator.branch;
  if (!attack || attack.type === 'heal') return 0;
  const atk = (formOf(operator, elite).stats.atk * attack.atkPct) / 100;
  const hit = attack.type === 'physical' ? Math.max(atk - def, atk * 0.05) : atk * (1 - res / 100);
  const crowd = attack.targets !== 1 || attack.splash || attack.chain ? 1.6 : 1;
  const uptime = Math.min(1, LEAST_UPTIME + UPTIME_PER_TILE * range.length);
  return ((hit * attack.hits * crowd * uptime) / attackTime) * (attack.antiAir ? 1 : 1 - air);
}

export function judgeAgainst(botView: BotView, threat: Threat): Judge {
  const bonds = bondJudge(botView);
  const profiles = new Map<Recruit, Profile>();
  const profileOf = (recruit: Recruit): Profile => {
    let profile = profiles.get(recruit);
    if (!profile) profiles.set(recruit, (profile = profileFor(botView, recruit, threat, bonds)));
    return profile;
  };
  const worthOf = (team: readonly Recruit[]): number => {
    const members = team.map(profileOf);
    let power = 0;
    let blockers = 0;
    let healers = 0;
    for (const member of members) {
      power += member.power;
      if (member.holdsLane) blockers++;
      if (member.heals) healers++;
    }
    const healerWorth = team.length < SMALL_TEAM.size ? SMALL_TEAM.healerWorth : HEALER_WORTH;
    return (
      power +
      capped(BLOCKER_WORTH, blockers) * (1 - threat.air) +
      capped(healerWorth, healers) +
      bonds.worthOf(members)
    );
  };
  return { worthOf, lineup: bestLineup(ownedOperators(botView), botView.own.deployCap, worthOf) };
}

export const capped = (worths: readonly number[], count: number): number =>
  worths[Math.min(count, worths.length - 1)] ?? 0;

function profileFor(botView: BotView, recruit: Recruit, threat: Threat, bonds: BondJudge): Profile {
  const { match, content } = botView;
  const { id, golden, items = [] } = recruit;
  const operator = recordOf(botView, recruit);
  const grows = formOf(operator, golden).trait.some((effect) => effect.gainsLayers && !isGainTrait(effect));
  return {
    id,
    golden,
    bonds: bonds.standingsIn(bondsWith(content, id, items)),
    growth:
      grows && habitsOf(botView).looksAhead
        ? GROWTH_WORTH * (golden ? 2 : 1) * Math.max(0, match.lastRound - match.round)
        : 0,
    power: powerOf(botView, recruit, threat),
    holdsLane: blocks(operator) && operator.normal.stats.block > 1,
    heals: heals(operator),
  };
}

export const isGainTrait = (effect: Effect): boolean => effect.phase === 'prep' && !!effect.on?.gained;

/** What the best team would gain from one more operator; below 0 if it would stay on the bench. */
export function gainFrom({ own }: BotView, { worthOf, lineup }: Judge, recruit: Recruit): number {
  const teams =
    lineup.length < own.deployCap
      ? [[...lineup, recruit]]
      : lineup.map((_, index) => (lineup as Recruit[]).with(index, recruit));
  return Math.max(...teams.map(worthOf)) - worthOf(lineup);
}

/** Its worth alone. Its rank stands for the skills and talents that it does not read. */
export function powerOf(botView: BotView, recruit: Recruit, threat: Threat): number {
  const operator = recordOf(botView, recruit);
  const rank =
    (8 + 2 * operator.tier) * (recruit.golden ? 1.5 : 1) * (1 + 0.12 * (recruit.items?.length ?? 0));
  const supports = !operator.branch.attack || heals(operator);
  const output = supports ? 0.5 : Math.min(3, damageOf(operator, recruit.golden, threat) / USUAL_DPS);
  return rank * (0.45 + 0.55 * output);
}

export function bestLineup(
  operators: readonly Piece[],
  size: number,
  worthOf: Judge['worthOf'],
  start: readonly Piece[] = [],
): Piece[] {
  let lineup = [...start];
  const benched = (): Piece[] => operators.filter((operator) => !lineup.includes(operator));
  while (lineup.length < size) {
    const next = best(benched(), (operator) => worthOf([...lineup, operator]));
    if (!next) break;
    lineup.push(next.option);
  }
  // The first picks could not know which bonds the later ones would complete.
  for (const operator of benched()) {
    const swap = best(
      lineup.map((_, index) => lineup.with(index, operator)),
      worthOf,
    );
    if (swap && swap.score > worthOf(lineup)) lineup = swap.option;
  }
  return lineup;
}

export function sturdinessOf(botView: LayoutView, piece: Recruit): number {
  const { hp, def, block } = recordOf(botView, piece)[piece.golden ? 'elite' : 'normal'].stats;
  return (hp + 5 * def) * (2 + block);
}
