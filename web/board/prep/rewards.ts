// What a player has just gained, found by comparing their pieces with the last ones shown.
import { content } from '#data/index.ts';
import type { PieceView } from '#sim/match/index.ts';
import type { Pieces } from '../types.ts';

export type Reward =
  | { what: 'merge'; uid: number }
  | { what: 'level'; level: number }
  | { what: 'tier' | 'layers'; bondId: string; amount: number; uids: number[] };

const owned = ({ board, hand, temp }: Pieces): PieceView[] =>
  [...board, ...hand, ...temp].filter((piece) => piece !== null);

export function rewardsBetween(before: Pieces, after: Pieces): Reward[] {
  const elites = new Set(owned(before).flatMap(({ uid, golden }) => (golden ? uid : [])));
  // An item that comes off a sold operator was merged long ago.
  for (const { items = [] } of owned(before)) for (const { uid } of items) elites.add(uid);
  const rewards = owned(after)
    .filter(({ uid, golden, kind }) => golden && kind !== 'token' && !elites.has(uid))
    .map(({ uid }): Reward => ({ what: 'merge', uid }));

  if (before.level && after.level && after.level > before.level)
    rewards.push({ what: 'level', level: after.level });

  for (const { bondId, active, tier, layers } of before.bonds ? (after.bonds ?? []) : []) {
    const old = before.bonds?.find((bond) => bond.bondId === bondId);
    const uids = after.board
      .filter(({ id }) => content.operators.get(id)?.bonds.includes(bondId))
      .map(({ uid }) => uid);
    if (active && tier > (old?.active ? old.tier : 0))
      rewards.push({ what: 'tier', bondId, amount: tier, uids });
    const gained = layers - (old?.layers ?? 0);
    if (gained > 0) rewards.push({ what: 'layers', bondId, amount: gained, uids });
  }
  return rewards;
}
