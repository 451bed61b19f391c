// Counting a player's bonds. Pure, so the bot and the site can ask what another board would give.
import { bondsWith, lookup, type BondDef, type Content, type Difficulty } from '../content.ts';
import { fielded, isOperator, piecesIn, wornBy } from './holdings.ts';
import type { Piece } from './state.ts';
import type { PublicBond } from './view-types.ts';

export interface Roster {
  board: readonly Piece[];
  hand: readonly (Piece | null)[];
  layers: Readonly<Record<string, number>>;
}

export const isOff = (bond: BondDef, difficulty: Difficulty): boolean =>
  bond.offIn?.includes(difficulty) ?? false;

export const bondsOfOperator = (content: Content, operatorId: string): readonly string[] =>
  lookup(content.operators, operatorId).bonds;

export const bondsOfPiece = (content: Content, operator: Piece): readonly string[] =>
  bondsWith(content, operator.id, wornBy(operator));

/** Every bond that has a member or a layer, in list order. */
export function countBonds(roster: Roster, content: Content, difficulty: Difficulty): PublicBond[] {
  const withBonds = (piece: Piece): { piece: Piece; bonds: readonly string[] } => ({
    piece,
    bonds: bondsOfPiece(content, piece),
  });
  const deployed = fielded(roster).map(withBonds);
  const owned = [...deployed, ...piecesIn(roster.hand).filter(isOperator).map(withBonds)];
  const tallies = [...content.bonds.values()].map((bond) => {
    if (bond.counting === 'elites')
      return { bond, count: deployed.filter(({ piece }) => piece.golden).length };
    const members = (bond.counting === 'hand' ? owned : deployed)
      .filter(({ bonds }) => bonds.includes(bond.id))
      .map(({ piece }) => piece);
    return { bond, count: countMembers(bond, members) };
  });
  const tierOf = (bond: BondDef, count: number): number =>
    isOff(bond, difficulty)
      ? 0
      : bond.tiers.filter((tier) => (bond.counting === 'alone' ? count === tier.count : count >= tier.count))
          .length;
  const harmonyIsActive = tallies.some(({ bond, count }) => bond.harmony && tierOf(bond, count) > 0);

  return tallies.flatMap(({ bond, count: members }): PublicBond[] => {
    const layers = roster.layers[bond.id] ?? 0;
    if (members === 0 && layers === 0) return [];
    const helped = harmonyIsActive && bond.kind === 'core' && members > 0 && !isOff(bond, difficulty);
    const count = helped ? members + 1 : members;
    const tier = tierOf(bond, count);
    return [{ bondId: bond.id, count, active: tier > 0, tier, layers, ...(helped && { harmony: 1 }) }];
  });
}

function countMembers(bond: BondDef, members: readonly Piece[]): number {
  const distinct = new Set(members.map(({ id }) => id)).size;
  const countsForms = bond.counting === 'forms' && bond.tiers.some(({ count }) => distinct >= count);
  return countsForms ? new Set(members.map(({ id, golden }) => `${id}:${golden}`)).size : distinct;
}

export function activeLayers(bonds: readonly PublicBond[]): number {
  return bonds.reduce((total, { active, layers }) => total + (active ? layers : 0), 0);
}
