// Damaged files and damaged browser storage, against all that reads them.
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { content } from '#data/index.ts';
import { defineFormat } from '#protocol/format.ts';
import { clientMessage } from '#protocol/index.ts';
import { loadouts as loadoutsSchema } from '#protocol/loadouts.ts';
import { REPLAY_FILE } from '#protocol/replay.ts';
import type { OperatorDef } from '#sim/content.ts';
import { legalPicks, legalStandIns, outfitFault, type Loadouts } from '#sim/match/loadouts.ts';
import type { Text } from '#sim/text.ts';
import { FUZZ_EFFORT, mutantsOf } from '#test/support/mutations.ts';
import { HOTKEYS } from '#web/lib/input/hotkeys.ts';
import { fromFile, LOADOUT_FILE, toFile } from '#web/features/loadout/file.ts';
import {
  activeProfile,
  KEYS_FILE,
  keyProfilesSchema,
  STANDARD_PROFILES,
  withImported,
  type KeyProfiles,
} from '#web/features/settings/key-profiles.ts';
import { STATISTICS_FILE } from '#web/features/statistics/record.ts';
import { fileText, readFile } from '#protocol/files.ts';
import { stored } from '#web/lib/storage/stored.ts';
import { word } from '#web/lib/text/wording.ts';
import { SCENARIO_KIND } from '#web/features/workshop/lab/scenario/reading.ts';
import { STAGE_FILE } from '#web/features/workshop/stages/file.ts';

const idOf = (fits: (operator: OperatorDef) => unknown): string =>
  [...content.operators.values()].find(fits)!.id;
const veteran = idOf(({ source, elite }) => !source && elite.skills.length > 1);
const [reserve, prototype] = ['reserve', 'prototype'].map((kind) =>
  idOf(({ source }) => source === kind),
) as [string, string];
const SAVED: Loadouts = {
  loadout: { [veteran]: { skill: 1, module: 'none' } },
  ops: { [veteran]: { potential: 3 }, [reserve]: { cultivate: 0 } },
  standIns: [idOf(({ standIn }) => standIn)],
  diy: { '5a': { charId: reserve }, '6b': { charId: prototype } },
};
const WORDS = [veteran, reserve, prototype, '5b', '6a', 'Skill', 'module', 'potential'];
/** Worded, and short enough for a toast. */
const SENTENCE = /^(?!ui\.)[^]{10,300}$/;
const RUNS = { seed: 6, numRuns: 600 * FUZZ_EFFORT };

function expectRoomToTake({ loadout, ops, standIns, diy }: Loadouts): void {
  clientMessage.parse({ t: 'room.loadout', entries: loadout, ops });
  expect(outfitFault(content, { loadout, ops })).toBeNull();
  expect([legalStandIns(content, standIns), legalPicks(content, diy)]).toEqual([standIns, diy]);
}

test('a damaged loadout file is refused in a short sentence, or gives a loadout that a room takes', async () => {
  const outcomes = new Set<string>();
  const file: object = JSON.parse(fileText(LOADOUT_FILE, toFile(content, SAVED)));
  const property = fc.asyncProperty(mutantsOf(file, WORDS), async (written) => {
    const read = await readFile(LOADOUT_FILE, new Blob([written]));
    const { loadouts, skipped } =
      'value' in read ? fromFile(content, read.value) : { loadouts: null, skipped: [read.problem] };
    if (loadouts) expectRoomToTake(loadouts);
    for (const problem of skipped) {
      expect(word(problem)).toMatch(SENTENCE);
      outcomes.add(problem.key.replace(/^ui\.(file|loadout\.skipped)\./, ''));
    }
  });
  await fc.assert(property, RUNS);
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['notJson', 'otherKind', 'newer', 'damaged', 'operator', 'setting', 'slot']),
  );
});

