import * as fake from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runBattle } from '#sim/battle/index.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { fileOf } from '#web/storage/files.ts';
import { REPLAY_FILE } from '#web/workshop/replays/file.ts';
import { differs, playersAt, sceneOfSeat, scenesOf } from '#web/workshop/replays/outline.ts';
import {
  DATABASE,
  deleteReplay,
  listReplays,
  loadReplay,
  savedFile,
  saveReplay,
} from '#web/workshop/replays/store.ts';
import { botReplay } from './bot-replay.ts';

beforeEach(() => {
  for (const [name, value] of Object.entries(fake)) if (name.startsWith('IDB')) vi.stubGlobal(name, value);
  vi.stubGlobal('indexedDB', new fake.IDBFactory());
});
afterEach(() => void vi.unstubAllGlobals());

const replay = botReplay(plainContent, ['Ana', 'Ben', 'Cy', 'Di']);
const numbered = (matchNo: number) => ({
  ...replay,
  options: { ...replay.options, matchNo },
  rounds: replay.rounds.slice(0, 1),
});
const listedIds = async () => (await listReplays()).replays.map(({ id }) => id);

async function saveMany(from: number, count: number) {
  const ids: string[] = [];
  for (let index = 0; index < count; index++) ids.unshift(await saveReplay(numbered(from + index)));
  return ids;
}

test('a saved replay comes back whole, and is gone with its file once deleted', async () => {
  const id = await saveReplay(replay);
  expect(await loadReplay(id)).toEqual({ value: replay });
  await deleteReplay(id);
  expect([await listedIds(), await loadReplay(id)]).toEqual([[], { problem: { key: 'ui.replays.missing' } }]);
});

test('the newest 30 are kept, newest first, and the files of the others go too', async () => {
  const ids = await saveMany(1, 32);
  expect(await listedIds()).toEqual(ids.slice(0, 30));
  expect(await (await openDB(DATABASE)).getAllKeys('files')).toEqual(ids.slice(0, 30).toSorted());
});

test('the same match is one entry and pushes no other out, and a practice match is another', async () => {
  const ids = await saveMany(1, 30);
  const { value: imported } = await loadReplay(ids[10]);
  expect(await saveReplay(imported)).toBe(ids[10]);
  expect(await listedIds()).toEqual([ids[10], ...ids.toSpliced(10, 1)]);

  await saveReplay({ ...imported, result: { ...imported.result, practice: true } });
  const [newest, next] = (await listReplays()).replays;
  expect([newest.practice, next.practice, next.id]).toEqual([true, undefined, ids[10]]);
});

test('two tabs that save at once lose nothing', async () => {
  const ids = await Promise.all([saveReplay(numbered(1)), saveReplay(numbered(2))]);
  expect((await listedIds()).toSorted()).toEqual(ids.toSorted());
});

test.each([
  ['damaged', { format: 1, order: 'first' }],
  ['damaged', 'anything'],
  ['newer', { format: 2 }],
])(
  'a record that is %s is reported, and neither saving it again nor 30 more replace it',
  async (cause, record) => {
    const id = await saveReplay(numbered(1));
    const database = await openDB(DATABASE);
    await database.put('summaries', record, id);
    await saveMany(1, 31);
    const { replays, unreadable } = await listReplays();
    expect([replays.length, unreadable]).toEqual([30, [{ id, cause }]]);
    expect([await database.get('summaries', id), await loadReplay(id)]).toEqual([
      record,
      { value: numbered(1) },
    ]);
  },
);

test('a saved file of a newer format says so, and can still be exported as it is', async () => {
  const id = await saveReplay(replay);
  const bytes = await (await fileOf({ ...REPLAY_FILE, migrations: Array(98) }, 'anything')).arrayBuffer();
  await (await openDB(DATABASE)).put('files', bytes, id);
  expect(await loadReplay(id)).toMatchObject({ problem: { key: 'ui.file.newer', params: { format: 99 } } });
  expect(await (await savedFile(id))!.arrayBuffer()).toEqual(bytes);
});

test('a browser without IndexedDB refuses a save, and says why nothing opens', async () => {
  vi.stubGlobal('indexedDB', undefined);
  await expect(saveReplay(replay)).rejects.toThrow();
  expect(await loadReplay('any')).toMatchObject({ problem: { key: 'ui.storage.blocked' } });
});

test('each field of each fought round is offered, both leader fields included, and a seat is followed', () => {
  const rounds = scenesOf(replay);
  const names = (scenes) => scenes.map(({ defenders }) => defenders.map(({ name }) => name));
  expect(rounds.map(([{ round }]) => round)).toEqual(Array.from({ length: 14 }, (_, index) => index + 1));
  expect(names(rounds[0])).toEqual([['Ana'], ['Ben'], ['Cy'], ['Di']]);
  expect(names(rounds.at(-1))).toEqual([
    ['Ana', 'Ben'],
    ['Cy', 'Di'],
  ]);
  expect([rounds[0], rounds.at(-1)].map((scenes) => sceneOfSeat(scenes, 3).fieldId)).toEqual([
    'n:bot-3',
    'b2',
  ]);
});

test('in a practice match, a round from before the branch keeps the name of whoever played it', () => {
  const players = replay.result.players.map((player) => ({
    ...player,
    playerId: `new-${player.seat}`,
    name: 'New',
  }));
  const practice = { ...replay, result: { ...replay.result, players } };
  const [[, scene]] = scenesOf(practice);
  expect(playersAt(practice, scene).map(({ playerId, name }) => `${playerId} ${name}`)).toEqual([
    'new-0 New',
    'bot-1 Ben',
    'new-2 New',
    'new-3 New',
  ]);
});

test('a playback differs from the record under other rules, and agrees under its own', () => {
  const tougher = [...plainContent.enemies].map(([id, enemy]) => [
    id,
    { ...enemy, stats: { ...enemy.stats, hp: enemy.stats.hp * 2 } },
  ]);
  const otherRules = { ...plainContent, enemies: new Map(tougher) };
  const [[scene]] = scenesOf(replay);
  const results = [plainContent, otherRules].map((content) => runBattle(scene.spec, content));
  expect([...results, null].map((result) => differs(scene, result))).toEqual([false, true, false]);
  expect(differs({ ...scene, result: null, digest: null }, results[1])).toBe(false);
});
