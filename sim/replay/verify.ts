// Holds a replay against what its seed and log give when they are played again.
import { resultDigest } from '../battle/index.ts';
import { fieldsOf, type BattleSpec } from '../battle/spec.ts';
import { digestOf } from '../digest.ts';
import type { LogEntry } from '../match/index.ts';
import type { Replay, ReplayBattle, ReplayRound } from './replay.ts';
import type { RulesFor } from './rules-module.ts';

export type Difference = { round: number } & (
  | { what: 'battle' | 'spec' | 'result' | 'digest'; fieldId: string }
  /** The match refuses this entry, counted from 1. */
  | { what: 'entry'; entry: number }
  /** No room would start a match with it. */
  | { what: 'option'; path: string }
  | { what: 'ruleset' | 'log' | 'standings' | 'ending' }
);

const differ = (a: unknown, b: unknown): boolean => digestOf(a ?? null) !== digestOf(b ?? null);

/** Null if all agrees. Each part of the log is played by the rules that the match then had. */
export function firstDifference(
  { options, ruleset, rounds, result }: Replay,
  rulesFor: RulesFor,
): Difference | null {
  const started = rulesFor(options.rules).startMatch(options);
  if ('illegalOption' in started) return { round: 0, what: 'option', path: started.illegalOption };
  if (differ(ruleset, started.ruleset)) return { round: 0, what: 'ruleset' };
  let run = started;
  const play = (entry: LogEntry): boolean => {
    const heir = entry.t === 'rules' ? rulesFor(entry.rules).resumeMatch(run.save()) : run;
    run = heir ?? run;
    return heir?.play(entry) ?? false;
  };

  for (const [index, recorded] of rounds.entries()) {
    const { round, log, standingsRules } = recorded;
    const played = run.rounds[index];
    if (played?.round !== round) return { round, what: 'log' };
    const refused = log.findIndex((entry) => !play(entry));
    if (refused >= 0) return { round, what: 'entry', entry: refused + 1 };
    const standings = standingsRules
      ? (rulesFor(standingsRules).resumeMatch(run.save())?.standings() ?? [])
      : played.standings;
    const difference = roundDifference(recorded, { ...played, standings });
    if (difference) return difference;
  }
  const ending = run.result(result.durationMs);
  return differ(result, ending) ? { round: run.rounds.at(-1)?.round ?? 0, what: 'ending' } : null;
}

function roundDifference(recorded: ReplayRound, played: ReplayRound): Difference | null {
  const { round } = recorded;
  for (const [index, battle] of played.battles.entries()) {
    const difference = battleDifference(recorded.battles[index], battle);
    if (difference) return { round, ...difference };
  }
  const extra = recorded.battles[played.battles.length];
  if (extra) return { round, what: 'battle', fieldId: extra.spec.fieldId };
  if (recorded.log.length !== played.log.length) return { round, what: 'log' };
  return differ(recorded.standings, played.standings) ? { round, what: 'standings' } : null;
}

function battleDifference(
  recorded: ReplayBattle | undefined,
  { spec, digest }: ReplayBattle,
): Omit<Extract<Difference, { fieldId: string }>, 'round'> | null {
  const { fieldId } = spec;
  if (recorded?.spec.fieldId !== fieldId) return { what: 'battle', fieldId };
  if (differ(recorded.spec, spec)) return { what: 'spec', fieldId: changedField(recorded.spec, spec) };
  if ((recorded.result && resultDigest(recorded.result)) !== digest) return { what: 'result', fieldId };
  return recorded.digest === digest ? null : { what: 'digest', fieldId };
}

/** A leader round's spec holds two fields. */
function changedField(recorded: BattleSpec, played: BattleSpec): string {
  const onlyLinked = !differ({ ...recorded, linked: null }, { ...played, linked: null });
  return (fieldsOf(played)[onlyLinked ? 1 : 0] ?? played).fieldId;
}
