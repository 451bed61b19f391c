import type { ForecastViews } from '#sim/bot/index.ts';
import { piecesIn, type Deployed } from '#sim/match/index.ts';

/**
 * Changes when a forecast is worth running again. A teammate's bonds count only once they are ready,
 * or a team that is shopping would never let a run finish.
 */
export function forecastKey({ match, own, boards }: ForecastViews): string {
  // Until the leader's own prep, the forecast places the pieces itself.
  const lineup = (board: readonly Deployed[]): unknown =>
    match.round < match.lastRound
      ? board.toSorted((a, b) => a.uid - b.uid).map(({ uid, id, golden, items }) => [uid, id, golden, items])
      : board;
  const team = match.players.map(({ lp, ready, bonds, seat }) => [lp, ready && seat !== own?.seat && bonds]);
  const held = own?.playerEffects.length && piecesIn([...own.hand, ...own.temp]).length;
  const mine = own && [
    lineup(own.board),
    own.bonds,
    own.terrain,
    own.playerEffects,
    own.operatorsGained,
    held,
  ];
  return JSON.stringify([match.round, team, boards, mine, own?.bossMate?.board]);
}
