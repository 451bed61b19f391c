import type { Content } from '../content.ts';
import { isCustomStage, stageOf } from '../custom-stage.ts';
import { digestOf } from '../digest.ts';
import { legalPicks, legalStandIns, outfitFault, type Loadouts } from '../match/loadouts.ts';
import type { MatchOptions } from '../match/state.ts';
import { illegalHouseKey, MAX_SEATS } from '../ruleset/index.ts';
import { stageFaults } from '../stage-faults.ts';

const areLegal = (content: Content, loadouts: Loadouts): boolean =>
  !outfitFault(content, loadouts) &&
  digestOf([legalStandIns(content, loadouts.standIns), legalPicks(content, loadouts.diy)]) ===
    digestOf([loadouts.standIns, loadouts.diy]);

/** The path of the first option with which no room would start a match. */
export function illegalOption(
  content: Content,
  { mode, difficulty, seats, stageId, house }: MatchOptions,
): string | null {
  const key = house && illegalHouseKey(content, difficulty, house);
  if (key) return `house.${key}`;
  if (stageId !== undefined) {
    if (
      !isCustomStage(stageId) ||
      stageFaults(content, { blowers: [], ...stageOf(content, stageId) }).length > 0
    ) {
      return 'stageId';
    }
  }
  for (const [index, { playerId, seat, loadouts }] of seats.entries()) {
    const isTaken = seats.slice(0, index).some((other) => other.playerId === playerId || other.seat === seat);
    if (isTaken || seat >= MAX_SEATS[mode]) return `seats.${index}`;
    if (loadouts && !areLegal(content, loadouts)) return `seats.${index}.loadouts`;
  }
  return null;
}
