import { gunzipSync } from 'node:zlib';
import * as fake from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { plainContent } from '#test/fixtures/match-content.ts';
import { SAMPLE_FORMATION } from '#test/fixtures/sample-formation.ts';
import { MemoryStorage } from '#test/support/memory-storage.ts';
import { YARD } from '#test/support/replays.ts';
import { HOTKEYS } from '#web/lib/input/hotkeys.ts';
import { record } from '../statistics/records.ts';
import { botReplay } from './bot-replay.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

const replay = botReplay(plainContent, ['Ana']);
const numbered = (matchNo: number) => ({ ...replay, options: { ...replay.options, matchNo } });
const OTHER_YARD = { ...YARD, blowers: [] };
const formationOf = (number: number) => ({
  ...SAMPLE_FORMATION,
  posts: SAMPLE_FORMATION.posts.slice(0, number),
});

/** The site's own modules, loaded afresh over empty storage. */
async function newBrowser() {
  const plain = (value) => value;
  const storage = new MemoryStorage();
  const globals = {
    ...Object.fromEntries(Object.entries(fake).filter(([name]) => name.startsWith('IDB'))),
    indexedDB: new fake.IDBFactory(),
    localStorage: storage,
    $state: Object.assign(plain, { raw: plain }),
    addEventListener() {},
    matchMedia: () => ({ matches: false }),
    document: { documentElement: { style: { setProperty() {} } } },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.resetModules();
  const site = {
    ...(await import('#web/features/workshop/backup/backup.ts')),
    ...(await import('#web/features/workshop/lab/scenario/saved.ts')),
    ...(await import('#web/features/workshop/replays/store.ts')),
    ...(await import('#web/features/workshop/stages/saved.ts')),
    ...(await import('#web/features/match/formations/saved.ts')),
    ...(await import('#web/features/settings/saved-keys.svelte.ts')),
    ...(await import('#web/lib/state/create-key.ts')),
    ...(await import('#web/lib/state/loadouts.svelte.ts')),
    ...(await import('#web/lib/state/settings.svelte.ts')),
    ...(await import('#web/features/statistics/store.ts')),
    ...(await import('#web/features/workshop/wording.ts')),
  };
  const everything = async () => ({
    records: Object.fromEntries([...storage].map(([key, raw]) => [key, JSON.parse(raw)])),
    matches: (await site.withHistory()).matches,
    replays: (await site.listReplays()).replays,
  });
  return { ...site, storage, everything, read: (file: Blob) => site.readBackup(file, () => true) };
}

/** Saves one of everything, which differs with `number`. */
async function usedBrowser(number: 1 | 2) {
  const browser = await newBrowser();
  browser.changeSettings({ nickname: `Player ${number}` });
  const profiles = [
    { name: '', keys: HOTKEYS },
    { name: 'Left', keys: { ...HOTKEYS, refresh: String(number) } },
  ];
  browser.changeProfiles(() => ({ active: 'Left', profiles }));
  browser.saveLoadouts({
    loadout: { pennant: { skill: 1 } },
    ops: { pennant: { potential: number }, [`only-${number}`]: { potential: 3 } },
    standIns: [],
    diy: {},
  });
  browser.savedFormations.put(formationOf(number));
  browser.savedFormations.put({ ...SAMPLE_FORMATION, name: `Formation ${number}` });
  browser.savedStages.put(number === 1 ? YARD : OTHER_YARD);
  browser.savedStages.put({ ...YARD, name: `Stage ${number}` });
  browser.savedScenarios.put({ name: `Scenario ${number}`, scenario: browser.workingScenario.value });
  await browser.withHistory(() => [record(number)]);
  await browser.addReplays([await browser.packReplay(numbered(number), number * 1000)], []);
  return browser;
}

const backupOfFirst = async () => (await (await usedBrowser(1)).exportBackup()).value;
const textOf = async (file: Blob) => gunzipSync(await file.arrayBuffer()).toString();

test('a backup brings everything to an empty browser, dates included, with no question', async () => {
  const first = await usedBrowser(1);
  const [saved, { value: file }] = [await first.everything(), await first.exportBackup()];
  const second = await newBrowser();
  const { value: backup } = await second.read(file);
  expect([second.conflictsOf(backup), await second.restoreBackup(backup, false)]).toEqual([[], null]);
  expect(await second.everything()).toEqual(saved);
  expect(await second.loadReplay(saved.replays[0].id)).toEqual({ value: numbered(1) });
  expect(second.conflictsOf(backup)).toEqual([]);
});

test('a backup without formations opens, and leaves those of the browser as they are', async () => {
  const written = JSON.parse(await textOf(await backupOfFirst()));
  delete written.value.parts.formations;
  const browser = await usedBrowser(2);
  const { value: backup } = await browser.read(new Blob([JSON.stringify(written)]));
  expect(await browser.restoreBackup(backup, true)).toBeNull();
  expect(browser.savedFormations.refresh()).toEqual([
    { ...SAMPLE_FORMATION, name: 'Formation 2' },
    formationOf(2),
  ]);
});

test('a rename keeps what another tab has saved, and does nothing if that tab has deleted the item', async () => {
  const { savedFormations, storage } = await newBrowser();
  const saveElsewhere = (...names: string[]) =>
    storage.set(
      'redoubt.formations',
      JSON.stringify({
        format: 1,
        value: names.map((name, index) => ({ ...formationOf(1 + (index % 2)), name })),
      }),
    );
  const saved = () => savedFormations.value.map(({ name, posts }) => [name, posts.length]);
  saveElsewhere('A', 'B', 'C');
  savedFormations.rename('B', 'C');
  expect(saved()).toEqual([
    ['A', 1],
    ['C', 2],
  ]);
  saveElsewhere('C');
  savedFormations.rename('A', 'C');
  expect(saved()).toEqual([['C', 1]]);
});

test('a backup holds no create key and no seat', async () => {
  const browser = await usedBrowser(1);
  browser.createKey.write('secret phrase');
  browser.storage.set('redoubt.seat', '{"format":1,"value":{"token":"secret token"}}');
  expect(await textOf((await browser.exportBackup()).value)).not.toContain('secret');
});

test.each([
  [false, 2, OTHER_YARD],
  [true, 1, YARD],
])(
  'it merges with what is there, and replace = %s decides only the conflicts',
  async (replace, winner, yard) => {
    const file = await backupOfFirst();
    const browser = await usedBrowser(2);
    const { value: backup } = await browser.read(file);
    expect(browser.conflictsOf(backup).map(browser.word)).toEqual([
      'Hotkey profile “Left”',
      'Loadout',
      'Formation “Two lanes”',
      `Stage “${YARD.name}”`,
      'Settings',
    ]);
    expect(await browser.restoreBackup(backup, replace)).toBeNull();
    const { matches, replays } = await browser.everything();
    expect([matches, replays.map(({ endedAt }) => endedAt)]).toEqual([
      [record(2), record(1)],
      [2000, 1000],
    ]);
    expect([browser.settings.nickname, browser.boundKeys().refresh]).toEqual([
      `Player ${winner}`,
      `${winner}`,
    ]);
    expect(browser.savedLoadouts().ops).toEqual({
      pennant: { potential: winner },
      'only-1': { potential: 3 },
      'only-2': { potential: 3 },
    });
    expect(browser.savedFormations.value).toEqual([
      { ...SAMPLE_FORMATION, name: 'Formation 2' },
      formationOf(winner),
      { ...SAMPLE_FORMATION, name: 'Formation 1' },
    ]);
    expect(browser.savedStages.value).toEqual([
      { ...YARD, name: 'Stage 2' },
      yard,
      { ...YARD, name: 'Stage 1' },
    ]);
    expect(browser.savedScenarios.value.map(({ name }) => name)).toEqual(['Scenario 2', 'Scenario 1']);
  },
);

test.each([
  [
    'storage fills up half way',
    'full',
    ({ storage }) => (storage.room = [...storage.values()].join('').length + 300),
  ],
  [
    'the stages would be too many',
    'pastLimit',
    ({ savedStages }) =>
      Array.from({ length: 48 }, (_, index) => savedStages.put({ ...YARD, name: `${index}` })),
  ],
  ['a newer version saved the keys', 'newer', ({ storage }) => storage.set('redoubt.keys', '{"format":9}')],
])('an import changes nothing if %s', async (_, cause, prepare) => {
  const file = await backupOfFirst();
  const browser = await usedBrowser(2);
  prepare(browser);
  const before = await browser.everything();
  expect((await browser.restoreBackup((await browser.read(file)).value, true)).key).toBe(
    `ui.storage.${cause}`,
  );
  expect(await browser.everything()).toEqual(before);
});

test.each([
  ['"nickname":"Player 1"', '"nickname":7', 'This file is damaged at “value.parts.settings.value.nickname”.'],
  [
    '"role":"guard"',
    '"role":"cook"',
    'This file is damaged at “value.parts.formations.value.0.posts.0.role”.',
  ],
  ['"keys":{"format":1', '"seat":{"format":1', 'This file is damaged at “value.parts.seat”.'],
  [
    '"keys":{"format":1',
    '"keys":{"format":7',
    'A newer version of the game wrote this file. It has format 7, and this version reads up to 1.',
  ],
])('a backup with %s turned to %s is refused with the cause', async (part, damage, cause) => {
  const written = await textOf(await backupOfFirst());
  const browser = await newBrowser();
  expect(browser.word((await browser.read(new Blob([written.replace(part, damage)]))).problem)).toBe(cause);
});

test('a backup that was unpacked and saved with a byte-order mark and CRLF reads like a clean one', async () => {
  const pretty = JSON.stringify(JSON.parse(await textOf(await backupOfFirst())), null, 2);
  const { value } = await (await newBrowser()).read(new Blob([`\uFEFF${pretty.replaceAll('\n', '\r\n')}`]));
  expect([value.records.length, value.matches, value.replays.length]).toEqual([6, [record(1)], 1]);
});

test('a library that is full, and of damaged files, still makes a backup that opens', async () => {
  const browser = await usedBrowser(1);
  const [files, packed] = [await openDB(browser.DATABASE), await browser.packReplay(replay, 0)];
  const file = new Uint8Array(5 * 1024 * 1024 - 10 * 1024).buffer;
  const tenth = (_, index) => ({ ...packed, id: `tenth-${index}`, file, bytes: file.byteLength });
  await browser.addReplays(Array.from({ length: 10 }, tenth), []);
  expect(await files.count('files')).toBe(11);
  const { value } = await browser.read((await browser.exportBackup()).value);
  expect([value.replays.length, value.leftOut]).toEqual([1, 10]);
});
