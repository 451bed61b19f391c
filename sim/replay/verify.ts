// Holds a replay against what its seed and log give when they are played again.
import { resultDigest } from '../battle/index.ts';
import { fieldsOf, type BattleSpec } from '../battle/spec.ts';
import type { Content } from '../content.ts';
import { digestOf } from '../digest.ts';
import { resultView } from '../match/index.ts';
import type { Replay, ReplayBattle, ReplayRound } from './replay.ts';
import { Retrace } from './retrace.ts';

export type Difference = { round: number } & (
  | { what: 'battle' | 'spec' | 'result' | 'digest'; fieldId: string }
  /** The match refuses this entry, counted from 1. */
  | { what: 'entry'; entry: number }
  | { what: 'log' | 'standings' | 'ending' }
);

const differ = (a: unknown, b: unknown): boolean => digestOf(a ?? null) !== digestOf(b ?? null);

/** Null if all agrees. The replay's options must be legal, and its rules those of `content`. */
export function firstDifference({ options, rounds, result }: Replay, content: Content): Difference | null {
  const retrace = new Retrace(options, content);
  for (const [index, recorded] of rounds.entries()) {
    const played = retrace.rounds[index];
    if (played?.round !== recorded.round) return { round: recorded.round, what: 'log' };
    const refused = recorded.log.findIndex((entry) => !retrace.play(entry));
    if (refused >= 0) return { round: recorded.round, what: 'entry', entry: refused + 1 };
    const difference = roundDifference(recorded, played);
    if (difference) return difference;
  }
  const { match } = retrace.game;
  const ending = resultView(match, content, result.durationMs);
  return differ(result, ending) ? { round: match.round, what: 'ending' } : null;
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
