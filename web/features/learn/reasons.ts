// Why a rule on a card does nothing. What fails at one moment, such as a gift, gets a toast from the match.
import { MAX_LAYERS } from '#sim/battle/index.ts';
import type { BondDef, Content } from '#sim/content.ts';
import { bondsOfPiece, fielded, locate, type BondView, type PieceView } from '#sim/match/index.ts';
import { text, type Text } from '#sim/text.ts';
import type { Shown } from '#web/lib/input/controls.ts';

export interface BondStanding {
  /** Absent outside a match. */
  state?: BondView;
  struck: boolean;
  memberIds: readonly string[];
  bannedOperators: readonly string[];
}

export function bondReasons(
  bond: BondDef,
  { state, struck, memberIds, bannedOperators }: BondStanding,
): Text[] {
  if (state?.off) return [text('ui.bond.off')];
  const reasons: Text[] = [];
  if (struck) {
    const banned = memberIds.filter((id) => bannedOperators.includes(id)).length;
    reasons.push(text('learn.reason.struck', { banned, members: memberIds.length }));
  }
  if (state && !state.active) {
    const count = Math.min(...state.thresholds) - state.count;
    reasons.push(count > 0 ? text('learn.reason.tooFew', { count }) : text('learn.reason.tooMany'));
    if (!bond.hidesLayers) reasons.push(text('learn.reason.layersIdle'));
  }
  if (state?.layers === MAX_LAYERS) reasons.push(text('learn.reason.layersFull', { most: MAX_LAYERS }));
  return reasons;
}

/** None for a card in the shop, which nobody owns. */
export function operatorReasons(content: Content, owner: Shown, piece: PieceView): Text[] {
  const area = locate(owner, piece.uid)?.area;
  if (!area) return [];
  if (area === 'temp') return [text('learn.reason.inOverflow')];
  if (area === 'hand') {
    const full = fielded(owner).length >= owner.deployCap;
    return [full ? text('learn.reason.boardFull', { cap: owner.deployCap }) : text('learn.reason.inHand')];
  }
  const bondIds = bondsOfPiece(content, piece);
  const hasTwin = fielded(owner).some(
    ({ uid, id, golden }) => uid !== piece.uid && id === piece.id && !golden && !piece.golden,
  );
  const hasActiveBond = owner.bonds.some(({ bondId, active }) => active && bondIds.includes(bondId));
  return [
    ...(hasTwin ? [text('learn.reason.twin')] : []),
    ...(hasActiveBond ? [] : [text('learn.reason.noActiveBond')]),
  ];
}
