// What browsers stored and exported under each release, read by the site's own code.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { content } from '#data/index.ts';
import { samplesOf } from '#test/support/released-rooms.ts';
import { stubBrowser, type BrowserDump } from '#tools/release/browser-dump.ts';
import { listReleases, readPart } from '#cli/releases.ts';

async function siteWith(dump?: BrowserDump) {
  stubBrowser();
  const plain = (value) => value;
  vi.stubGlobal('$state', Object.assign(plain, { raw: plain }));
  vi.stubGlobal('indexedDB', new IDBFactory());
  for (const area of ['localStorage', 'sessionStorage']) {
    globalThis[area].clear();
    for (const [key, raw] of Object.entries(dump?.[area] ?? {})) globalThis[area].setItem(key, raw);
  }
  for (const { name, version, stores } of dump?.indexedDB ?? []) {
    const upgrade = (fresh) => Object.keys(stores).forEach((store) => fresh.createObjectStore(store));
    const database = await openDB(name, version, { upgrade });
    for (const [store, entries] of Object.entries(stores))
      for (const [key, value] of entries)
        await database.put(store, value.base64 ? new Uint8Array(Buffer.from(value.base64, 'base64')).buffer : value, key);
    database.close();
  }
  vi.resetModules();
  return Object.assign(
    {},
    await import('#web/features/learn/guide/wish.svelte.ts'),
    await import('#web/features/loadout/file.ts'),
    await import('#web/features/settings/key-profiles.ts'),
    await import('#web/features/settings/saved-keys.svelte.ts'),
    await import('#web/lib/state/create-key.ts'),
    await import('#web/lib/state/loadouts.svelte.ts'),
    await import('#web/lib/state/recent-codes.ts'),
    await import('#web/lib/state/seats.ts'),
    await import('#web/lib/state/settings.svelte.ts'),
    await import('#web/lib/state/toasts.svelte.ts'),
    await import('#web/features/statistics/record.ts'),
    await import('#web/features/statistics/store.ts'),
    await import('#protocol/files.ts'),
    await import('#web/features/workshop/backup/file.ts'),
    await import('#web/features/workshop/lab/scenario/reading.ts'),
    await import('#web/features/workshop/lab/scenario/saved.ts'),
    await import('#protocol/replay.ts'),
    await import('#web/features/workshop/replays/store.ts'),
    await import('#web/features/workshop/stages/draft.ts'),
    await import('#web/features/workshop/stages/file.ts'),
    await import('#web/features/workshop/stages/saved.ts'),
  );
}

const unpacked = (bytes: Buffer) => JSON.parse(gunzipSync(bytes).toString()).value;

test('all that a browser stored under 0.1.0 opens whole, with no warning', async () => {
  const dump = JSON.parse(readPart(listReleases().find(({ version }) => version === '0.1.0')!, 'browser'));
  const site = await siteWith(dump);
  const records = Object.entries(dump.localStorage).map(([key, raw]) => [key, JSON.parse(raw).value]);
  expect({
    'redoubt.settings': { ...site.settings },
    'redoubt.keys': site.savedProfiles(),
    'redoubt.loadout': site.savedLoadouts(),
    'redoubt.guide': { wanted: site.guideIsWanted() },
    'redoubt.createKey': site.createKey.read(),
    'redoubt.codes': site.recentCodes(),
    'redoubt.seat': site.keptSeats()[0],
    'redoubt.stage': site.savedStages.value,
    'redoubt.stageDraft': site.draftRecord.value,
    'redoubt.scenario': site.workingScenario.value,
  }).toMatchObject(Object.fromEntries(records));
  expect(site.tabSeat.read()).toEqual(JSON.parse(dump.sessionStorage['redoubt.seat']).value);

  const [{ stores: library }, { stores: statistics }] = dump.indexedDB;
  expect(await site.withHistory()).toEqual({ matches: statistics.records[0][1].value.matches, problem: null });
  const { replays, unreadable } = await site.listReplays();
  expect([replays.map(({ id }) => id).sort(), unreadable]).toEqual([library.files.map(([id]) => id), []]);
  for (const [id, { base64 }] of library.files)
    expect(await site.loadReplay(id)).toEqual({ value: unpacked(Buffer.from(base64, 'base64')) });
  expect(site.toasts.shown).toEqual([]);
});

test.each(samplesOf('files').filter(({ name }) => name.startsWith('redoubt-')))(
  'the file $name of $version imports whole',
  async ({ path, name }) => {
    const site = await siteWith();
    const { KEYS_FILE, LOADOUT_FILE, STAGE_FILE, STATISTICS_FILE, SCENARIO_KIND, REPLAY_FILE, BACKUP_FILE } = site;
    const kinds = [KEYS_FILE, LOADOUT_FILE, STAGE_FILE, STATISTICS_FILE, SCENARIO_KIND, REPLAY_FILE, BACKUP_FILE];
    const kind = kinds.find((each) => `redoubt-${each.name}` === name);
    const bytes = readFileSync(path);
    const read = await site.readFile(kind, new Blob([gunzipSync(bytes)]));
    const value = unpacked(bytes);
    // A profile from before the market gains its key.
    if (kind === KEYS_FILE) for (const { keys } of value.profiles) keys.market ??= 'M';
    expect(read).toEqual({ value });
    if (kind === LOADOUT_FILE) expect(site.fromFile(content, read.value).skipped).toEqual([]);
  },
);

test.each(samplesOf('files').filter(({ name }) => name === 'scenario-link'))(
  'a link to a scenario of $version opens it',
  async ({ path, folder }) => {
    const detail = gunzipSync(readFileSync(path)).toString().replace('#lab/', '');
    const scenario = unpacked(readFileSync(`${folder}/files/redoubt-scenario.json.gz`));
    expect(await (await siteWith()).readLink(content, detail)).toEqual({ value: scenario });
  },
);
