// Which matches count, and what each leaves behind.
import { isCustomStage } from '#sim/custom-stage.ts';
import { digestOf } from '#sim/digest.ts';
import {
  activeLayers,
  type PrivateView,
  type PublicView,
  type ResultPlayer,
  type ResultView,
} from '#sim/match/index.ts';
import { modeChoiceOf } from '#sim/ruleset/index.ts';
import type { MatchRecord } from './record.ts';

export interface Witness {
  playerId: string;
  /** The seat's. Only a digest of it is kept. */
  token: string;
  now: number;
}

/** The last views in which the player was alive. */
export interface LastSeen {
  match: PublicView;
  own: PrivateView;
  /** When the page first saw the match. */
  startedAt: number;
  /** The date of the daily challenge that it is. */
  daily?: string;
}

/** A seat leaves at most one match without a result, since a result that follows replaces that record. */
export const earlyExitId = (token: string): string => digestOf(token);

/** Null for an onlooker, for practice, and for a match that was given up before it had begun in earnest. */
export function recordOfResult(view: ResultView, { playerId, token, now }: Witness): MatchRecord | null {
  const own = view.players.find((player) => player.playerId === playerId);
  if (!own || view.practice) return null;
  const cutShort =
    (view.reason === 'abandoned' || view.reason === 'error') && own.roundsPassed === view.roundsPassed;
  return counted({
    id: digestOf([token, view]),
    endedAt: now,
    ...modeChoiceOf(view),
    ...(view.house && { house: view.house }),
    ...(isCustomStage(view.stageId) && { customStage: true }),
    ...(view.daily && { daily: view.daily.date }),
    outcome: own.victory ? 'victory' : cutShort ? 'abandoned' : 'defeat',
    roundsPassed: own.roundsPassed,
    seconds: Math.round(view.durationMs / 1000),
    strategyId: own.bandId,
    clearedCore: own.roundsPassed > view.lastRound,
    title: own.title,
    totals: totalsOf(own.stats),
    result: { playerId, view },
  });
}

/** For a player who is out, or has left, while the others play on. */
export function recordOfEarlyExit(
  outcome: 'defeat' | 'abandoned',
  { match, own, startedAt, daily }: LastSeen,
  { token, now }: Witness,
): MatchRecord | null {
  if (match.practice) return null;
  return counted({
    id: earlyExitId(token),
    endedAt: now,
    ...modeChoiceOf(match),
    ...(match.house && { house: match.house }),
    ...(isCustomStage(match.stageId) && { customStage: true }),
    ...(daily && { daily }),
    outcome,
    roundsPassed: Math.max(0, match.round - 1),
    seconds: Math.max(0, Math.round((now - startedAt) / 1000)),
    strategyId: own.bandId,
    clearedCore: false,
    title: null,
    totals: totalsOf({
      ...own.stats,
      activeLayers: activeLayers(own.bonds),
      bossDamage: 0,
      itemsEquipped: 0,
    }),
  });
}

const counted = (record: MatchRecord): MatchRecord | null =>
  record.outcome === 'abandoned' && record.roundsPassed === 0 ? null : record;

function totalsOf(stats: Omit<ResultPlayer['stats'], 'lpLost'>): MatchRecord['totals'] {
  const { dmgDealt, bossDamage, kills, leaks, activeLayers, merges, itemsEquipped, gold } = stats;
  return { dmgDealt, bossDamage, kills, leaks, activeLayers, merges, itemsEquipped, gold };
}
