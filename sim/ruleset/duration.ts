// The real seconds that people would take, if every timer ran out and battles ran at the default speed.
import type { BattleResult } from '../battle/output/result-types.ts';
import type { Round, Ruleset } from './ruleset.ts';

type Timed = Pick<BattleResult, 'time'>;

const GAME_SECONDS_PER_SECOND = 2;
/** In bots' matches: the share of its limit that a battle takes, and the game seconds of a unite and a leader. */
const USUAL = { shareOfLimit: 0.6, unite: 40, leader: 280 };

/** Of a draft's turns, all but one are other players'. */
const othersTurns = ({ ownOffers }: Ruleset, players: number): number => (ownOffers ? 0 : players - 1);

export const openingWait = (ruleset: Ruleset, players: number): number =>
  othersTurns(ruleset, players) * ruleset.timers.strategyTurn;

export function openingSeconds(ruleset: Ruleset, players: number): number {
  const { timers, intermissions } = ruleset;
  return timers.briefing + timers.strategyTurn + openingWait(ruleset, players) + intermissions.BATTLE_CHECK;
}

const draftSeconds = (ruleset: Ruleset, { contingency }: Round, players: number): number =>
  contingency.length > 0
    ? ruleset.timers.firstCardTurn + othersTurns(ruleset, players) * ruleset.timers.laterCardTurn
    : 0;

/** Each player's own battle comes first, and they run side by side. A unite follows them. */
function fighting(
  { speedUp }: Ruleset,
  players: number,
  battles: readonly Timed[],
): { ownEnds: number[]; end: number } {
  const times = battles.slice(0, players).map(({ time }) => time);
  const speed = Math.max(speedUp?.speed ?? 0, GAME_SECONDS_PER_SECOND);
  const done = Math.max(1, times.length - (speedUp?.fieldsLeft ?? 0));
  const fasterFrom = times.toSorted((a, b) => a - b)[done - 1] ?? 0;
  const ownEnds = times.map(
    (time) => Math.min(time, fasterFrom) / GAME_SECONDS_PER_SECOND + Math.max(0, time - fasterFrom) / speed,
  );
  return { ownEnds, end: Math.max(...ownEnds) + (battles[players]?.time ?? 0) / speed };
}

export function roundSeconds(
  ruleset: Ruleset,
  round: Round,
  players: number,
  battles: readonly Timed[],
): number {
  const { intermissions } = ruleset;
  const after = {
    normal: intermissions.COMBAT + intermissions.SETTLE,
    boss: intermissions.FINAL_ASSAULT,
    hidden: intermissions.HIDDEN_CORE,
  }[round.kind];
  const before = intermissions.ROUND_START + draftSeconds(ruleset, round, players) + round.prepSeconds;
  return before + fighting(ruleset, players, battles).end + after;
}

/**
 * What each living player, in seat order, spends in the others' turns and battles, and in the unite, even as a
 * helper. Each is taken to have a short turn, and so the longest wait.
 */
export function roundWaits(
  ruleset: Ruleset,
  round: Round,
  players: number,
  battles: readonly Timed[],
): number[] {
  const hasTurns = round.contingency.length > 0 && othersTurns(ruleset, players) > 0;
  const turns = hasTurns ? draftSeconds(ruleset, round, players) - ruleset.timers.laterCardTurn : 0;
  const { ownEnds, end } = fighting(ruleset, players, battles);
  return Array.from({ length: players }, (_, place) => turns + end - (ownEnds[place] ?? end));
}

/** A match up to its leader, with battles of the usual length, to the nearest 5 minutes. */
export function usualMinutes(ruleset: Ruleset, players: number): number {
  let seconds = openingSeconds(ruleset, players);
  for (const round of ruleset.rounds.filter(({ kind }) => kind !== 'hidden')) {
    const { battleSeconds } = round;
    const time = battleSeconds === null ? USUAL.leader : battleSeconds * USUAL.shareOfLimit;
    const unites = players > 1 && battleSeconds !== null ? [{ time: USUAL.unite }] : [];
    seconds += roundSeconds(ruleset, round, players, [
      ...Array.from({ length: players }, () => ({ time })),
      ...unites,
    ]);
  }
  return Math.round(seconds / 300) * 5;
}
