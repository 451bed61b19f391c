import { expect, test } from 'vitest';
import { CLOSE_CODES } from '#protocol/index.ts';
import { accept, unseat } from '../seats/support.ts';
import { coopLobby, idOf, must, resume, soloLobby, toPrep, typesOf } from '../table.ts';
import { playTo, startedTeam, teamInPrep } from '../team.ts';

const newToken = 'c'.repeat(32);
const MOVED = { t: 'room.closed', reason: 'moved' };

test('a seat moves with its shop to the new token, and the old device is told and closed', () => {
  const { room, host } = toPrep(soloLobby());
  const shown = host.last('m.private');
  host.take();
  const phone = resume(room, host, { newToken });
  expect([host.take(), host.closeCode]).toEqual([[MOVED], CLOSE_CODES.normal]);
  expect(phone.last('welcome')).toMatchObject({ playerId: idOf(host), token: newToken, resumed: true });
  expect([phone.last('m.private'), phone.last('m.public').paused]).toEqual([shown, false]);
  must(phone, { t: 'g.buy', slot: 0 });
});

test('an old device that was asleep is told as it wakes, and neither takes the seat back nor learns the new token', () => {
  const { room, host } = toPrep(soloLobby());
  host.drop();
  const phone = resume(room, host, { newToken });
  room.evict();
  const { writes } = room;
  const woken = resume(room, host, { claimAt: 0 });
  expect([woken.take().filter(({ t }) => t !== 'ok'), room.writes]).toEqual([[MOVED], writes]);
  must(phone, { t: 'g.buy', slot: 0 });
});

test('a move whose welcome was lost can be repeated, and a second move of the old token gets nothing', () => {
  const { room, host } = soloLobby();
  resume(room, host, { newToken }).drop();
  expect(resume(room, host, { newToken }).last('welcome')).toMatchObject({ token: newToken, resumed: true });
  const late = resume(room, host, { newToken: 'd'.repeat(32) });
  expect([late.last('welcome').resumed, room.stored.seats[0]!.token]).toEqual([false, newToken]);
});

test('no two members get the same token, and a new token that is too short is refused', () => {
  const { room, host, players } = coopLobby(2);
  const tokens = players.map((player) => player.last('welcome').token);
  resume(room, host, { newToken: tokens[1] });
  expect(typesOf(resume(room, host, { newToken: 'abc' }))).toEqual(['error']);
  expect([room.stored.seats.map(({ token }) => token), host.closeCode]).toEqual([tokens, null]);
});

test('a result that waits follows the seat to its new token', () => {
  const { room, players } = playTo(startedTeam(), 'RESULT');
  const phone = resume(room, players[1]!, { newToken });
  phone.drop();
  room.edit((stored) => void stored.seats.pop());
  expect(resume(room, phone).last('welcome').missedResults).toBe(1);
  expect(resume(room, players[1]!).last('welcome')).not.toHaveProperty('missedResults');
});

test('an unseated player who has moved still returns to the seat as its last holder', () => {
  const team = teamInPrep();
  const { room } = team;
  const guest = team.players[1]!;
  unseat(team, guest);
  const phone = resume(room, guest, { newToken });
  must(phone, { t: 'room.askSeat' });
  accept(team, phone);
  expect(room.stored.play!.match.players[1]).not.toHaveProperty('inheritedStats');
});
