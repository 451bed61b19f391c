// The player's own declared bonds and wishes.
import { DECLARE_LIMITS, nothingDeclared, type Declared } from '#sim/match/index.ts';
import { nameOf, text } from '#sim/text.ts';
import { toasts } from '#web/lib/state/toasts.svelte.ts';
import type { PlayState } from '../play-state.svelte.ts';
import { playerIn } from '../shown.ts';

/** The player is in a match with a market, and plays their own seat. */
export const canPlan = ({ match, own, away }: PlayState): boolean =>
  match.ruleset.market !== null && own?.alive === true && !away;

export const canTrade = (play: PlayState): boolean => canPlan(play) && play.match.phase === 'PREP';

/** With a pending declaration shown as made, so that two quick taps both count. */
export function ownPlan({ match, pending, session }: PlayState): Declared {
  const sent = pending.findLast((intent) => intent.t === 'g.declare');
  return sent ?? playerIn(match, session.playerId)?.declared ?? nothingDeclared();
}

/** In a full list, a new entry takes the place of the oldest. */
export function toggleInPlan(play: PlayState, part: keyof Declared, id: string): void {
  const { bonds, wishes, [part]: ids } = ownPlan(play);
  const next = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
  const dropped = next.length > DECLARE_LIMITS[part] ? next.shift() : undefined;
  const kind = part === 'bonds' ? 'bond' : 'operator';
  if (dropped)
    toasts.show('info', text('ui.market.replaced', { name: nameOf(kind, id), old: nameOf(kind, dropped) }));
  play.send({ t: 'g.declare', bonds, wishes, [part]: next });
}
