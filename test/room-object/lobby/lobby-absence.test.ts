import { describe, expect, test } from 'vitest';
import { CODE } from '#test/support/fake-room.ts';
import {
  coopLobby,
  greet,
  HOUR,
  idOf,
  MINUTE,
  must,
  resume,
  SECOND,
  soloLobby,
  toPrep,
  fight,
  type Table,
} from '../table.ts';
import { playTo, teamInPrep } from '../team.ts';

test('a lone host’s link works until the room expires, and the seat is there on return', () => {
  const { room, host } = coopLobby(1);
  host.drop();
  room.advance(2 * HOUR - 1);
  expect(room.wake().info(room.now)).toMatchObject({ code: CODE, seatsFree: 3 });
  const back = resume(room, host);
  expect(back.last('room.state').hostId).toBe(idOf(host));
  room.advance(1);
  expect(room.isBlank).toBe(true);
});

test('a friend who follows the link of a host long offline becomes the host, and the seat is kept 15 minutes more', () => {
  const { room, host } = coopLobby(1);
  host.drop();
  room.advance(HOUR);
  const friend = greet(room);
  must(friend, { t: 'room.join', code: CODE });
  room.advance(15 * MINUTE - 1);
  expect(friend.last('room.state')).toMatchObject({
    hostId: idOf(friend),
    seats: [{ connected: false }, {}, null, null],
  });
  room.advance(1);
  expect(friend.last('room.state').seats[0]).toBeNull();
});

test('60 s after the host drops, the connected human in the lowest seat is the host', () => {
  const { room, host, players } = coopLobby(4);
  host.drop();
  players[1]!.drop();
  room.advance(MINUTE - 1);
  expect(players[3]!.last('room.state').hostId).toBe(idOf(host));
  room.advance(1);
  expect(players[3]!.last('room.state').hostId).toBe(idOf(players[2]!));
});

test('a host who goes silent with no close is shown offline and replaced after 90 s', () => {
  const { room, host, players } = coopLobby(2);
  room.advance(10 * MINUTE);
  host.silentSince = room.now;
  room.advance(90 * SECOND - 1);
  expect(players[1]!.last('room.state').seats[0]?.connected).toBe(true);
  room.advance(1);
  expect(players[1]!.last('room.state')).toMatchObject({
    hostId: idOf(players[1]!),
    seats: [{ connected: false }, {}, null, null],
  });
});

describe('an unattended room has no wake and no write in an idle hour', () => {
  function allGo(table: Table): Table {
    for (const player of table.players) player.drop();
    return table;
  }

  function pausedSolo(): Table {
    const table = toPrep(soloLobby());
    fight(table);
    table.room.advance(SECOND);
    must(table.host, { t: 'g.pause', on: true });
    return table;
  }

  function pausedTeam(): Table {
    const team = teamInPrep({ bots: 1 });
    must(team.host, { t: 'g.pause', on: true });
    return allGo(team);
  }

  test.each<[string, () => Table]>([
    ['a lobby that all have left', () => allGo(coopLobby(3))],
    ['a lobby whose lone host is connected', () => coopLobby(1)],
    ['a match with everybody away', () => allGo(teamInPrep({ bots: 1 }))],
    ['a paused solo battle whose player is connected', pausedSolo],
    ['a paused co-op match with everybody away', pausedTeam],
    ['a finished match', () => allGo(playTo(teamInPrep({}, 14), 'RESULT'))],
  ])('%s', (_, open) => {
    const { room } = open();
    const { writes, alarmsFired } = room;
    room.advance(HOUR);
    expect([room.writes, room.alarmsFired, room.isBlank]).toEqual([writes, alarmsFired, false]);
  });

  test('nor has a paused match whose tabs have stood open for 2 hours', () => {
    const { room, host } = teamInPrep();
    must(host, { t: 'g.pause', on: true });
    room.advance(2 * HOUR);
    const { writes, alarmsFired } = room;
    room.advance(HOUR);
    expect([room.writes, room.alarmsFired]).toEqual([writes, alarmsFired]);
  });
});
