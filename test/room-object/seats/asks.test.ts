import { expect, test } from 'vitest';
import { CODE } from '#test/support/fake-room.ts';
import { greet, idOf, MINUTE, must, resume, SECOND, spectate } from '../table.ts';
import { playTo, teamInPrep, teamLobby } from '../team.ts';
import { accept, answer, asker, holders, placeOf } from './support.ts';

test('a request is shown to the host, and a no or a cancel ends it with the seat unchanged', () => {
  const team = teamInPrep({ humans: 1, bots: 1 });
  const cy = asker(team, 'Cy', 1);
  const shown = { playerId: idOf(cy), name: 'Cy', connected: true };
  expect(team.host.last('room.state').spectators).toEqual([{ ...shown, ask: { seat: 1 } }]);
  expect([cy.last('m.public').phase, cy.find('m.private')]).toEqual(['PREP', undefined]);

  expect(answer(team, cy, false)).toBe('OK');
  expect(placeOf(cy)).toEqual({ ...shown, refused: 'declined' });
  team.room.advance(30 * SECOND);
  must(cy, { t: 'room.askSeat' });
  expect(placeOf(cy)).toEqual({ ...shown, ask: { seat: null } });
  must(cy, { t: 'room.cancelAsk' });
  expect([placeOf(cy), answer(team, cy, true)]).toEqual([shown, 'BAD_TARGET']);
  expect(holders(team)).toEqual(['Ada', 'AI 2 (bot)']);
});

test('a request that cannot be met names its cause, and it and a repeat write nothing', () => {
  const lobby = teamLobby({ bots: 1 });
  expect(greet(lobby.room).ask({ t: 'room.askSeat' })).toBe('WRONG_PHASE');
  expect(greet(teamInPrep().room).ask({ t: 'room.askSeat' })).toBe('NO_AI_SEAT');

  const team = teamInPrep({ bots: 1 });
  const [cy, stranger] = [asker(team, 'Cy', 2), greet(team.room)];
  const guest = team.players[1]!;
  const { writes } = team.room;
  expect([
    stranger.ask({ t: 'room.askSeat', seat: 1 }),
    stranger.ask({ t: 'room.askSeat', seat: 3 }),
    guest.ask({ t: 'room.askSeat' }),
    guest.ask({ t: 'room.answerAsk', playerId: idOf(cy), accept: true }),
    guest.ask({ t: 'room.seatToAi', playerId: idOf(team.host) }),
    cy.ask({ t: 'room.answerAsk', playerId: idOf(cy), accept: true }),
    team.host.ask({ t: 'room.seatToAi', playerId: idOf(team.host) }),
    team.host.ask({ t: 'room.seatToAi', playerId: idOf(cy) }),
    cy.ask({ t: 'room.askSeat' }),
    cy.ask({ t: 'room.askSeat', seat: 2 }),
    guest.ask({ t: 'room.cancelAsk' }),
  ]).toEqual([
    ...['NO_AI_SEAT', 'NO_AI_SEAT', 'ALREADY', 'NOT_HOST', 'NOT_HOST', 'SPECTATOR'],
    ...['BAD_TARGET', 'BAD_TARGET', 'ALREADY', 'OK', 'OK'],
  ]);
  expect(team.room.writes).toBe(writes);
});

test('a spectator waits 30 s after a no, and new sessions get 5 requests in 2 minutes between them', () => {
  const team = teamInPrep({ humans: 1, bots: 1 });
  const { room } = team;
  const cy = asker(team, 'Cy');
  room.advance(20 * SECOND);
  answer(team, cy, false);
  room.advance(30 * SECOND - 1);
  expect(cy.ask({ t: 'room.askSeat' })).toBe('ASK_LATER');
  room.advance(1);
  must(cy, { t: 'room.askSeat' });

  for (const name of ['Di', 'Ed', 'Flo']) must(asker(team, name), { t: 'room.leave' });
  const late = greet(room);
  room.advance(70 * SECOND - 1);
  expect(late.ask({ t: 'room.askSeat' })).toBe('ASK_LATER');
  room.advance(1);
  must(late, { t: 'room.askSeat' });
});

test('with the spectators full three may still ask, and each is sent away with the reason unless seated', () => {
  const team = teamInPrep({ humans: 1, bots: 1 });
  [spectate(team), spectate(team)].forEach((watcher) => expect(placeOf(watcher)?.connected).toBe(true));
  const fourth = greet(team.room);
  expect(fourth.ask({ t: 'room.spectate', code: CODE })).toBe('ROOM_FULL');
  const [cy, di, ed] = [asker(team, 'Cy'), asker(team, 'Di'), asker(team, 'Ed')];
  expect(fourth.ask({ t: 'room.askSeat' })).toBe('ASK_LATER');

  answer(team, cy, false);
  accept(team, di);
  expect([cy, di, ed].map((client) => client.find('room.closed')?.reason)).toEqual([
    'declined',
    undefined,
    'noSeat',
  ]);
  expect([holders(team), team.room.stored.spectators.length]).toEqual([['Ada', 'Di'], 2]);
});

test('of two who ask for one seat the second is told that it is gone, and one who asks for any gets the next', () => {
  const team = teamInPrep({ humans: 1, bots: 2 });
  const [cy, di, ed] = [asker(team, 'Cy', 1), asker(team, 'Di', 1), asker(team, 'Ed')];
  const info = () => team.room.wake().info(team.room.now);
  expect(info()).toMatchObject({ inMatch: true, aiSeats: 2 });
  accept(team, cy);
  expect([placeOf(di)?.refused, answer(team, di, true)]).toEqual(['unavailable', 'BAD_TARGET']);
  accept(team, ed);
  expect(holders(team)).toEqual(['Ada', 'Cy', 'Ed']);
  expect(info()).toEqual({ code: CODE, mode: 'coop', difficulty: 'HARD', seatsFree: 1, inMatch: true });
});

test('a request ends when its AI is eliminated', () => {
  const team = teamInPrep({ humans: 1, bots: 1 });
  team.room.edit(({ play }) => Object.assign(play!.match.players[1]!, { lp: 1, ready: true }));
  team.leakers = [0];
  const cy = asker(team, 'Cy', 1);
  playTo(team, 'PREP', 2);
  expect([team.host.last('m.public').players[1]!.alive, placeOf(cy)?.refused]).toEqual([
    false,
    'unavailable',
  ]);
});

test('a request outlasts a restart and a change of host, and is granted only to one who is connected', () => {
  const team = teamInPrep({ bots: 1 });
  const { room } = team;
  const before = asker(team, 'Cy');
  room.restart();
  const [ada, bo] = team.players.map((player) => resume(room, player));
  must(ada!, { t: 'room.leave', toAi: true });
  team.host = bo!;
  expect(answer(team, before, true)).toBe('NOT_READY');

  room.advance(MINUTE / 2);
  const cy = resume(room, before);
  room.evict();
  accept(team, cy);
  expect([holders(team), cy.last('m.private').seat]).toEqual([['Cy', 'Guest', 'AI 3 (bot)'], 0]);
});
