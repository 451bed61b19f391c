import { watchBar, type PublicPlayer, type PublicView } from '#sim/match/index.ts';
import { playerIn } from './shown.ts';

export type WatchRefusal = 'early' | 'out' | 'ownBattle' | 'otherPair' | 'unite';

/** Why the viewer cannot look at that player now. The server has the last word. */
export function watchRefusal(match: PublicView, viewerId: string, player: PublicPlayer): WatchRefusal | null {
  if (match.round === 0) return 'early';
  if (!player.alive) return 'out';
  if (match.phase === 'UNITE') return 'unite';
  const viewer = playerIn(match, viewerId);
  const field = match.fields.find(({ fieldId }) => viewer?.alive && fieldId === viewer.fieldId);
  return field && (match.phase === 'COMBAT' || match.bossHp) ? watchBar(field, player.playerId) : null;
}
