import { nameOf, text, type Text, type TextParam } from '../text.ts';
import type { Card, MatchState, Seat } from './state.ts';
import type { Notice, TICKER_TYPES } from './view-types.ts';

type TickerType = (typeof TICKER_TYPES)[number];

const PRIORITIES: Record<TickerType, number> = { upgrade: 1, merge: 2, leaderDamage: 3, eliminated: 4 };

export const cardName = ({ kind, id }: Card): Text => nameOf(kind === 'chess' ? 'operator' : 'item', id);

/** For this player alone. */
export function toast({ match, player }: Seat, kind: 'info' | 'warn', message: Text): void {
  match.notices.push({ t: 'm.toast', playerId: player.playerId, kind, text: message });
}

/** About this player, for everyone. */
export function ticker(
  { match, player }: Seat,
  type: TickerType,
  params: Record<string, TextParam> = {},
): void {
  const message = text(`match.ticker.${type}`, { player: player.name, ...params });
  match.notices.push({
    t: 'm.ticker',
    playerId: player.playerId,
    type,
    priority: PRIORITIES[type],
    text: message,
  });
}

/** Removes and returns the notices since the last call. */
export function takeNotices(match: MatchState): Notice[] {
  return match.notices.splice(0);
}
