// The briefing's vote on drawing another setup.
import { isCustomStage } from '../../custom-stage.ts';
import type { IntentOf, Outcome } from '../intents.ts';
import { drawSetup } from '../flow/setup.ts';
import { living, type Game, type MatchState, type PlayerContext } from '../state.ts';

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
  else match.vote = null;
  rerollIfAgreed(ctx);
  return 'OK';
}

export function cancelReroll(ctx: PlayerContext, { voteId }: IntentOf<'room.cancelReroll'>): Outcome {
  return castVote(ctx, { t: 'g.rerollVote', voteId, agree: false });
}

/** A human's connection dropped. True if that changed the match, by ending a vote. */
export function noteDisconnect(match: MatchState, playerId: string): boolean {
  if (!match.vote?.voters.includes(playerId)) return false;
  match.vote = null;
  match.log.push({ t: 'disconnect', playerId });
  return true;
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
