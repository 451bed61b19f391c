import { expect, test } from 'vitest';
import { hashOfKey } from '#protocol/key-hash.ts';
import { CODE, type FakeClient, type FakeRoom } from '#test/support/fake-room.ts';
import { accept, asker, holders, unseat, verifiedReplay } from '../seats/support.ts';
import { coopLobby, emptyRoom, greet, idOf, must, resume, startMatch, type Table } from '../table.ts';
import { playTo, startedTeam, teamInPrep, teamLobby } from '../team.ts';

const KEY = 'a'.repeat(32);

function enter({ room }: Table, name: string, t: 'room.join' | 'room.spectate' = 'room.join'): FakeClient {
  const client = greet(room, { name });
  must(client, { t, code: CODE });
  return client;
}

function namesIn({ host }: Table): string[] {
  const { seats, spectators } = host.last('room.state');
  return [...seats, ...spectators].flatMap((member) => member?.name ?? []);
}

function greetWithKey(room: FakeRoom, token?: string): FakeClient {
  const client = room.connect();
  must(client, { t: 'hello', name: 'Cy', playerKey: KEY, token });
  return client;
}

test('a hello is welcomed with its name as cleaned', () => {
  expect(greet(emptyRoom(), { name: '\u202e श्रीनिवास\nराव' }).last('welcome').name).toBe('श्रीनिवास राव');
});

test.each([
  ['\u3164\u200b', 'A name needs a character that can be seen'],
  ['x'.repeat(13), 'A name is at most 12 characters'],
  ['x'.repeat(60_000), 'A name is at most 12 characters'],
  [`a${'\u0301'.repeat(9)}`, 'A character has at most 8 combining marks'],
])('a hello with a bad name is told the cause (%#)', (name, cause) => {
  const client = emptyRoom().connect();
  client.tell({ t: 'hello', name });
  expect(client.take()).toEqual([
    { t: 'error', code: 'BAD_MSG', detail: 'name', msg: `hello has a bad field "name": ${cause}.` },
  ]);
});

test.each([
  ['Ada', 'Ada'],
  ['Ada', 'aDA'],
  ['Ada', 'Ａｄａ'],
  ['Ada', 'A d\u200da'],
  ['Ada', '\u0410d\u0430'],
  ['Zoé', 'Zoe\u0301'],
  ['Straße', 'STRASSE'],
])('beside %s, %s gets a number', (first, second) => {
  const room = emptyRoom();
  const host = greet(room, { minted: true, name: first });
  must(host, { t: 'room.create', mode: 'coop', difficulty: 'FUNNY' });
  const table = { room, host, players: [host] };
  enter(table, second);
  expect(namesIn(table)).toEqual([first, `(2) ${second}`]);
});

test('players and spectators share the numbers, a typed number gains nothing, and a long name makes way', () => {
  const table = coopLobby(1);
  enter(table, 'Ada', 'room.spectate');
  for (const name of ['(2) Ada', '🇳🇴'.repeat(12), '🇳🇴'.repeat(12)]) enter(table, name);
  enter(table, 'Adá', 'room.spectate');
  expect(namesIn(table)).toEqual([
    'Ada',
    '(3) Ada',
    '🇳🇴'.repeat(12),
    `(2) ${'🇳🇴'.repeat(8)}`,
    '(2) Ada',
    'Adá',
  ]);
});

test('a name stays with its owner on taking a seat, on a resume and when the namesake leaves', () => {
  const table = coopLobby(2);
  const second = enter(table, 'Guest', 'room.spectate');
  must(table.players[1]!, { t: 'room.leave' });
  must(second, { t: 'room.join', code: CODE });
  expect(resume(table.room, second).last('welcome').name).toBe('(2) Guest');
  enter(table, 'Guest');
  expect(namesIn(table)).toEqual(['Ada', '(2) Guest', 'Guest']);
});

test.each([
  ['AI 3', '(2) AI 3'],
  ['ai3', '(2) ai3'],
  ['ＡＩ　３', '(2) ＡＩ ３'],
  ['Al 3', '(2) Al 3'],
  ['AI 3 · 普通', '(2) AI 3 · 普'],
  ['Ai', 'Ai'],
  ['Aiko 3', 'Aiko 3'],
])('a person called %s is shown as %s, before any AI has come', (typed, shown) => {
  const host = greet(emptyRoom(), { minted: true, name: typed });
  must(host, { t: 'room.create', mode: 'coop', difficulty: 'FUNNY' });
  expect(host.last('room.state').seats[0]?.name).toBe(shown);
});

test('names stay apart through changes of seat, in the result and in the replay', () => {
  const team = teamInPrep({ humans: 2, bots: 2 });
  must(team.players.pop()!, { t: 'room.leave', toAi: true });
  accept(team, asker(team, 'guest', 1));
  accept(team, asker(team, 'AI 4', 2));
  expect(holders(team)).toEqual(['Ada', '(2) guest', '(2) AI 4', 'AI 4 (bot)']);
  const { players } = verifiedReplay(team).result;
  expect(players.map(({ name, earlier = [] }) => [...earlier.map((holder) => holder.name), name])).toEqual([
    ['Ada'],
    ['Guest', 'AI 2', '(2) guest'],
    ['AI 3', '(2) AI 4'],
    ['AI 4'],
  ]);
});

test("an AI that takes over in a practice match does not get another AI's number", () => {
  const team = playTo(startedTeam({ humans: 2, bots: 1 }), 'RESULT');
  const guest = team.players[1]!;
  must(guest, { t: 'room.claimSeat', seat: 2 });
  must(team.host, { t: 'room.branch', round: 2 });
  unseat(team, guest);
  expect(holders(team)).toEqual(['Ada', 'AI 2 (bot)', 'AI 3 (bot)']);
});

test('a name that 0.1.0 took is played with, and its replay opens and verifies', () => {
  const team = teamLobby();
  team.room.edit(({ seats }) => seats.forEach((seat) => (seat.name = '\u3164\u202e')));
  const { result } = verifiedReplay(startMatch(team));
  expect(result.players.map(({ name }) => name)).toEqual(['\u3164\u202e', '\u3164\u202e']);
});

test("a key's hash follows its person through changes of seat, and reaches no client, replay or log", () => {
  const team = teamInPrep({ humans: 1, bots: 1 });
  const { room, host } = team;
  const hash = hashOfKey(KEY);
  const cy = greetWithKey(room);
  const hashesOfCy = (): (string | undefined)[] => [
    [...room.stored.seats, ...room.stored.spectators].find(({ playerId }) => playerId === idOf(cy))?.keyHash,
    cy.deserializeAttachment()?.session?.keyHash,
  ];
  must(cy, { t: 'room.askSeat' });
  accept(team, cy);
  expect(hashesOfCy()).toEqual([hash, hash]);
  unseat(team, cy);
  expect(hashesOfCy()).toEqual([hash, hash]);

  const replay = verifiedReplay(team);
  const seen = JSON.stringify([host.take(), cy.take(), replay, room.logs]);
  expect([seen.includes('"Cy"'), seen.includes(hash), seen.includes(KEY)]).toEqual([true, false, false]);
});

test('a player who comes back for a missed result is still known by their key', () => {
  const team = playTo(startedTeam(), 'RESULT');
  const guest = team.players[1]!;
  guest.drop();
  team.room.edit((room) => void room.seats.pop());
  const back = greetWithKey(team.room, guest.last('welcome').token);
  must(back, { t: 'room.join', code: CODE });
  expect(team.room.stored.seats[1]).toMatchObject({ playerId: idOf(guest), keyHash: hashOfKey(KEY) });
});
