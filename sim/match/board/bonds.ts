// Counting a player's bonds. Pure, so the bot and the site can ask what another board would give.
import { bondsWith, lookup, type BondDef, type Content } from '../../content.ts';
import { remembered } from '../../remembered.ts';
import type { Ruleset } from '../../ruleset/index.ts';
import { fielded, isOperator, wornBy } from './holdings.ts';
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

/** The bonds in list order, in one shape and with their places by id. Every intent counts them several times. */
const listingOf = remembered((bonds: Content['bonds']) => {
  const list = [...bonds.values()].map((bond) => ({ bond, id: bond.id, counting: bond.counting }));
  return { list, places: new Map(list.map(({ id }, place) => [id, place])) };
});

/** Every bond that has a member or a layer, in list order. */
export function countBonds(
  roster: Roster,
  content: Content,
  { offBonds }: Pick<Ruleset, 'offBonds'>,
): PublicBond[] {
  const { list, places } = listingOf(content.bonds);
  const members = list.map((): Piece[] | undefined => undefined);
  const enlist = (piece: Piece, isDeployed: boolean): void => {
    for (const bondId of bondsOfPiece(content, piece)) {
      const place = places.get(bondId);
      if (place !== undefined && (isDeployed || list[place]?.counting === 'hand'))
        (members[place] ??= []).push(piece);
    }
  };
  let elites = 0;
  for (const piece of fielded(roster)) {
    enlist(piece, true);
    if (piece.golden) elites++;
  }
  for (const piece of roster.hand) if (piece && isOperator(piece)) enlist(piece, false);
  const tallies: { bond: BondDef; count: number }[] = [];
  list.forEach(({ bond, id, counting }, place) => {
    const count = counting === 'elites' ? elites : countMembers(bond, members[place]);
    if (count > 0 || roster.layers[id]) tallies.push({ bond, count });
  });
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

function countMembers(bond: BondDef, members: readonly Piece[] | undefined): number {
  if (!members) return 0;
  if (members.length < 2) return members.length;
  let distinct = 0;
  for (const member of members) if (members.find(({ id }) => id === member.id) === member) distinct++;
  const countsForms = bond.counting === 'forms' && bond.tiers.some(({ count }) => distinct >= count);
  return countsForms ? new Set(members.map(({ id, golden }) => `${id}:${golden}`)).size : distinct;
}

export function activeLayers(bonds: readonly PublicBond[]): number {
  return bonds.reduce((total, { active, layers }) => total + (active ? layers : 0), 0);
}
