// What an operator's piece takes into battle.
import type { PlayerSpec, UnitSpec } from '../../battle/spec.ts';
import { formOf, lookup, type Content, type Tier } from '../../content.ts';
import { byDeployOrder } from '../../grid.ts';
import { loadoutOf, MAX_CULTIVATION, NO_MODULE, type Loadout, type LoadoutChoice } from '../../loadout.ts';
import { isOperator, wornBy } from './holdings.ts';
import { kitFor, tierFor, type Loadouts } from '../loadouts.ts';
import type { Card, Deployed, Holdings, Piece, PlayerContext } from '../state.ts';

type Operator = Pick<Piece, 'id' | 'golden' | 'kit'> & Partial<Pick<Piece, 'tier'>>;

/** The operator that a piece or a card looks, places and fights as. */
export const bodyIdOf = ({ id, kit }: Pick<Piece, 'id' | 'kit'>): string => kit?.standIn ?? id;

/** What a card becomes in this player's hands. Loadouts lock before the first card is dealt. */
export const tierAndKit = ({ content, player }: PlayerContext, card: Card): Pick<Piece, 'tier' | 'kit'> =>
  tierAndKitFor(content, player.loadouts, card);

export function tierAndKitFor(
  content: Content,
  loadouts: Loadouts,
  { kind, id }: Card,
): Pick<Piece, 'tier' | 'kit'> {
  if (kind === 'item') return { tier: lookup(content.items, id).tier };
  const operator = lookup(content.operators, id);
  return { tier: tierFor(loadouts, operator), ...kitFor(loadouts, operator) };
}

/** Its kit, with the defaults filled in. */
export function choiceOf(
  content: Pick<Content, 'operators'>,
  { id, golden, tier, kit = {} }: Operator,
): LoadoutChoice {
  if (kit.standIn) return { id, golden, skillIndex: 0, standIn: true };
  const operator = lookup(content.operators, id);
  const { skillIndex = 0, potential, cultivation = MAX_CULTIVATION } = kit;
  const moduleId = golden ? (kit.moduleId ?? formOf(operator, true).modules?.[0]?.id) : undefined;
  return {
    ...{ id, golden, skillIndex },
    ...(moduleId && moduleId !== NO_MODULE && { moduleId }),
    ...(potential && { potential }),
    ...(operator.source !== 'prototype' && { cultivation }),
    ...(tier && tier !== operator.tier && { tier: tier as Tier }),
  };
}

export const loadoutOfPiece = (content: Pick<Content, 'operators'>, operator: Operator): Loadout =>
  loadoutOf(content, choiceOf(content, operator));

/** A board as a battle's spec has it. */
export function lineupSpec(
  content: Pick<Content, 'operators'>,
  { board }: Pick<Holdings, 'board'>,
): Pick<PlayerSpec, 'units' | 'summons'> {
  const ordered = board.toSorted(byDeployOrder);
  const units = ordered.filter(isOperator).map((operator) => unitSpecOf(content, operator));
  const summons = ordered.flatMap(({ uid, id, ownerUid, row, col, dir }) =>
    ownerUid === undefined ? [] : { uid, id, ownerUid, row, col, dir },
  );
  return summons.length > 0 ? { units, summons } : { units };
}

function unitSpecOf(content: Pick<Content, 'operators'>, operator: Deployed): UnitSpec {
  const { uid, row, col, dir } = operator;
  const items = wornBy(operator).map(({ id, golden }) => ({ id, golden }));
  return { uid, ...choiceOf(content, operator), row, col, dir, items };
}
