import type { PublicPlayer, PublicView } from '#sim/match/index.ts';

export type WatchRefusal = 'early' | 'out' | 'unite';

/** Why nobody can look at that player now. The server has the last word. */
export function watchRefusal(match: PublicView, player: PublicPlayer): WatchRefusal | null {
  if (match.round === 0) return 'early';
  if (!player.alive) return 'out';
  return match.phase === 'UNITE' ? 'unite' : null;
}
