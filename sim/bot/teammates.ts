// What the bot has heard from its teammates.
import { isOperator, normalCopies } from '../match/board/holdings.ts';
import type { Card } from '../match/state.ts';
import type { PublicPlayer } from '../match/views/view-types.ts';
import { ownedMembers, recordOf, type BotView } from './bot-view.ts';
import { forcedBond } from './style.ts';

/** With this many members of a bond, giving it up would cost the team more than sharing its stock. */
const TOO_FAR_IN = 5;

export const selfOf = ({ match, own }: BotView): PublicPlayer | undefined =>
  match.players.find(({ playerId }) => playerId === own.playerId);

export const teammatesOf = ({ match, own }: BotView): PublicPlayer[] =>
  match.players.filter(({ playerId, alive }) => alive && playerId !== own.playerId);

/** The bonds that it leaves to the humans who have declared them. */
export function claimedBonds(botView: BotView): string[] {
  const self = selfOf(botView);
  const declared = self?.isBot ? undefined : self?.declared;
  const isOwn = (id: string): boolean =>
    id === forcedBond(botView) ||
    declared?.bonds.includes(id) === true ||
    (ownedMembers(botView).get(id) ?? 0) >= TOO_FAR_IN;
  return teammatesOf(botView)
    .flatMap(({ isBot, declared }) => (isBot ? [] : declared.bonds))
    .filter((id) => !isOwn(id));
}

/** The stock is shared, so it starts on no operator whose every core bond is claimed. */
export function leavesAlone(botView: BotView, card: Card): boolean {
  const claimed = claimedBonds(botView);
  if (claimed.length === 0 || !isOperator(card) || normalCopies(botView.own, card.id).length > 0)
    return false;
  const cores = recordOf(botView, card).bonds.filter((id) => botView.content.bonds.get(id)?.kind === 'core');
  return cores.length > 0 && cores.every((id) => claimed.includes(id));
}
