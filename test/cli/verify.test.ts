import { spawnSync } from 'node:child_process';
import { globSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { RULES } from '#data/rules.generated.ts';
import { resultDigest } from '#sim/battle/index.ts';
import { FUZZ_EFFORT, mutantsOf } from '#test/support/mutations.ts';
import { main } from '#cli/verify.ts';

const folder = mkdtempSync(join(tmpdir(), 'redoubt-replays-'));
const [SOLO, COOP] = ['solo-funny-1', 'coop-normal-2'].map((name) => join(folder, 'bots', `${name}.json.gz`));
const redoubt = (...args: string[]) =>
  spawnSync(process.execPath, ['cli/cli.ts', ...args], { encoding: 'utf8' });
const contentsOf = (path) => JSON.parse(gunzipSync(readFileSync(path)).toString());

beforeAll(() => {
  for (const flags of ['--matches 19', '--mode coop --difficulty NORMAL --seed 2']) {
    expect(redoubt('sim', ...flags.split(' '), '--replays', join(folder, 'bots')).status).toBe(0);
  }
}, 400_000);
afterAll(() => rmSync(folder, { recursive: true }));

/** The exit code and what is printed, for files with these contents. */
async function verify(...contents: (string | Uint8Array)[]): Promise<string> {
  const paths = contents.map((_, index) => join(folder, `file${index}`));
  paths.forEach((path, index) => writeFileSync(path, contents[index]!));
  const lines: string[] = [];
  for (const channel of ['log', 'error'])
    vi.spyOn(console, channel).mockImplementation((line) => lines.push(line));
  await main(paths);
  vi.restoreAllMocks();
  const { exitCode } = process;
  process.exitCode = 0;
  return `${exitCode} ${lines.join('\n').replaceAll(join(folder, '/'), '')}`;
}

function changed(change, path = SOLO): string {
  const file = contentsOf(path);
  change(file.value, file);
  return JSON.stringify(file);
}

test('the replays of 20 bot matches agree, leader rounds included, and four seats take under 100 KB', () => {
  const paths = globSync(join(folder, 'bots', '*'));
  const { status, stdout } = redoubt('verify', ...paths);
  expect([status, stdout.match(/ agrees: /g)?.length]).toEqual([0, 20]);
  expect(contentsOf(COOP).value.rounds[14].battles[0].spec).toMatchObject({
    kind: 'boss',
    linked: { fieldId: 'b2' },
  });
  expect(statSync(COOP).size).toBeLessThan(100_000);
}, 200_000);

test('one changed unit is caught, with its round and field', async () => {
  const turned = changed(({ rounds }) => (rounds[3].battles[2].spec.players[0].units[0].golden = true), COOP);
  expect(await verify(turned)).toBe(
    '1 file0 differs: round 3, field n:bot-2: the recorded spec is not the one that the log gives.',
  );
  const linked = changed(({ rounds }) => rounds[14].battles[0].spec.linked.players[0].units.pop(), COOP);
  expect(await verify(linked)).toMatch('1 file0 differs: round 14, field b2: the recorded spec');
});

test.each([
  [
    'a result',
    ({ rounds }) => rounds[2].battles[0].result.killed++,
    'round 2, field n:bot-0: the recorded result is not the one that the battle gives',
  ],
  [
    'a result with its digest',
    ({
      rounds: [
        ,
        ,
        {
          battles: [battle],
        },
      ],
    }) => {
      battle.result.time--;
      battle.digest = resultDigest(battle.result);
    },
    'round 2, field n:bot-0: the recorded result',
  ],
  [
    'a digest',
    ({ rounds }) => (rounds[1].battles[0].digest = 'beef'),
    'round 1, field n:bot-0: the recorded digest',
  ],
  ['the seed', ({ options }) => (options.seed = '2'), 'round '],
  [
    'a move',
    ({ rounds }) => (rounds[1].log.findLast(({ intent }) => intent?.t === 'g.move').intent.to.row = 0),
    /round 1, log entry \d+: the match refuses it/,
  ],
  [
    'a battle that is left out',
    ({ rounds }) => rounds[1].battles.pop(),
    'round 1, field n:bot-0: the recorded battles',
  ],
  ['a round that is left out', ({ rounds }) => rounds.splice(1, 1), 'round 2: its log does not begin or end'],
  ['the last rounds left out', ({ rounds }) => rounds.splice(2), "round 2: the match's recorded result"],
  ['a standing', ({ rounds }) => rounds[1].standings[0].lp++, 'round 1: the recorded standings'],
  ['the verdict', ({ result }) => (result.victory = !result.victory), "round 9: the match's recorded result"],
])('a change to %s exits 1', async (_, change, difference) => {
  const verdict = await verify(changed(change));
  expect(verdict).toMatch(/^1 file0 differs: /);
  expect(verdict).toMatch(difference);
});

const specIn = ({ rounds }) => rounds[1].battles[0].spec;
const at = (path: string): string => `it is damaged at "value.${path}"`;

test.each([
  [
    'other rules',
    () => changed((replay) => (specIn(replay).rules = 'older')),
    `it was made under rules "older", and this version has "${RULES}"`,
  ],
  [
    'a newer format',
    () => changed((_, file) => file.format++),
    'it has format 3, and this version reads up to 2',
  ],
  ['another kind', () => changed((_, file) => (file.redoubt = 'stage')), 'it is not a Redoubt replay'],
  ['nothing', () => '', 'it is not valid JSON in UTF-8'],
  [
    'its end cut off',
    () => readFileSync(SOLO).subarray(0, 3000),
    'it is damaged or cut short, and cannot be unpacked',
  ],
  ['over 5 MB', () => ' '.repeat(5 * 2 ** 20 + 1), 'it is larger than 5 MB'],
  [
    'over 5 MB once unpacked',
    () => gzipSync(Buffer.alloc(50 * 2 ** 20, ' ')),
    'it unpacks to more than 5 MB',
  ],
  [
    'a unit off the stage',
    () => changed((replay) => (specIn(replay).players[0].units[0].row = 99)),
    at('rounds.1.battles.0.spec.players.0.units.0.row'),
  ],
  [
    'too many units',
    () => changed((replay) => (specIn(replay).players[0].units = Array(33).fill({}))),
    at('rounds.1.battles.0.spec.players.0.units'),
  ],
  [
    'too many enemies',
    () => changed((replay) => (specIn(replay).spawns[0].count = 1001)),
    at('rounds.1.battles.0.spec.spawns.0.count'),
  ],
  [
    'too long a battle',
    () => changed((replay) => (specIn(replay).timeLimit = 3601)),
    at('rounds.1.battles.0.spec.timeLimit'),
  ],
  [
    'too long a log',
    () => changed(({ rounds }) => (rounds[1].log = Array(20_001).fill({}))),
    at('rounds.1.log'),
  ],
  [
    'deep nesting',
    () => changed((replay) => (replay.x = 0)).replace('"x":0', `"x":${'['.repeat(9999)}${']'.repeat(9999)}`),
    at(`x${'.0'.repeat(16)}`),
  ],
  [
    'an unknown operator in a loadout',
    () => changed(({ options }) => (options.seats[0].loadouts.standIns = ['nobody'])),
    at('options.seats.0.loadouts'),
  ],
  ['an unknown stage', () => changed(({ options }) => (options.stageId = 'moon')), at('options.stageId')],
])('a file with %s exits 2 with the cause', async (_, contents, cause) => {
  expect(await verify(contents())).toBe(`2 file0 cannot be judged: ${cause}.`);
});

test('a replay that was unpacked and saved with a byte-order mark and CRLF still agrees', async () => {
  const saved = `\uFEFF${JSON.stringify(contentsOf(SOLO), null, 2).replaceAll('\n', '\r\n')}`;
  expect(await verify(saved)).toBe('0 file0 agrees: rounds 9, battles 9.');
});

test('every file is judged, and a difference outranks a file that cannot be', async () => {
  const verdicts = await verify(
    '{',
    changed(({ rounds }) => rounds[1].standings.pop()),
  );
  expect(verdicts).toMatch(/^1 file0 cannot be judged: .*\nfile1 differs: /);
  const { status, stderr } = redoubt('verify', join(folder, 'absent'), folder);
  expect([status, stderr.match(/(?<=judged: ).*/g)]).toEqual([
    2,
    ['it cannot be opened (ENOENT).', 'it is not a file.'],
  ]);
});

test('a damaged replay never throws, and gets one line', async () => {
  const file = contentsOf(SOLO);
  file.value.rounds.splice(2);
  file.value.result.players = [];
  const codes = new Set<string>();
  const property = fc.asyncProperty(
    mutantsOf(file, ['bot-0', 'branch', 'deadline', 'g.leave', 'coop']),
    async (written) => {
      const verdict = await verify(written);
      expect(verdict).toMatch(/^[12] file0 .{10,250}$/);
      codes.add(verdict[0]!);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 300 * FUZZ_EFFORT });
  expect([...codes].sort()).toEqual(['1', '2']);
}, 600_000);
