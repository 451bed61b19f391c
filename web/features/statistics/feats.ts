// What a record keeps of its result, once the history has no room for the whole.
import { isCustomStage } from '#sim/custom-stage.ts';
import type { Feats, MatchRecord } from './record.ts';

/** A record of 0.1.0 names its stage only in its result. */
export const isOnCustomStage = ({ customStage, result }: MatchRecord): boolean =>
  customStage ?? (result !== undefined && isCustomStage(result.view.stageId));

/** Undefined for a match whose result this browser never saw. */
export function featsOf({ result, feats }: MatchRecord): Feats | undefined {
  const own = result?.view.players.find(({ playerId }) => playerId === result.playerId);
  if (!result || !own) return feats;
  const { leaders, players } = result.view;
  return {
    trophies: own.trophies,
    leaders: leaders.filter(({ defeated }) => defeated && own.victory).map(({ bossId }) => bossId),
    bonds: own.bonds.filter(({ active }) => active).map(({ bondId }) => bondId),
    people: players.filter(({ isBot }) => !isBot).length,
    ...(own.earlier?.some(({ untilRound }) => untilRound > 0) && { joinedLate: true }),
  };
}
