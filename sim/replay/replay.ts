// A finished match, whole: enough to watch it under any rules, and to play it again under its own.
import type { BattleResult } from '../battle/output/result-types.ts';
import type { BattleSpec } from '../battle/spec.ts';
import type { LogEntry, MatchOptions } from '../match/state.ts';
import type { ResultView } from '../match/views/view-types.ts';

export interface Replay {
  /** As the match began. A practice match begins as the match that it was branched from. */
  options: MatchOptions;
  /** What the options were resolved to, in the layout of the rules that began the match, if they had one. */
  ruleset?: object;
  /** From round 0, the briefing and the draft, which has no battles. */
  rounds: ReplayRound[];
  result: ResultView;
  /** In ms since the epoch, if a room noted it. */
  endedAt?: number;
  /** What the host called its custom stage. */
  stageName?: string;
}

/** From the opening of a round's prep to the opening of the next. */
export interface ReplayRound {
  round: number;
  log: LogEntry[];
  /** A unite comes last. */
  battles: ReplayBattle[];
  /** At its end. */
  standings: Standing[];
  /** The rules that counted them, if a deploy came between the round and the making of its replay. */
  standingsRules?: string;
}

export interface ReplayBattle {
  spec: BattleSpec;
  /** Both are null if the match ended first. */
  result: BattleResult | null;
  digest: string | null;
}

export interface Standing {
  seat: number;
  lp: number;
  /** What the operators on the board and their items cost in the shop. */
  boardValue: number;
  /** Of the active bonds. */
  layers: number;
}

/** Every `rules` hash that it was played under: a deploy may come in the middle of a match. */
export const rulesOf = ({ options, rounds }: Replay): string[] => [
  ...new Set([options.rules, ...rounds.flatMap(rulesOfRound)]),
];

const rulesOfRound = ({ log, battles, standingsRules }: ReplayRound): string[] => [
  ...log.flatMap((entry) => (entry.t === 'rules' ? entry.rules : [])),
  ...battles.map(({ spec }) => spec.rules),
  ...(standingsRules ? [standingsRules] : []),
];
