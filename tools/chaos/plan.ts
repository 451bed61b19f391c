// What a seed decides before its first step.
import {
  DIFFICULTIES,
  leaderRoundOf,
  resolveRuleset,
  STANDARD_HOUSE,
  type MatchFormat,
  type ModeChoice,
} from '#sim/ruleset/index.ts';
import { campaignContent } from '#test/support/campaign.ts';
import type { Dice } from './dice.ts';

/** These strike between two steps. */
export const BLOWS = [
  'drop',
  'halfOpen',
  'eviction',
  'failedWrite',
  'outage',
  'repeatedAlarm',
  'restart',
  'deploy',
  'stranger',
  'absence',
  'desertion',
  'blackout',
] as const;
export type Blow = (typeof BLOWS)[number];

/** The others strike a frame, an alarm, a report or a call to the directory on its way. */
export const FAULTS = [
  ...BLOWS,
  'duplicate',
  'delay',
  'lateAlarm',
  'crashedAlarm',
  'lie',
  'directoryDown',
  'directorySlow',
  'directoryEmptied',
  'directoryEvicted',
] as const;
export type Fault = (typeof FAULTS)[number];

export interface Plan extends ModeChoice {
  format: MatchFormat;
  humans: number;
  bots: number;
  spectators: number;
  verify: 'all' | 'sample' | 'off';
  /** The match skips to it after the draft, so that a short run reaches the late phases. */
  firstRound: number;
  /** These seats field nothing at first, which brings a unite. */
  leakers: number[];
  /** Each run has only some, so that a rare one is not drowned by the rest. */
  faults: Fault[];
  faultRate: number;
  /** Steps with faults. */
  storm: number;
  /** What the players do once the storm is over. */
  ending: 'finish' | 'leave' | 'vanish';
}

export function drawPlan(dice: Dice): Plan {
  const choice = { mode: dice.chance(0.2) ? 'solo' : 'coop', difficulty: dice.pick(DIFFICULTIES) } as const;
  const isCoop = choice.mode === 'coop';
  const humans = isCoop ? dice.pick([1, 2, 2, 2, 3, 4]) : 1;
  const format = dice.chance(0.3) ? 'short' : 'full';
  const house = { ...STANDARD_HOUSE, format } as const;
  const leaderRound = leaderRoundOf(resolveRuleset(campaignContent, { ...choice, house }));
  const firstRound = dice.pick([1, 2, 3, leaderRound - 1, leaderRound - 1, leaderRound]);
  const canFinish = firstRound >= leaderRound - 1 || dice.chance(0.05);
  return {
    ...choice,
    format,
    humans,
    bots: isCoop ? dice.between(0, Math.min(2, 4 - humans)) : 0,
    spectators: isCoop ? dice.between(0, 1) : 0,
    verify: dice.pick(['all', 'all', 'sample', 'off']),
    firstRound,
    leakers: [0, 1, 2, 3].filter(() => dice.chance(0.4)),
    faults: FAULTS.filter(() => dice.chance(0.7)),
    faultRate: dice.pick([0.02, 0.05, 0.1]),
    storm: dice.between(150, 450),
    ending: canFinish ? 'finish' : dice.pick(['leave', 'vanish']),
  };
}
