// The real seconds that people would take, if every timer ran out and battles ran at the default speed.
import type { BattleResult } from '#sim/battle/index.ts';
import type { Round, Ruleset } from '#sim/ruleset/index.ts';

const GAME_SECONDS_PER_SECOND = 2;

export const openingSeconds = ({ timers, intermissions }: Ruleset, players: number): number =>
  timers.briefing + players * timers.strategyTurn + intermissions.BATTLE_CHECK;

/** Each player's own battle comes first, and they run side by side. A unite follows them. */
export function roundSeconds(
  ruleset: Ruleset,
  round: Round,
  players: number,
  battles: readonly BattleResult[],
): number {
  const { timers, intermissions } = ruleset;
  const times = battles.map(({ time }) => time / GAME_SECONDS_PER_SECOND);
  const cards =
    round.contingency.length > 0 ? timers.firstCardTurn + (players - 1) * timers.laterCardTurn : 0;
  const after = {
    normal: intermissions.COMBAT + intermissions.SETTLE,
    boss: intermissions.FINAL_ASSAULT,
    hidden: intermissions.HIDDEN_CORE,
  }[round.kind];
  const fighting = Math.max(...times.slice(0, players)) + (times[players] ?? 0);
  return intermissions.ROUND_START + cards + round.prepSeconds + fighting + after;
}
