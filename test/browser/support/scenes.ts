// Changes to a stored match that set a scene, in place of the rounds that would lead there.
import { playSeat } from '#sim/bot/index.ts';
import type { Content } from '#sim/content.ts';
import { stow } from '#sim/match/board/holdings.ts';
import type { MatchState } from '#sim/match/index.ts';
import { takenOff } from '#sim/match/board/placement.ts';

export function give(match: MatchState, content: Content, seat: number, id: string): void {
  const piece = { uid: ++match.lastUid, id, golden: false };
  const operator = content.operators.get(id);
  stow(
    match.players[seat]!,
    operator ? { ...piece, kind: 'chess', tier: operator.tier, items: [] } : takenOff(piece, content),
  );
}

/** Lets the AI fill these seats' boards, and leaves them unready. */
export function fillBoards(match: MatchState, content: Content, seats: number[]): void {
  for (const player of seats.map((seat) => match.players[seat]!)) {
    player.funds = 60;
    playSeat(match, content, player.playerId);
    player.ready = false;
  }
}
