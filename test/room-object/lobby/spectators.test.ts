import { expect, test } from 'vitest';
import type { ClientMessage } from '#protocol/index.ts';
import { CODE } from '#test/support/fake-room.ts';
import { greet, HOUR, idOf, MINUTE, must, resume, SECOND, spectate, startMatch, typesOf } from '../table.ts';
import { playTo, startedTeam, teamInPrep, teamLobby } from '../team.ts';

const SPECTATE = { t: 'room.spectate', code: CODE } as const;

test('a room has two places for spectators, who do not hold up the start', () => {
  const team = teamLobby();
  const spectators = [spectate(team), spectate(team)];
  expect(greet(team.room).ask(SPECTATE)).toBe('ROOM_FULL');
  expect(team.host.ask(SPECTATE)).toBe('ALREADY');
  expect(team.host.last('room.state').spectators).toEqual(
    ['Onlooker', '(2) Onlooker'].map((name, place) => ({
      playerId: idOf(spectators[place]),
      name,
      connected: true,
    })),
  );
  startMatch(team);
  expect(spectators[0]!.last('m.public').players).toHaveLength(2);
});

test('a spectator who comes in mid-prep gets the public views and the first living board', () => {
  const team = teamInPrep();
  const spectator = spectate(team);
  expect(typesOf(spectator)).toEqual(['welcome', 'ok', 'room.state', 'm.public', 'm.watch', 'm.field', 'ok']);
  expect(spectator.last('m.field').playerId).toBe(idOf(team.host));
});

test.each<ClientMessage>([
  { t: 'room.ready', ready: true },
  { t: 'g.refresh' },
  { t: 'g.emote', id: 'ahoy' },
  { t: 'g.ping', target: { what: 'bond', id: 'pyre' } },
  { t: 'g.speed', speed: 8 },
  { t: 'g.autoplay', on: true },
  { t: 'g.pause', on: false },
  { t: 'g.unitStats' },
])('$t from a spectator gets SPECTATOR', (request) => {
  expect(spectate(teamInPrep()).ask(request)).toBe('SPECTATOR');
});

test('a spectator may take a free seat in the lobby, but not in a match', () => {
  const team = teamLobby();
  const [early, late] = [spectate(team), spectate(team)];
  must(early, { t: 'room.join', code: CODE });
  expect(team.host.last('room.state')).toMatchObject({
    seats: [{}, {}, { playerId: idOf(early) }, null],
    spectators: [{ playerId: idOf(late) }],
  });
  team.players.push(early);
  startMatch(team);
  expect(late.ask({ t: 'room.join', code: CODE })).toBe('ROOM_STARTED');
});

test("a spectator's place is given back by token, and held for 10 minutes of a match", () => {
  const team = teamInPrep({ humans: 1 });
  const { room, host } = team;
  const spectator = spectate(team);
  spectator.drop();
  const back = resume(room, spectator);
  expect(back.last('welcome')).toMatchObject({ resumed: true, playerId: idOf(spectator) });
  back.drop();
  room.advance(10 * MINUTE - 1);
  expect(host.last('room.state').spectators).toMatchObject([{ connected: false }]);
  room.advance(1);
  expect(host.last('room.state').spectators).toEqual([]);
});

test('a spectator whom the host removes in mid-match gets room.closed and nothing after it', () => {
  const team = teamInPrep();
  const spectator = spectate(team);
  spectator.take();
  const remove = { t: 'room.removeSpectator', playerId: idOf(spectator) } as const;
  must(team.host, remove);
  playTo(team, 'SETTLE');
  expect([spectator.take(), spectator.closeCode]).toEqual([[{ t: 'room.closed', reason: 'kicked' }], 1000]);
  expect(team.host.ask(remove)).toBe('BAD_TARGET');
});

test('a spectator neither runs the clocks nor keeps a room from expiring', () => {
  const team = startedTeam();
  const { room, players } = team;
  for (const player of players) player.drop();
  room.advance(7 * 24 * HOUR - SECOND);
  const spectator = spectate(team);
  room.advance(SECOND);
  expect(spectator.last('m.public').phase).toBe('INFO_CHECK');
  expect([spectator.last('room.closed').reason, room.isBlank]).toEqual(['timeout', true]);
});

test('a player who has abandoned the match and comes to watch it is sent no shop', () => {
  const team = teamInPrep();
  const leaver = team.players[1]!;
  must(leaver, { t: 'g.leave' });
  leaver.take();
  must(leaver, SPECTATE);
  expect(typesOf(leaver)).toEqual(['room.state', 'm.public', 'm.watch', 'm.field', 'ok']);
});
