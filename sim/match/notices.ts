import { lookup, type Content } from '../content.ts';
import type { Source } from '../effects/lasting.ts';
import { nameOf, text, type Text, type TextParam } from '../text.ts';
import type { MatchState, Piece, PlayerContext } from './state.ts';
import type { Notice, TICKER_TYPES } from './views/view-types.ts';

type TickerType = (typeof TICKER_TYPES)[number];

export const TICKER_PRIORITIES: Record<TickerType, number> = {
  upgrade: 1,
  trade: 2,
  merge: 2,
  teamCard: 2,
  leaderDamage: 3,
  eliminated: 4,
};

const NAME_KINDS = { chess: 'operator', item: 'item', token: 'summon' } as const;

export const cardName = ({ kind, id }: Pick<Piece, 'kind' | 'id'>): Text => nameOf(NAME_KINDS[kind], id);

export function nameOfSource(content: Content, { kind, id }: Source): Text {
  if (kind === 'tactic') return nameOf(kind, lookup(content.tactics, id).series);
  if (kind !== 'bounty') return nameOf(kind, id);
  const bounty = lookup(content.bounties, id);
  return text(`match.bounty.${bounty.kind}`, { enemy: nameOf('enemy', bounty.enemy) });
}

/** For this player alone. */
export function toast({ match, player }: PlayerContext, kind: 'info' | 'warn', message: Text): void {
  match.notices.push({ t: 'm.toast', playerId: player.playerId, kind, text: message });
}

/** About this player, for everyone. */
export function ticker(
  { match, player }: PlayerContext,
  type: TickerType,
  params: Record<string, TextParam> = {},
): void {
  const message = text(`match.ticker.${type}`, { player: player.name, ...params });
  match.notices.push({
    t: 'm.ticker',
    playerId: player.playerId,
    type,
    priority: TICKER_PRIORITIES[type],
    text: message,
  });
}

/** Removes and returns the notices since the last call. */
export function takeNotices(match: MatchState): Notice[] {
  return match.notices.splice(0);
}
