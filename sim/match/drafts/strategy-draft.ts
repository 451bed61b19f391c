// The briefing and the strategy draft.
import { lookup } from '../../content.ts';
import type { IntentOf, Outcome } from '../intents.ts';
import { shuffled, streamOf } from '../random.ts';
import {
  isAlive,
  living,
  playerOf,
  type Game,
  type MatchState,
  type PlayerState,
  type PlayerContext,
} from '../state.ts';

export function confirmBriefing(
  { match, player }: PlayerContext,
  { setupRevision = 0 }: IntentOf<'g.infoReady'>,
): Outcome {
  if (match.phase !== 'INFO_CHECK' || match.vote) return 'WRONG_PHASE';
  if (setupRevision !== match.setup.revision) return 'BAD_TARGET';
  player.ready = true;
  return 'OK';
}

/** A fresh order for a draft, as player ids. */
export function drawOrder(match: MatchState): string[] {
  const order = shuffled(streamOf(match, 'drafts'), living(match));
  if (match.aiPicksLast) order.sort((a, b) => Number(a.isBot) - Number(b.isBot));
  return order.map(({ playerId }) => playerId);
}

export const pickerOf = (match: MatchState): PlayerState | undefined => yetToPick(match)[0];

export function pickStrategy(ctx: PlayerContext, { bandId }: IntentOf<'g.band'>): Outcome {
  const { match, player } = ctx;
  if (match.phase !== 'BAND_DRAFT') return 'WRONG_PHASE';
  if (player.strategyId) return 'ALREADY';
  if (pickerOf(match) !== player) return 'NOT_YOUR_TURN';
  if (!freeStrategies(ctx).includes(bandId)) return 'BAD_TARGET';
  assign(ctx, player, bandId);
  return 'OK';
}

export function skipTurn({ match, player }: PlayerContext): Outcome {
  if (match.phase !== 'BAND_DRAFT' || !match.ruleset.limits.canSkipDraftTurn) return 'WRONG_PHASE';
  if (player.strategyId || player.skipped) return 'ALREADY';
  const [picker, ...waiting] = yetToPick(match);
  if (picker !== player) return 'NOT_YOUR_TURN';
  const lastHuman = match.aiPicksLast ? waiting.findLast(({ isBot }) => !isBot) : undefined;
  const ahead = lastHuman ?? waiting.at(-1);
  if (!ahead) return 'BAD_TARGET';

  const order = match.draftOrder.filter((playerId) => playerId !== player.playerId);
  match.draftOrder = order.toSpliced(order.indexOf(ahead.playerId) + 1, 0, player.playerId);
  player.skipped = true;
  match.step++;
  return 'OK';
}

export function focusStrategy(
  { match, content, player }: PlayerContext,
  { bandId = null }: IntentOf<'g.bandFocus'>,
): Outcome {
  if (match.phase !== 'BAND_DRAFT') return 'WRONG_PHASE';
  if (player.strategyId) return 'ALREADY';
  if (bandId !== null && !content.strategies.has(bandId)) return 'BAD_TARGET';
  player.focusId = bandId;
  return 'OK';
}

export function timeOutPick(game: Game): void {
  const picker = pickerOf(game.match);
  const free = freeStrategies(game);
  const strategyId = free.find((id) => id === picker?.focusId) ?? free[0];
  if (!picker || !strategyId) throw new Error('The draft has no picker, or no strategy left');
  assign(game, picker, strategyId);
}

function yetToPick(match: MatchState): PlayerState[] {
  return match.draftOrder
    .map((playerId) => playerOf(match, playerId))
    .filter((player) => isAlive(player) && !player.strategyId);
}

/** In list order, so the default strategy comes first. */
function freeStrategies({ match, content }: Game): string[] {
  return [...content.strategies.keys()].filter((id) =>
    match.players.every(({ strategyId }) => strategyId !== id),
  );
}

function assign({ match, content }: Game, player: PlayerState, strategyId: string): void {
  player.strategyId = strategyId;
  player.lp = lookup(content.strategies, strategyId).lp;
  match.step++;
}
