import { expect, test } from 'vitest';
import { LIMITS } from '#protocol/index.ts';
import { hashOfKey } from '#protocol/key-hash.ts';
import { CODE, type FakeClient } from '#test/support/fake-room.ts';
import { accept, unseat } from '../seats/support.ts';
import { emptyRoom, greet, idOf, must, resume, SECOND, startMatch, type Table } from '../table.ts';
import { teamInPrep, teamLobby } from '../team.ts';

const JOIN = { t: 'room.join', code: CODE } as const;
const SPECTATE = { t: 'room.spectate', code: CODE } as const;
const keyOf = (number: number): string => number.toString(16).padStart(32, 'a');

function withKey({ room }: Pick<Table, 'room'>, number: number, minted = false): FakeClient {
  const client = room.connect({ minted });
  must(client, { t: 'hello', name: 'Bo', playerKey: keyOf(number) });
  return client;
}

function joinAndKick(table: Pick<Table, 'room' | 'host'>, number: number): FakeClient {
  const guest = withKey(table, number);
  must(guest, JOIN);
  must(table.host, { t: 'room.kick', seat: 1, playerId: idOf(guest) });
  return guest;
}

test('a kicked player cannot join, watch or ask for a seat, by token or by key, even after a restart', () => {
  const team = teamLobby({ humans: 1 });
  const guest = joinAndKick(team, 1);
  must(team.host, { t: 'room.addBot' });
  startMatch(team);
  expect(JSON.stringify(team.host.take())).not.toContain(hashOfKey(keyOf(1)));
  team.room.restart();
  const secondHello = resume(team.room, resume(team.room, guest));
  for (const client of [secondHello, withKey(team, 1)]) {
    const answers = [JOIN, SPECTATE, { t: 'room.askSeat' }].map((request) => client.ask(request));
    expect(answers).toEqual(['KICKED', 'KICKED', 'KICKED']);
  }
  expect([withKey(team, 2).ask(SPECTATE), greet(team.room).ask(SPECTATE)]).toEqual(['OK', 'OK']);
});

test('one who took an AI’s seat, lost it and was then removed is still known by the key', () => {
  const team = teamInPrep({ bots: 1 });
  const guest = withKey(team, 1);
  must(guest, { t: 'room.askSeat' });
  unseat(team, accept(team, guest));
  must(team.host, { t: 'room.removeSpectator', playerId: idOf(guest) });
  expect(withKey(team, 1).ask(SPECTATE)).toBe('KICKED');
});

test('a host who removes a second tab of their own browser does not shut that browser out', () => {
  const room = emptyRoom();
  const host = withKey({ room }, 1, true);
  must(host, { t: 'room.create', mode: 'coop', difficulty: 'FUNNY' });
  joinAndKick({ room, host }, 1);
  expect(withKey({ room }, 1).ask(JOIN)).toBe('OK');
});

test('a room remembers the last 50 whom it removed', () => {
  const team = teamLobby({ humans: 1 });
  for (let number = 0; number <= LIMITS.kicked; number++) {
    team.room.advance(SECOND);
    joinAndKick(team, 0x100 + number);
  }
  expect(team.room.stored.kicked).toHaveLength(50);
  expect([withKey(team, 0x101).ask(JOIN), withKey(team, 0x100).ask(JOIN)]).toEqual(['KICKED', 'OK']);
});

test('one who was kicked while offline is told so by the next welcome, and nobody else is', () => {
  const team = teamLobby({ humans: 3 });
  const [, kicked, other] = team.players;
  kicked!.drop();
  must(team.host, { t: 'room.kick', seat: 1, playerId: idOf(kicked!) });
  team.room.restart();
  const welcomes = [kicked!, other!].map((client) => resume(team.room, client).last('welcome').wasKicked);
  expect(welcomes).toEqual([true, undefined]);
});
