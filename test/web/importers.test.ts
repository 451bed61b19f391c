// Damaged files and damaged browser storage, against all that reads them.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { clientMessage } from '#room/protocol/index.ts';
import { loadouts as loadoutsSchema } from '#room/protocol/loadouts.ts';
import type { OperatorDef } from '#sim/content.ts';
import { legalPicks, legalStandIns, outfitFault, type Loadouts } from '#sim/match/loadouts.ts';
import type { Text } from '#sim/text.ts';
import { FUZZ_EFFORT, mutantsOf } from '#test/support/mutations.ts';
import { HOTKEYS } from '#web/input/hotkeys.ts';
import { fromFile, LOADOUT_FILE, toFile } from '#web/loadout/file.ts';
import {
  activeProfile,
  KEYS_FILE,
  keyProfilesSchema,
  STANDARD_PROFILES,
  withImported,
  type KeyProfiles,
} from '#web/settings/key-profiles.ts';
import { fileText, readFile } from '#web/storage/files.ts';
import { stored } from '#web/storage/stored.ts';
import { word } from '#web/text/wording.ts';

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

test('a damaged record in browser storage is read whole, or moved whole to its backup', async () => {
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
      name: 'loadout',
      format: 1,
      schema: loadoutsSchema,
      onProblem: (problem) => problems.push(problem),
    }).read();
    outcomes.add(problems[0]?.key ?? 'read');
    expect([[...items], problems.length]).toEqual(
      value ? [[['redoubt.loadout', written]], 0] : [[['redoubt.loadout.backup', written]], 1],
    );
  });
  await fc.assert(property, RUNS);
  expect([...outcomes].sort()).toEqual(['read', 'ui.storage.damaged', 'ui.storage.newer']);
});
