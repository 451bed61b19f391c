import { expect, test } from 'vitest';
import type { FakeClient } from '#test/support/fake-room.ts';
import { greet, idOf, MINUTE, must, resume, SECOND, spectate, startMatch, typesOf } from '../table.ts';
import { playTo, teamInPrep, teamLobby } from '../team.ts';

const FAMILY = '👨‍👩‍👧‍👦';
const LONGEST_EMOJI = '👩🏽‍❤️‍💋‍👨🏿';
const chat = (client: FakeClient, text: unknown): string | undefined => client.ask({ t: 'room.chat', text });
const textsOf = (client: FakeClient): string[] => client.all('m.chat').map(({ text }) => text);

test('chat reaches every member in the lobby, the match and after its result, and no stranger', () => {
  const team = teamLobby();
  const { room, host, players } = team;
  const [spectator, stranger] = [spectate(team), greet(room)];
  chat(host, 'lobby');
  startMatch(team);
  chat(spectator, 'briefing');
  playTo(team, 'COMBAT');
  chat(players[1]!, 'battle');
  playTo(team, 'RESULT');
  chat(host, 'result');

  const lines = [
    [host, 'lobby'],
    [spectator, 'briefing'],
    [players[1]!, 'battle'],
    [host, 'result'],
  ] as const;
  for (const member of [...players, spectator]) {
    expect(member.all('m.chat')).toEqual(
      lines.map(([sender, text]) => ({ t: 'm.chat', playerId: idOf(sender), text })),
    );
  }
  expect([chat(stranger, 'hello?'), textsOf(stranger)]).toEqual(['NOT_IN_ROOM', []]);
});

test('a phrase travels as its id, and only a listed one does', () => {
  const { host, players } = teamLobby();
  must(host, { t: 'room.phrase', id: 'thanks' });
  expect(host.ask({ t: 'room.phrase', id: 'words of my own' })).toBe('BAD_MSG');
  expect(players[1]!.all('m.phrase')).toEqual([{ t: 'm.phrase', playerId: idOf(host), id: 'thanks' }]);
});

test.each([
  ['markup', '<img src=x onerror=alert(1)> &amp; {{name}} $t(ui.title)'],
  ['200 letters', 'a'.repeat(200)],
  ['200 Chinese characters', '守'.repeat(200)],
  ['200 families', FAMILY.repeat(200)],
  ['200 of the longest emoji', LONGEST_EMOJI.repeat(200)],
  ['a flag spelled in tags', '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}'],
  ['Persian with a non-joiner', 'می\u200cخواهم'],
  ['Devanagari with a joiner', 'क्\u200dष'],
  ['8 marks on a letter', `a${'\u0301'.repeat(8)}`],
])('a line of %s arrives as it was typed', (_, text) => {
  const { host, players } = teamLobby();
  expect([chat(host, text), textsOf(players[1]!)]).toEqual(['OK', [text]]);
});

test.each([
  ['bidi controls', 'a\u202eb\u2066c\u2069d\u200fe\u061cf\u202c', 'abcdef'],
  ['line breaks and controls', 'a\nb\u2028c\u0000d\u001be', 'a b c d e'],
  ['half a surrogate pair', 'a\ud83db', 'ab'],
  ['spaces at its ends', '  a b\t', 'a b'],
])('a line loses its %s', (_, typed, shown) => {
  const { host, players } = teamLobby();
  expect([chat(host, typed), textsOf(players[1]!)]).toEqual(['OK', [shown]]);
});

test.each([
  ['nothing', '', 'may not be blank'],
  ['spaces', ' \n\u3000', 'may not be blank'],
  ['invisible characters', '\u200b\u200d\u3164\u2800\u202e\ufe0f', 'may not be blank'],
  ['201 letters', 'a'.repeat(201), 'at most 200 characters'],
  ['201 families', FAMILY.repeat(201), 'at most 200 characters'],
  ['one endless character', '👨\u200d'.repeat(2000), 'at most 200 characters'],
  ['60 KB', 'a'.repeat(60_000), 'at most 200 characters'],
  ['9 marks on a letter', `a${'\u0301'.repeat(9)}`, 'at most 8 combining marks'],
  ['marks parted by a bidi control', `a${'\u0301\u200e'.repeat(9)}`, 'at most 8 combining marks'],
  ['a number', 7, 'expected string'],
])('a line of %s is refused with its cause, and nobody hears it', (_, text, cause) => {
  const { host, players } = teamLobby();
  expect([chat(host, text), textsOf(players[1]!)]).toEqual(['BAD_MSG', []]);
  expect(host.last('error')).toMatchObject({ detail: 'text', msg: expect.stringContaining(cause) });
});

test('a line of 64 KB is refused unread, and the socket goes on', () => {
  const { host, players } = teamLobby();
  host.tell({ t: 'room.chat', text: 'a'.repeat(64 * 1024) });
  expect(host.last('error')).toEqual({
    t: 'error',
    code: 'BAD_MSG',
    msg: 'A frame may be at most 65536 bytes.',
  });
  expect([chat(host, 'still here'), textsOf(players[1]!)]).toEqual(['OK', ['still here']]);
});

test('six lines pass at once and then one a second, phrases included, and a wake refills nothing', () => {
  const { room, host, players } = teamLobby();
  expect(chat(host, '')).toBe('BAD_MSG');
  for (const text of '12345') must(host, { t: 'room.chat', text });
  must(host, { t: 'room.phrase', id: 'yes' });
  room.advance(SECOND - 1);
  room.evict();
  expect([chat(host, 'early'), host.ask({ t: 'room.phrase', id: 'no' })]).toEqual(['RATE', 'RATE']);
  expect(host.last('error').msg).toBe('A socket may send 6 lines at once, then one every 1 s.');
  expect(chat(players[1]!, 'another')).toBe('OK');
  room.advance(1);
  expect([chat(host, '6'), chat(host, '7')]).toEqual(['OK', 'RATE']);
  expect(textsOf(players[1]!)).toEqual([...'12345', 'another', '6']);
});

test.each([
  ['a lobby', teamLobby],
  ['a prep', teamInPrep],
  ['a battle', () => playTo(teamInPrep(), 'COMBAT')],
])('in %s chat writes no row and is kept nowhere, also across a wake', (_, scene) => {
  const team = scene();
  const { room, host, players } = team;
  room.advance(SECOND);
  const { writes } = room;
  players[1]!.take();
  for (const wakes of [false, true]) {
    if (wakes) room.evict();
    must(host, { t: 'room.chat', text: 'narwhal' });
    must(host, { t: 'room.phrase', id: 'yes' });
    expect(chat(host, 'narwhal'.repeat(30))).toBe('BAD_MSG');
  }
  expect(room.writes).toBe(writes);
  expect(typesOf(players[1]!).filter((type) => /chat|phrase/.test(type))).toHaveLength(4);

  room.advance(MINUTE);
  const kept = [room.stored, room.logs, host.all('error'), host.deserializeAttachment()];
  expect(JSON.stringify([kept, resume(room, players[1]!).frames])).not.toContain('narwhal');
});
