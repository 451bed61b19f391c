// Lets the bot act for a seat of a match.
import type { Content } from '../content.ts';
import { cardPickersOf } from '../match/drafts/contingency.ts';
import { pickersOf } from '../match/drafts/strategy-draft.ts';
import { applyIntent, privateView, publicView, type RoomFacts, type MatchState } from '../match/index.ts';
import type { Intent } from '../match/intents.ts';
import { living, playerOf, type PlayerState } from '../match/state.ts';
import { marketView, takesLeftOf } from '../match/views/market-views.ts';
import { nextIntent, type Turn } from './intents.ts';
import type { BotView } from './bot-view.ts';
import { habitsOf, type BotStyle } from './style.ts';
import { neededOffer } from './trading.ts';

/** For a view that nobody watches the clock of. */
export const NO_ROOM: RoomFacts = { serverNow: 0, deadline: 0, paused: false, connected: [], progress: {} };

/** Far above what a prep takes; it turns a fault in the bot into an error instead of a hang. */
export const MAX_INTENTS = 1000;

/** The seats of bots, and of humans who are on autoplay or `absent`, that have something to do now. */
export function botsToPlay(match: MatchState, content: Content, absent: readonly string[] = []): string[] {
  const { phase, vote } = match;
  const isAwaited = (player: PlayerState): boolean => {
    if (vote) return vote.voters.includes(player.playerId) && !vote.agreed.includes(player.playerId);
    if (phase === 'BAND_DRAFT') return pickersOf(match).includes(player);
    if (phase === 'SP_DRAFT') return cardPickersOf({ match, content }).includes(player);
    return (phase === 'INFO_CHECK' || phase === 'PREP') && (!player.ready || needsOffer(match, player));
  };
  return living(match)
    .filter(
      (player) => (player.isBot || player.autoplay || absent.includes(player.playerId)) && isAwaited(player),
    )
    .map(({ playerId }) => playerId);
}

function needsOffer(match: MatchState, player: PlayerState): boolean {
  const offers = marketView(match);
  if (offers.length === 0 || takesLeftOf(match, player) === 0) return false;
  return neededOffer(player, offers, living(match), match.ruleset.shopRules.sellPrice) !== undefined;
}

export function botViewOf(match: MatchState, content: Content, playerId: string): BotView {
  return {
    match: publicView(match, content, NO_ROOM),
    own: privateView(match, content, playerId),
    ruleset: match.ruleset,
    content,
  };
}

/** Sends intents until `choose` gives none or the match waits for something else. Returns how many. */
export function sendIntents(
  match: MatchState,
  content: Content,
  playerId: string,
  choose: (botView: BotView) => Intent | null,
): number {
  const { step } = match;
  for (let sent = 0; sent < MAX_INTENTS; sent++) {
    const intent = match.step === step && choose(botViewOf(match, content, playerId));
    if (!intent) return sent;
    const outcome = applyIntent(match, content, playerId, intent);
    if (outcome !== 'OK') throw new Error(`The bot's ${JSON.stringify(intent)} was refused with ${outcome}`);
  }
  throw new Error(`The bot was not ready after ${MAX_INTENTS} intents`);
}

/** A turn that is played in several calls, and ends exactly as it would in one. */
export interface Slice {
  /** What the last call left of its plan. */
  turn: Turn;
  /** What this call may still spend: 1 for a move of a layout, and its level's `effort` for a decision. */
  effort: number;
}

const whole = (): Slice => ({ turn: {}, effort: Infinity });

/** Null once the slice is spent. */
function nextIn(slice: Slice, botView: BotView): Intent | null {
  if (slice.effort <= 0) return null;
  const { layout } = slice.turn;
  const intent = nextIntent(botView, slice.turn);
  if (intent) slice.effort -= layout && layout === slice.turn.layout ? 1 : habitsOf(botView).effort;
  return intent;
}

/** The seat's whole turn, with no rehearsal, or as much as `slice` allows. Returns how many intents it sent. */
export function playSeat(
  match: MatchState,
  content: Content,
  playerId: string,
  style: BotStyle = {},
  slice = whole(),
): number {
  return sendIntents(match, content, playerId, (botView) => {
    const intent = nextIn(slice, { ...botView, ...style });
    return style.caretaker && intent?.t === 'g.band' ? (focusedPick(match, playerId) ?? intent) : intent;
  });
}

/** The strategy that the player had marked, if it is still free. */
function focusedPick(match: MatchState, playerId: string): Intent | null {
  const { focusId } = playerOf(match, playerId);
  const isFree = focusId && match.players.every(({ strategyId }) => strategyId !== focusId);
  return isFree ? { t: 'g.band', bandId: focusId } : null;
}

/** All of a prep but Ready. It leaves a whole board, unless `slice` is spent first. */
export function shopFor(
  match: MatchState,
  content: Content,
  playerId: string,
  style: BotStyle = {},
  slice = whole(),
): number {
  return sendIntents(match, content, playerId, (botView) => {
    const { effort } = slice;
    const intent = nextIn(slice, { ...botView, ...style });
    if (intent?.t !== 'g.ready' || !intent.ready) return intent;
    // What is left over tells the caller that the shopping is done.
    slice.effort = effort;
    return null;
  });
}
