// Counting a player's bonds. Pure, so the bot and the site can ask what another board would give.
import { bondsWith, lookup, type BondDef, type Content } from '../../content.ts';
import type { Ruleset } from '../../ruleset/index.ts';
import { fielded, isOperator, piecesIn, wornBy } from './holdings.ts';
import type { Piece } from '../state.ts';
import type { PublicBond } from '../views/view-types.ts';

export interface Roster {
  board: readonly Piece[];
  hand: readonly (Piece | null)[];
  layers: Readonly<Record<string, number>>;
}

export function tiersReached(bond: BondDef, count: number): number {
  let reached = 0;
  for (const tier of bond.tiers)
    if (bond.counting === 'alone' ? count === tier.count : count >= tier.count) reached++;
  return reached;
}

export const bondsOfOperator = (content: Content, operatorId: string): readonly string[] =>
  lookup(content.operators, operatorId).bonds;

export const bondsOfPiece = (content: Content, operator: Piece): readonly string[] =>
  bondsWith(content, operator.id, wornBy(operator));

/** Every bond that has a member or a layer, in list order. */
export function countBonds(
  roster: Roster,
  content: Content,
  { offBonds }: Pick<Ruleset, 'offBonds'>,
): PublicBond[] {
  const deployed = fielded(roster);
  const members = new Map<string, Piece[]>();
  const enlist = (piece: Piece, bondId: string): void => {
    const others = members.get(bondId);
    if (others) others.push(piece);
    else members.set(bondId, [piece]);
  };
  for (const piece of deployed) for (const bondId of bondsOfPiece(content, piece)) enlist(piece, bondId);
  for (const piece of piecesIn(roster.hand).filter(isOperator)) {
    for (const bondId of bondsOfPiece(content, piece))
      if (content.bonds.get(bondId)?.counting === 'hand') enlist(piece, bondId);
  }
  const tallies: { bond: BondDef; count: number }[] = [];
  for (const bond of content.bonds.values()) {
    const count =
      bond.counting === 'elites'
        ? deployed.filter(({ golden }) => golden).length
        : countMembers(bond, members.get(bond.id));
    if (count > 0 || roster.layers[bond.id]) tallies.push({ bond, count });
  }
  const tierOf = (bond: BondDef, count: number): number =>
    offBonds.includes(bond.id) ? 0 : tiersReached(bond, count);
  const harmonyIsActive = tallies.some(({ bond, count }) => bond.harmony && tierOf(bond, count) > 0);

  return tallies.map(({ bond, count: own }) => {
    const helped = harmonyIsActive && bond.kind === 'core' && own > 0 && !offBonds.includes(bond.id);
    const count = helped ? own + 1 : own;
    const tier = tierOf(bond, count);
    const layers = roster.layers[bond.id] ?? 0;
    const state = { bondId: bond.id, count, active: tier > 0, tier, layers };
    return helped ? { ...state, harmony: 1 } : state;
  });
}

function countMembers(bond: BondDef, members: readonly Piece[] = []): number {
  if (members.length < 2) return members.length;
  const distinct = new Set(members.map(({ id }) => id)).size;
  const countsForms = bond.counting === 'forms' && bond.tiers.some(({ count }) => distinct >= count);
  return countsForms ? new Set(members.map(({ id, golden }) => `${id}:${golden}`)).size : distinct;
}

export function activeLayers(bonds: readonly PublicBond[]): number {
  return bonds.reduce((total, { active, layers }) => total + (active ? layers : 0), 0);
}
