import type { PieceView } from '#sim/match/index.ts';
import { commit, type Controls, type Table } from './controls.ts';
import { pieceByUid } from './pieces.ts';

export function selectedPiece({ focus }: Controls, { view }: Table): PieceView | null {
  return focus?.what === 'piece' ? pieceByUid(view, focus.uid) : null;
}

export const saleIsArmed = ({ focus }: Controls): boolean => focus?.what === 'piece' && 'armed' in focus;

/** The first call arms, and the second sells the operator or destroys the item. Any other selection disarms. */
export function sellSelected(controls: Controls, table: Table): void {
  const piece = selectedPiece(controls, table);
  if (!piece || piece.kind === 'token') return;
  const { uid, kind } = piece;
  if (saleIsArmed(controls)) commit(controls, table, { t: kind === 'chess' ? 'g.sell' : 'g.destroy', uid });
  else controls.focus = { what: 'piece', uid, armed: true };
}

/** To the free slot that a new piece would take. */
export function retreatSelected(controls: Controls, table: Table): void {
  const piece = selectedPiece(controls, table);
  if (!piece || !table.view.board.some(({ uid }) => uid === piece.uid)) return;
  const { hand } = table.view;
  // In a full hand, a summon joins its stack, and an operator takes the slot of its own summons.
  const kin = hand.findIndex((held) => held?.ownerUid === (piece.ownerUid ?? piece.uid));
  const idx = hand.includes(null) ? hand.lastIndexOf(null) : kin;
  if (idx < 0) table.explain('HAND_FULL');
  else commit(controls, table, { t: 'g.move', uid: piece.uid, to: { area: 'hand', idx } });
}
