// A seat passes between a person and the AI. It keeps its `playerId`, so its battles and its turns go on as they were.
import type { Content } from '../../content.ts';
import { dropVote } from '../drafts/reroll.ts';
import { nothingDeclared } from '../market/conditions.ts';
import { isAlive, isUntimed, type MatchState, type PlayerState, type SeatChange } from '../state.ts';
import { moveOn, waitOf } from './phases.ts';

/** Bounds the state, however often a seat changes hands. */
const MOST_EARLIER = 8;

const isLastHuman = ({ players }: MatchState, player: PlayerState): boolean =>
  players.every((other) => other === player || other.isBot || other.left);

/** A match that the AI alone plays would have nobody to end it. */
export const canPassToAi = (match: MatchState, player: PlayerState): boolean =>
  !player.isBot && isAlive(player) && !isLastHuman(match, player);

export const canPassToHuman = (player: PlayerState): boolean => player.isBot && isAlive(player);

/** False, and nothing changes, unless the seat can pass to such a holder. */
export function changeSeat(match: MatchState, content: Content, change: SeatChange): boolean {
  const { name, isBot, level } = change;
  const player = match.players.find(({ seat }) => seat === change.seat);
  if (!player || match.phase === 'RESULT') return false;
  if (!(isBot ? canPassToAi(match, player) : canPassToHuman(player))) return false;

  const holder = { name: player.name, isBot: player.isBot, untilRound: match.round };
  player.earlier = [...(player.earlier ?? []), holder].slice(-MOST_EARLIER);
  Object.assign(player, { name, isBot, autoplay: false, focusId: null });
  if (level) player.level = level;
  else delete player.level;
  // Each holder speaks for themself, and a person has not agreed to the AI's gifts.
  Object.assign(player, { declared: nothingDeclared(), listings: isBot ? player.listings : [] });
  delete player.thisRound.declarations;
  // LP lost stays the seat's, or the last to sit down would earn the title for losing least.
  if (!isBot && !change.returns) player.inheritedStats = { ...player.stats, lpLost: 0 };

  // The briefing waits only for humans, and a newcomer gets the rest of a prep that the AI has finished.
  if (match.phase === 'INFO_CHECK') player.ready = isBot;
  if (match.phase === 'PREP' && !isBot) player.ready = false;
  dropVote(match, player, 'seated');
  retime(match);
  match.log.push(change);
  moveOn({ match, content });
  return true;
}

/** Timers are there so that no person keeps another waiting. A new step gives the wait its whole time. */
function retime(match: MatchState): void {
  const present = match.players.filter(({ left }) => !left);
  const untimed = isUntimed(match.ruleset, present);
  if (untimed !== match.untimed && waitOf(match)?.kind === 'people') match.step++;
  match.untimed = untimed;
}
