import { gzipSync } from 'node:zlib';
import * as fake from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { REPLAY_FILE } from '#protocol/replay.ts';
import { runBattle } from '#sim/battle/index.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { currentQuestion } from '#web/lib/state/question.ts';
import { fileOf, fileText, isGzipped, MEGABYTE, readFile } from '#protocol/files.ts';
import { keepReplay } from '#web/features/workshop/replays/keeper.ts';
import { differs, playersAt, sceneOfSeat, scenesOf } from '#web/features/workshop/replays/viewer/outline.ts';
import {
  addReplays,
  askForRoom,
  DATABASE,
  deleteReplay,
  exportedFile,
  packReplay,
  listReplays,
  loadReplay,
  ownSeatIn,
  savedFile,
  saveReplay,
} from '#web/features/workshop/replays/store.ts';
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

test('the library keeps the seat that was played and the name of a custom stage, also through an import', async () => {
  const named = { ...replay, stageName: '<b>Moat</b>' };
  await saveReplay(named, undefined, 1);
  const id = await saveReplay(named);
  expect((await listReplays()).replays).toMatchObject([{ id, ownSeat: 1, stageName: '<b>Moat</b>' }]);
  expect([await ownSeatIn(id), await ownSeatIn('missing')]).toEqual([1, undefined]);
});

test('a gzipped replay is stored byte for byte, and a plain one is packed', async () => {
  const stored = async (bytes: Uint8Array) => (await savedFile(await keepReplay(new Uint8Array(bytes))))!;
  const plain = Buffer.from(fileText(REPLAY_FILE, numbered(1)));
  const gzipped = gzipSync(plain, { level: 1 });
  expect(Buffer.from(await (await stored(gzipped)).arrayBuffer()).equals(gzipped)).toBe(true);
  expect(await isGzipped(await stored(plain))).toBe(true);
});

const DAY = 86_400_000;
const dates = async () => (await listReplays()).replays.map(({ endedAt }) => endedAt / DAY);

test('with 3 replays, 29 more are all kept, in the order of their matches', async () => {
  for (const day of [40, 10, 20]) await saveReplay({ ...numbered(day), endedAt: day * DAY });
  for (let day = 69; day > 40; day--) await saveReplay({ ...numbered(day), endedAt: day * DAY });
  expect(await dates()).toEqual([...Array.from({ length: 30 }, (_, index) => 69 - index), 20, 10]);
});

test('a replay with no date takes its file’s, and an export keeps it', async () => {
  const [id] = await addReplays([await packReplay(numbered(1), 5 * DAY)], []);
  const { value: exported } = await readFile(REPLAY_FILE, await exportedFile(id));
  expect(exported).toEqual({ ...numbered(1), endedAt: 5 * DAY });
  expect(await addReplays([await packReplay(exported, 9 * DAY)], [])).toEqual([id]);
  expect(await dates()).toEqual([5]);
});

test('a summary of format 1 is dated by its save, and measured by its file', async () => {
  const id = await saveReplay(replay);
  const database = await openDB(DATABASE);
  const { endedAt: _, bytes, ...fields } = await database.get('summaries', id);
  await database.put('summaries', { ...fields, format: 1, savedAt: 7 * DAY }, id);
  expect((await listReplays()).replays).toMatchObject([{ id, endedAt: 7 * DAY, bytes }]);
});

const weighing = async (day: number, megabytes: number) => ({
  ...(await packReplay(numbered(day), day * DAY)),
  bytes: megabytes * MEGABYTE,
});

async function answer(agreed: boolean) {
  const question = await vi.waitUntil(currentQuestion);
  question.answer(agreed);
  return [question.key, question.params];
}

test('a full library deletes its oldest matches only once the player agrees', async () => {
  await addReplays([await weighing(3, 30), await weighing(1, 10), await weighing(2, 10)], []);
  const refused = expect(saveReplay(numbered(4))).rejects.toThrow('full');
  expect(await answer(false)).toEqual(['ui.library.full', { count: 1, megabytes: 50 }]);
  await refused;
  expect(await dates()).toEqual([3, 2, 1]);

  const incoming = [await weighing(5, 15)];
  const room = askForRoom(incoming);
  expect(await answer(true)).toEqual(['ui.library.full', { count: 2, megabytes: 50 }]);
  await addReplays(incoming, (await room).value);
  expect([await dates(), await (await openDB(DATABASE)).count('files')]).toEqual([[5, 3], 2]);
});

test('more than the library holds is refused, also when another tab took the room meanwhile', async () => {
  const [first, second] = [await weighing(1, 30), await weighing(2, 30)];
  expect(await askForRoom([first, second])).toMatchObject({ problem: { key: 'ui.library.tooMany' } });
  await addReplays([first], []);
  await expect(addReplays([second], [])).rejects.toThrow('full');
  expect(await dates()).toEqual([1]);
});

test('the same match is one entry with its first date, and a practice match is another', async () => {
  let now = 0;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 1000));
  onTestFinished(() => clock.mockRestore());
  const ids = await saveMany(1, 30);
  const { value: imported } = await loadReplay(ids[10]);
  expect(await saveReplay(imported)).toBe(ids[10]);
  expect(await listedIds()).toEqual(ids);

  await saveReplay({ ...imported, result: { ...imported.result, practice: true } });
  const [newest, next] = (await listReplays()).replays;
  expect([newest.practice, next.practice, next.id]).toEqual([true, undefined, ids[0]]);
});

test('two tabs that save at once lose nothing', async () => {
  const ids = await Promise.all([saveReplay(numbered(1)), saveReplay(numbered(2))]);
  expect((await listedIds()).toSorted()).toEqual(ids.toSorted());
});

test.each([
  ['damaged', { format: 1, order: 'first' }],
  ['damaged', 'anything'],
  ['newer', { format: 3 }],
])(
  'a record that is %s is reported, and neither saving it again nor 30 more replace it',
  async (cause, record) => {
    const id = await saveReplay(numbered(1));
    const database = await openDB(DATABASE);
    await database.put('summaries', record, id);
    await saveMany(1, 31);
    const { replays, unreadable } = await listReplays();
    expect([replays.length, unreadable]).toEqual([31, [{ id, cause }]]);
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
