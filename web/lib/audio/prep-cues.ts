import type { PrivateView } from '#sim/match/index.ts';
import type { EffectName } from './effects.ts';

const COUNTDOWN_FROM = 10;
const LAST_SECONDS = 3;

const piecesOf = ({ board, hand, temp }: PrivateView) =>
  [...board, ...hand, ...temp].filter((piece) => piece !== null);
const owned = (view: PrivateView): number => piecesOf(view).filter(({ kind }) => kind !== 'token').length;
const worn = (view: PrivateView): number[] =>
  piecesOf(view).flatMap(({ items = [] }) => items.map(({ uid }) => uid));
const sold = ({ shop }: PrivateView): number => shop.slots.filter((slot) => slot?.sold).length;
const layout = ({ board, hand }: PrivateView): string =>
  JSON.stringify([
    board.map(({ uid, row, col, dir }) => [uid, row, col, dir]),
    hand.map((piece) => piece?.uid),
  ]);

/** The sound of what a player did between two views of one prep, and of a bond tier that it reached. */
export function prepCues(before: PrivateView, after: PrivateView): EffectName[] {
  const deed = deedOf(before, after);
  const tierRose = after.bonds.some(
    ({ bondId, active, tier }) =>
      active && tier > (before.bonds.find((bond) => bond.bondId === bondId)?.tier ?? 0),
  );
  return [...(deed ? [deed] : []), ...(tierRose ? (['bondTier'] as const) : [])];
}

/** The grandest first, since a merge is also a purchase and a move. */
function deedOf(before: PrivateView, after: PrivateView): EffectName | null {
  if (after.stats.merges > before.stats.merges) return 'merge';
  if (after.shop.level > before.shop.level) return 'levelUp';
  if (after.ready && !before.ready) return 'ready';
  if (after.stats.refreshes > before.stats.refreshes) return 'refresh';
  if (after.shop.frozen !== before.shop.frozen) return 'freeze';
  if (sold(after) > sold(before) || (before.shop.rewardOffer && owned(after) > owned(before))) return 'buy';
  if (worn(after).some((uid) => !worn(before).includes(uid))) return 'equip';
  if (after.funds > before.funds && layout(after) !== layout(before)) return 'sell';
  return layout(after) === layout(before) ? null : 'place';
}

export function countdownCue(secondsLeft: number | null): EffectName | null {
  if (!secondsLeft || secondsLeft > COUNTDOWN_FROM) return null;
  return secondsLeft > LAST_SECONDS ? 'countdown' : 'lastSeconds';
}
