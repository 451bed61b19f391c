// How good a team is, and which operators make the best one. Worth is in points: a tier I operator has about 10.
import { formOf, lookup, type BondDef, type OperatorDef } from '../content.ts';
import { isOff } from '../match/bonds.ts';

import type { Piece } from '../match/state.ts';
import { best, ownedOperators, recordOf, total, type Outlook } from './outlook.ts';
import type { Threat } from './threat.ts';

export type Recruit = Pick<Piece, 'id' | 'golden' | 'items'>;

export interface Judge {
  /** Of a team that has at most the deploy cap's number. */
  worthOf(team: readonly Recruit[]): number;
  /** The best team of the operators that the bot owns. */
  lineup: Piece[];
}

/** Damage per second of a middling operator. */
const USUAL_DPS = 250;
/** The share of a battle in which an operator has a target grows with the tiles that it covers. */
const LEAST_UPTIME = 0.35;
const UPTIME_PER_TILE = 0.06;
/** By how many a team has, from none. More than these add nothing. */
const BLOCKER_WORTH = [0, 12, 19, 20];
const HEALER_WORTH = [0, 9, 4, -20, -40];
/** A smaller team needs every member to deal damage. */
const SMALL_TEAM = { size: 4, healerWorth: [0, -7, -20] };
/** Of each threshold that a bond has reached. */
const TIER_WORTH: Record<BondDef['kind'], number> = { core: 14, addon: 5 };
const LAYER_WORTH = 0.12;
/** Of each member on the way to a threshold. */
const PROGRESS_WORTH: Record<BondDef['kind'], number> = { core: 1.2, addon: 0.4 };
/** A core bond that a teammate leads will be short of stock. */
const CONTESTED_SHARE = 0.6;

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

export function judgeAgainst(outlook: Outlook, threat: Threat): Judge {
  const bondWorth = bondJudge(outlook);
  const worthOf = (team: readonly Recruit[]): number => {
    const records = team.map((recruit) => recordOf(outlook, recruit));
    const capped = (worths: readonly number[], count: number): number =>
      worths[Math.min(count, worths.length - 1)] ?? 0;
    const blockers = records.filter((record) => blocks(record) && record.normal.stats.block > 1).length;
    return (
      total(team, (recruit) => powerOf(outlook, recruit, threat)) +
      capped(BLOCKER_WORTH, blockers) * (1 - threat.air) +
      capped(
        team.length < SMALL_TEAM.size ? SMALL_TEAM.healerWorth : HEALER_WORTH,
        records.filter(heals).length,
      ) +
      bondWorth(new Set(records))
    );
  };
  return { worthOf, lineup: bestLineup(ownedOperators(outlook), outlook.own.deployCap, worthOf) };
}

/** What the best team would gain from one more operator; below 0 if it would stay on the bench. */
export function gainFrom({ own }: Outlook, { worthOf, lineup }: Judge, recruit: Recruit): number {
  const teams =
    lineup.length < own.deployCap
      ? [[...lineup, recruit]]
      : lineup.map((_, index) => (lineup as Recruit[]).with(index, recruit));
  return Math.max(...teams.map(worthOf)) - worthOf(lineup);
}

/** Its worth alone. Higher tiers have much the same stats, and are stronger through skills and talents. */
export function powerOf(outlook: Outlook, recruit: Recruit, threat: Threat): number {
  const operator = recordOf(outlook, recruit);
  const rank =
    (8 + 2 * operator.tier) * (recruit.golden ? 1.3 : 1) * (1 + 0.12 * (recruit.items?.length ?? 0));
  const supports = !operator.branch.attack || heals(operator);
  const output = supports ? 0.5 : Math.min(2, damageOf(operator, recruit.golden, threat) / USUAL_DPS);
  return rank * (0.45 + 0.55 * output);
}

function bestLineup(operators: readonly Piece[], size: number, worthOf: Judge['worthOf']): Piece[] {
  let lineup: Piece[] = [];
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

function bondJudge({ match, own, content }: Outlook): (team: ReadonlySet<OperatorDef>) => number {
  const layers = new Map(own.bonds.map((bond) => [bond.bondId, bond.layers]));
  // A teammate leads the core bond in which they count most, unless the bot has put more layers into it.
  const contested = new Set(
    match.players
      .filter(({ playerId, alive }) => alive && playerId !== own.playerId)
      .flatMap(({ bonds }) => {
        const cores = bonds.filter(
          ({ bondId, count }) => count > 1 && lookup(content.bonds, bondId).kind === 'core',
        );
        const led = best(cores, ({ count, layers: theirs }) => count + theirs * LAYER_WORTH)?.option;
        return led && led.layers >= (layers.get(led.bondId) ?? 0) ? led.bondId : [];
      }),
  );
  return (team) => {
    const counts = new Map<string, number>();
    for (const { bonds } of team) {
      for (const bondId of bonds) counts.set(bondId, (counts.get(bondId) ?? 0) + 1);
    }
    return total([...counts], ([bondId, count]) => {
      const bond = lookup(content.bonds, bondId);
      if (isOff(bond, match.difficulty)) return 0;
      const tier = bond.tiers.filter((threshold) => count >= threshold.count).length;
      const progress = tier < bond.tiers.length ? (count - 1) * PROGRESS_WORTH[bond.kind] : 0;
      const worth =
        tier * TIER_WORTH[bond.kind] + progress + (tier > 0 ? (layers.get(bondId) ?? 0) * LAYER_WORTH : 0);
      return contested.has(bondId) ? worth * CONTESTED_SHARE : worth;
    });
  };
}
