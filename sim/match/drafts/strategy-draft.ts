// The briefing and the strategy draft.
import { lookup, type StrategyDef } from '../../content.ts';
import { fitsRuleset } from '../../effects/prep/fit.ts';
import { prepEffects } from '../hooks.ts';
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

/** If all pick at once. No strategy is offered twice, so no two players can take the same. */
export function dealStrategies({ match, content }: Game): void {
  const { ruleset, setup } = match;
  if (!ruleset.ownOffers) return;
  const { strategies: count } = ruleset.ownOffers;
  const isPlayable = ({ bond, effects }: StrategyDef): boolean =>
    !(bond && setup.disabledBonds.includes(bond)) &&
    prepEffects(effects).every((effect) => fitsRuleset(effect, ruleset));
  const deck = shuffled(streamOf(match, 'drafts'), [...content.strategies.values()].filter(isPlayable));
  living(match).forEach((player, place, players) => {
    const own = deck.filter((_, index) => index % players.length === place);
    player.strategyOffers = own.slice(0, count).map(({ id }) => id);
  });
}

/** Whose turn it is. Nobody's if all pick at once. */
export const pickerOf = (match: MatchState): PlayerState | undefined =>
  match.ruleset.ownOffers ? undefined : yetToPick(match)[0];

/** Those who may pick now. */
export const pickersOf = (match: MatchState): PlayerState[] =>
  match.ruleset.ownOffers ? yetToPick(match) : yetToPick(match).slice(0, 1);

export function pickStrategy(ctx: PlayerContext, { bandId }: IntentOf<'g.band'>): Outcome {
  const { match, player } = ctx;
  if (match.phase !== 'BAND_DRAFT') return 'WRONG_PHASE';
  if (player.strategyId) return 'ALREADY';
  if (!pickersOf(match).includes(player)) return 'NOT_YOUR_TURN';
  if (!freeStrategies(ctx, player).includes(bandId)) return 'BAD_TARGET';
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
  if (bandId !== null && !(player.strategyOffers?.includes(bandId) ?? content.strategies.has(bandId)))
    return 'BAD_TARGET';
  player.focusId = bandId;
  return 'OK';
}

export function timeOutPick(game: Game): void {
  for (const picker of pickersOf(game.match)) {
    const free = freeStrategies(game, picker);
    const strategyId = free.find((id) => id === picker.focusId) ?? free[0];
    if (!strategyId) throw new Error('The draft has no strategy left');
    assign(game, picker, strategyId);
  }
}

function yetToPick(match: MatchState): PlayerState[] {
  return match.draftOrder
    .map((playerId) => playerOf(match, playerId))
    .filter((player) => isAlive(player) && !player.strategyId);
}

/** In list order, so the default strategy, or the first offer, comes first. */
function freeStrategies({ match, content }: Game, { strategyOffers }: PlayerState): string[] {
  return (strategyOffers ?? [...content.strategies.keys()]).filter((id) =>
    match.players.every(({ strategyId }) => strategyId !== id),
  );
}

function assign({ match, content }: Game, player: PlayerState, strategyId: string): void {
  player.strategyId = strategyId;
  player.lp = lookup(content.strategies, strategyId).lp;
  // Those who pick at once share one wait.
  if (!match.ruleset.ownOffers) match.step++;
}
