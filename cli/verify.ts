import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import { REPLAY_FILE } from '#protocol/replay.ts';
import {
  firstDifference,
  ownRules,
  rulesOf,
  type Difference,
  type Replay,
  type RulesModule,
} from '#sim/replay/index.ts';
import type { Text } from '#sim/text.ts';
import { quoted, readFile } from '#protocol/files.ts';
import { parseCommandLine, runCommand, UsageError } from './command.ts';
import { loadFrozenRules } from './frozen-rules.ts';

const USAGE = `Plays each replay's log from its seed, runs its battles again and compares the digests.
A replay of an earlier release is played under that release's rules.

Usage: redoubt verify FILE...
       npm run verify -- FILE...

Exit code 0: every file agrees.
          1: a file differs. The first round and field that differ are named.
          2: none differs, but one cannot be judged: it is damaged, or its rules were never released.`;

const EXIT_CODES = { agrees: 0, differs: 1, 'cannot be judged': 2 } as const;

interface Verdict {
  outcome: keyof typeof EXIT_CODES;
  reason: string;
}

const DIFFERENCES: Record<Exclude<Difference['what'], 'option'>, string> = {
  ruleset: 'the recorded ruleset is not the one that the options give',
  battle: 'the recorded battles are not those that the log gives',
  spec: 'the recorded spec is not the one that the log gives',
  result: 'the recorded result is not the one that the battle gives',
  digest: 'the recorded digest is not that of its result',
  entry: 'the match refuses it',
  log: 'its log does not begin or end where the round does',
  standings: 'the recorded standings are not those that the log gives',
  ending: "the match's recorded result is not the one that the log gives",
};

const unjudged = (reason: string): Verdict => ({ outcome: 'cannot be judged', reason });

function causeOf({ key, params = {} }: Text): string {
  const { megabytes, place, format, known, most } = params;
  const causes: Record<string, string> = {
    'ui.file.tooLarge': `it is larger than ${megabytes} MB`,
    'ui.file.unpacksTooLarge': `it unpacks to more than ${megabytes} MB`,
    'ui.file.badGzip': 'it is damaged or cut short, and cannot be unpacked',
    'ui.file.notJson': 'it is not valid JSON in UTF-8',
    'ui.file.otherKind': 'it is not a Redoubt replay',
    'ui.file.newer': `it has format ${format}, and this version reads up to ${known}`,
    'ui.file.tooManyValues': `it holds more than ${most} values`,
    'ui.file.pastLimit': `it is damaged at ${JSON.stringify(place)}`,
    'ui.file.damaged': `it is damaged at ${JSON.stringify(place)}`,
  };
  return causes[key] ?? 'it cannot be read';
}

function placeOf(difference: Difference): string {
  const round = `round ${difference.round}`;
  if ('fieldId' in difference) return `${round}, field ${difference.fieldId}`;
  return 'entry' in difference ? `${round}, log entry ${difference.entry}` : round;
}

export async function judge(replay: Replay): Promise<Verdict> {
  const own = ownRules(content);
  const frozen = new Map<string, RulesModule>();
  for (const rules of rulesOf(replay).filter((each) => each !== RULES)) {
    const module = await loadFrozenRules(rules);
    if (!module) {
      const named = JSON.stringify(quoted(rules));
      return unjudged(`it was made under rules ${named}, and this version has "${RULES}"`);
    }
    frozen.set(rules, module);
  }
  const difference = firstDifference(replay, (rules) => frozen.get(rules) ?? own);
  if (difference?.what === 'option') return unjudged(`it is damaged at "value.options.${difference.path}"`);
  if (difference)
    return { outcome: 'differs', reason: `${placeOf(difference)}: ${DIFFERENCES[difference.what]}` };
  const battles = replay.rounds.flatMap((round) => round.battles).length;
  return { outcome: 'agrees', reason: `rounds ${replay.rounds.length - 1}, battles ${battles}` };
}

async function verify(path: string): Promise<Verdict> {
  const entry = await stat(path).catch((error: NodeJS.ErrnoException) => error);
  if (entry instanceof Error) return unjudged(`it cannot be opened (${entry.code})`);
  if (!entry.isFile()) return unjudged('it is not a file');
  const read = await readFile(REPLAY_FILE, await openAsBlob(path));
  return 'problem' in read ? unjudged(causeOf(read.problem)) : judge(read.value);
}

export async function main(args: string[]): Promise<void> {
  const { values, positionals: paths } = parseCommandLine(
    args,
    { help: { type: 'boolean', short: 'h' } },
    true,
  );
  if (values.help) return console.log(USAGE);
  if (paths.length === 0) throw new UsageError('Name one or more replay files. See --help.');
  const outcomes = new Set<Verdict['outcome']>();
  for (const path of paths) {
    const { outcome, reason } = await verify(path);
    (outcome === 'cannot be judged' ? console.error : console.log)(`${path} ${outcome}: ${reason}.`);
    outcomes.add(outcome);
  }
  const gravest = (['differs', 'cannot be judged'] as const).find((outcome) => outcomes.has(outcome));
  process.exitCode = EXIT_CODES[gravest ?? 'agrees'];
}

if (import.meta.main) await runCommand('verify', main);
