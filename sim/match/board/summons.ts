// The summons that deployed operators bring: a stack of each in the hand, and single copies on the board.
import type { Content, Placeable } from '../../content.ts';
import type { Placement, Tile } from '../../grid.ts';
import { allowsSummon } from '../../loadout.ts';
import { footingOn, type Ground } from './ground.ts';
import { allPieces, deploy, freeSlots, piecesIn, refillHand, remove, stow } from './holdings.ts';
import { loadoutOfPiece } from './kits.ts';
import type { Deployed, Holdings, Piece } from '../state.ts';

/** A summon's uid follows from its owner's, so the site's preview of a move names it as the server will. */
const UIDS = { first: 1_000_000, perOwner: 64 };

export const summonsOf = <P extends Piece>(pieces: readonly P[], owner: Pick<Piece, 'uid'>): P[] =>
  pieces.filter(({ ownerUid }) => ownerUid === owner.uid);

export function ownerOf({ board }: Pick<Holdings, 'board'>, summon: Piece): Deployed {
  const owner = board.find(({ uid }) => uid === summon.ownerUid);
  if (!owner) throw new Error(`The owner of summon ${summon.uid} is not deployed`);
  return owner;
}

export function placeableOf(content: Content, owner: Piece, summonId: string): Placeable | undefined {
  return loadoutOfPiece(content, owner).placeables.find(({ summon }) => summon.id === summonId);
}

/** Whatever stands on the tile now. */
export function summonFits(ground: Ground, owner: Piece & Placement, summonId: string, tile: Tile): boolean {
  const placeable = placeableOf(ground.content, owner, summonId);
  const { range } = loadoutOfPiece(ground.content, owner);
  return placeable !== undefined && allowsSummon(placeable, footingOn(ground, tile), tile, owner, range);
}

/** The owner's placed summons that may not stay where they are, if it stands as given. */
export function straySummons(holdings: Holdings, owner: Deployed, ground: Ground): Deployed[] {
  return summonsOf(holdings.board, owner).filter((summon) => !summonFits(ground, owner, summon.id, summon));
}

export function stackOf(
  { hand, temp }: Holdings,
  { id, ownerUid }: Pick<Piece, 'id' | 'ownerUid'>,
): Piece | undefined {
  return piecesIn([...hand, ...temp]).find((piece) => piece.ownerUid === ownerUid && piece.id === id);
}

/** Whether each of one owner's placed summons has a stack or a free slot to return to. */
export function canReturn(holdings: Holdings, summons: readonly Piece[]): boolean {
  const newStacks = new Set(summons.filter((summon) => !stackOf(holdings, summon)).map(({ id }) => id));
  return newStacks.size <= freeSlots(holdings);
}

/** Takes one copy off a stack. The last copy keeps the stack's uid. */
export function takeCopy(holdings: Holdings, stack: Piece): Piece {
  const { count = 1, ...copy } = stack;
  if (count === 1) {
    remove(holdings, stack.uid);
    return copy;
  }
  stack.count = count - 1;
  return { ...copy, uid: freeUid(holdings, ownerOf(holdings, stack)) };
}

/** Puts a new copy on the board, and leaves in the stack what the limit has room for. The caller refills the hand. */
export function placeCopy(
  holdings: Holdings,
  owner: Piece,
  { summon, limit }: Placeable,
  at: Placement,
): void {
  deploy(holdings, newSummon(holdings, owner, summon.id), at);
  const stack = stackOf(holdings, { id: summon.id, ownerUid: owner.uid });
  const count = limit - placedCount(holdings, owner, summon.id);
  if (stack && count > 0) stack.count = count;
  else if (stack) remove(holdings, stack.uid);
}

/** Removes them from the hand and the board alike. The caller refills the hand. */
export function dismissSummons(holdings: Holdings, owner: Piece): void {
  for (const { uid } of summonsOf(allPieces(holdings), owner)) remove(holdings, uid);
}

/** Takes the strays off the board, and has each stack hold all that is not placed. With no room, a stack waits for the next round. */
export function restackSummons(holdings: Holdings, owner: Deployed, ground: Ground): void {
  for (const { uid } of straySummons(holdings, owner, ground)) remove(holdings, uid);
  for (const { uid, id } of summonsOf(allPieces(holdings), owner)) {
    if (!placeableOf(ground.content, owner, id)) remove(holdings, uid);
  }
  refillHand(holdings);
  for (const { summon, limit } of loadoutOfPiece(ground.content, owner).placeables) {
    const count = limit - placedCount(holdings, owner, summon.id);
    const stack = stackOf(holdings, { id: summon.id, ownerUid: owner.uid });
    if (count <= 0) continue;
    if (stack) stack.count = count;
    else stow(holdings, { ...newSummon(holdings, owner, summon.id), count });
  }
}

const placedCount = ({ board }: Holdings, owner: Piece, summonId: string): number =>
  summonsOf(board, owner).filter(({ id }) => id === summonId).length;

function newSummon(holdings: Holdings, owner: Piece, id: string): Piece {
  const uid = freeUid(holdings, owner);
  return { uid, kind: 'token', golden: false, tier: owner.tier, id, ownerUid: owner.uid };
}

function freeUid(holdings: Holdings, owner: Piece): number {
  const taken = new Set(allPieces(holdings).map(({ uid }) => uid));
  let uid = UIDS.first + owner.uid * UIDS.perOwner;
  while (taken.has(uid)) uid++;
  return uid;
}
