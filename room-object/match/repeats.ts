// Intents that the match would accept and log, though they ask for what is already so.
import { digestOf } from '#sim/digest.ts';
import { sameTile } from '#sim/grid.ts';
import type { Intent, IntentOf } from '#sim/match/intents.ts';
import type { Loadouts } from '#sim/match/loadouts.ts';
import { isAlive, playerOf, type MatchState, type PlayerState } from '#sim/match/state.ts';

/** In whatever order the entries come. */
export const isSameOutfit = ({ loadout, ops }: Loadouts, sent: IntentOf<'room.loadout'>): boolean =>
  digestOf([loadout, ops]) === digestOf([sent.entries, sent.ops ?? {}]);

function staysPut({ board, hand }: PlayerState, { uid, to, dir }: IntentOf<'g.move'>): boolean {
  if (to.area === 'hand') return hand[to.idx]?.uid === uid;
  const piece = board.find((each) => each.uid === uid);
  return piece !== undefined && sameTile(piece, to) && piece.dir === (dir ?? to.dir ?? 'RIGHT');
}

/** False for one that the match would refuse, so that its sender is still told why. */
export function isRepeat(match: MatchState, playerId: string, intent: Intent): boolean {
  const { phase, vote, setup } = match;
  const player = playerOf(match, playerId);
  if (!isAlive(player)) return false;
  const isPreparing = phase === 'PREP' && !player.ready;
  switch (intent.t) {
    case 'g.autoplay':
      return player.autoplay === intent.on;
    case 'g.infoReady':
      return (
        phase === 'INFO_CHECK' && !vote && player.ready && (intent.setupRevision ?? 0) === setup.revision
      );
    case 'room.loadout':
      return phase === 'INFO_CHECK' && isSameOutfit(player.loadouts, intent);
    case 'g.bandFocus':
      return phase === 'BAND_DRAFT' && !player.strategyId && player.focusId === (intent.bandId ?? null);
    case 'g.ready':
      return isPreparing && !intent.ready;
    case 'g.challenge':
      return isPreparing && player.thisRound.challenges?.taken === intent.id;
    case 'g.move':
      return isPreparing && staysPut(player, intent);
    default:
      return false;
  }
}