test('a damaged hotkey file is refused in a short sentence, or gives each action a key of its own', async () => {
  const outcomes = new Set<string>();
  const file: object = JSON.parse(
    fileText(KEYS_FILE, {
      active: 'Left',
      profiles: [...STANDARD_PROFILES.profiles, { name: 'Left', keys: HOTKEYS }],
    }),
  );
  const property = fc.asyncProperty(
    mutantsOf(file, [...Object.values(HOTKEYS), 'left', 'J', '7']),
    async (written) => {
      const read = await readFile(KEYS_FILE, new Blob([written]));
      outcomes.add('problem' in read ? read.problem.key : 'read');
      if ('problem' in read) return void expect(word(read.problem)).toMatch(SENTENCE);
      const merged = withImported(STANDARD_PROFILES, read.value) as KeyProfiles;
      // What is imported is saved, and must be read back.
      expect(keyProfilesSchema.parse(merged)).toEqual(merged);
      expect(new Set(Object.values(activeProfile(merged).keys)).size).toBe(Object.keys(HOTKEYS).length);
    },
  );
  await fc.assert(property, RUNS);
  expect([...outcomes]).toEqual(expect.arrayContaining(['read', 'ui.file.notJson', 'ui.file.damaged']));
});

test('a damaged record in browser storage is read whole, or kept whole', async () => {
  const outcomes = new Set<string>();
  const property = fc.property(mutantsOf({ format: 1, value: SAVED }, WORDS), (written) => {
    const items = new Map([['redoubt.loadout', written]]);
    const problems: Text[] = [];
    const value = stored({
      area: () => ({
        getItem: (key) => items.get(key) ?? null,
        setItem: (key, text) => void items.set(key, text),
        removeItem: (key) => void items.delete(key),
      }),
      format: defineFormat({ name: 'loadout', schema: loadoutsSchema }),
      onProblem: (problem) => problems.push(problem),
    }).read();
    outcomes.add(problems[0]?.key ?? 'read');
    const key = problems[0]?.key === 'ui.storage.damaged' ? 'redoubt.loadout.backup' : 'redoubt.loadout';
    expect([[...items], problems.length]).toEqual([[[key, written]], value ? 0 : 1]);
  });
  await fc.assert(property, RUNS);
  expect([...outcomes].sort()).toEqual(['read', 'ui.storage.damaged', 'ui.storage.newer']);
});

const KINDS = [KEYS_FILE, LOADOUT_FILE, STATISTICS_FILE, REPLAY_FILE, SCENARIO_KIND, STAGE_FILE];
const emptyObjects = (name: string, count: number): Blob =>
  new Blob([gzipSync(`{"redoubt":"${name}","format":1,"value":{"matches":[${'{},'.repeat(count)}{}]}}`)]);

test.each(KINDS)('a small $name file of 1.7 million objects is refused before it is parsed', async (kind) => {
  const file = emptyObjects(kind.name, 1_700_000);
  const parse = vi.spyOn(JSON, 'parse');
  const read = await readFile(kind, file);
  const longest = Math.max(0, ...parse.mock.calls.map(([json]) => json.length));
  parse.mockRestore();
  expect([file.size < 6000, longest < 1_000_000]).toEqual([true, true]);
  expect(read).toMatchObject({ problem: { key: 'ui.file.tooManyValues', params: { most: 400_000 } } });
});

test.each(KINDS)('a $name file with a list past its limit is refused at that list', async (kind) => {
  expect(await readFile(kind, emptyObjects(kind.name, 6000))).toEqual({
    problem: { key: 'ui.file.pastLimit', params: { place: 'value.matches' } },
  });
});

test('commas and brackets inside a text are not counted as values', async () => {
  const noise = JSON.stringify(`"${',[{'.repeat(400_000)}`);
  const file = new Blob([`{"note":${noise},"redoubt":"statistics","format":1,"value":{"matches":[]}}`]);
  expect(await readFile(STATISTICS_FILE, file)).toEqual({ value: { matches: [] } });
});
