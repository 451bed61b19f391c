// The briefing's vote on drawing another setup.
import { isCustomStage } from '../../custom-stage.ts';
import { text } from '../../text.ts';
import type { IntentOf, Outcome } from '../intents.ts';
import { drawSetup } from '../flow/setup.ts';
import {
  living,
  playerOf,
  type Game,
  type MatchState,
  type PlayerContext,
  type PlayerState,
} from '../state.ts';

export function proposeReroll(ctx: PlayerContext, { setupRevision }: IntentOf<'room.rerollSetup'>): Outcome {
  const { match, player } = ctx;
  if (match.phase !== 'INFO_CHECK' || match.vote) return 'WRONG_PHASE';
  if (setupRevision !== match.setup.revision) return 'BAD_TARGET';
  const voters = living(match).flatMap(({ playerId, isBot }) => (isBot ? [] : playerId));
  match.vote = { id: ++match.lastVoteId, proposerId: player.playerId, voters, agreed: [player.playerId] };
  rerollIfAgreed(ctx);
  return 'OK';
}

export function castVote(ctx: PlayerContext, { voteId, agree }: IntentOf<'g.rerollVote'>): Outcome {
  const { match, player } = ctx;
  if (match.phase !== 'INFO_CHECK') return 'WRONG_PHASE';
  if (match.vote?.id !== voteId || !match.vote.voters.includes(player.playerId)) return 'BAD_TARGET';
  if (agree && match.vote.agreed.includes(player.playerId)) return 'ALREADY';
  if (agree) match.vote.agreed.push(player.playerId);
  else dropVote(match, player, player.playerId === match.vote.proposerId ? 'withdrawn' : 'declined');
  rerollIfAgreed(ctx);
  return 'OK';
}

export function cancelReroll(ctx: PlayerContext, { voteId }: IntentOf<'room.cancelReroll'>): Outcome {
  return castVote(ctx, { t: 'g.rerollVote', voteId, agree: false });
}

/** A human's connection dropped. True if that changed the match, by ending a vote. */
export function noteDisconnect(match: MatchState, playerId: string): boolean {
  if (!match.vote?.voters.includes(playerId)) return false;
  dropVote(match, playerOf(match, playerId), 'offline');
  match.log.push({ t: 'disconnect', playerId });
  return true;
}

/** Ends an open vote with no reroll, and tells the other voters who ended it, and how. */
export function dropVote(
  match: MatchState,
  by: PlayerState,
  how: 'declined' | 'withdrawn' | 'offline' | 'left' | 'seated',
): void {
  const message = text(`ui.vote.ended.${how}`, { name: by.name });
  for (const playerId of match.vote?.voters ?? []) {
    if (playerId !== by.playerId) match.notices.push({ t: 'm.toast', playerId, kind: 'info', text: message });
  }
  match.vote = null;
}

function rerollIfAgreed({ match, content }: Game): void {
  const { vote } = match;
  if (!vote?.voters.every((playerId) => vote.agreed.includes(playerId))) return;
  match.vote = null;
  const { stageId, revision } = match.setup;
  match.setup = drawSetup({ ...match, ...(isCustomStage(stageId) && { stageId }) }, revision + 1, content);
  for (const player of match.players) player.ready = player.isBot;
  match.step++;
}
