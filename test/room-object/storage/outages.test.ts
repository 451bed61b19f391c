import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { outageOf } from '#room/storage/outage.ts';
import type { Platform } from '#room/runtime/platform.ts';
import { CODE, DISK_FULL, FakeRoom, QUOTA_SPENT } from '#test/support/fake-room.ts';
import {
  botTurn,
  coopLobby,
  DAY,
  emptyRoom,
  fight,
  greet,
  HOUR,
  idOf,
  MINUTE,
  must,
  phaseOf,
  playOut,
  resume,
  runTo,
  SECOND,
  soloLobby,
  startMatch,
  toPrep,
  typesOf,
} from '../table.ts';

const CAP_REACHED = "Exceeded the account's spending cap for Durable Objects";

const failuresOf = (room: FakeRoom) => room.sql('SELECT failures FROM snapshot')[0]!.failures;

test.each([
  ['STORAGE', DISK_FULL],
  ['QUOTA', QUOTA_SPENT],
])('a failed write tells everyone %s and closes them with 1013, and nothing has changed', (code, error) => {
  const { room, host, players } = toPrep(coopLobby(2));
  const { stored } = room;
  for (const player of players) player.take();
  room.writeError = error;
  expect(host.ask({ t: 'g.buy', slot: 0 })).toBe(code);
  expect(players.map((player) => [player.take(), player.closeCode])).toMatchObject([
    [[{ t: 'error', code }], 1013],
    [[{ t: 'error', code }], 1013],
  ]);
  expect(room.stored).toEqual(stored);
  expect(room.logged('storage.failed')).toHaveLength(1);
});

test.each(['writeError', 'readError'] as const)(
  'a player who returns during an outage (%s) is told why, and afterwards plays the match to its end',
  (fault) => {
    const { room, host } = toPrep(soloLobby());
    must(host, { t: 'g.buy', slot: 0 });
    room.restart();
    room[fault] = QUOTA_SPENT;
    const early = resume(room, host);
    expect([early.take(), early.closeCode]).toMatchObject([[{ code: 'QUOTA' }], 1013]);
    expect(() => room.wake().info(room.now)).toThrow(QUOTA_SPENT);

    room.now += 20 * HOUR;
    room[fault] = null;
    const back = resume(room, host);
    expect(back.last('m.private')).toEqual(host.last('m.private'));
    expect(playOut({ room, host: back, players: [back] }).reason).not.toBe('error');
  },
);

test('a room that cannot be stored is not created', () => {
  const room = emptyRoom();
  const client = greet(room, { minted: true });
  room.writeError = QUOTA_SPENT;
  expect(client.ask({ t: 'room.create', mode: 'solo', difficulty: 'FUNNY' })).toBe('QUOTA');
  expect(room.isBlank).toBe(true);
});

test.each([
  [false, 0],
  [true, 1],
])('an alarm retried through an outage does not end the match (evicted: %s)', (evicted, failures) => {
  const table = toPrep(soloLobby());
  const { room } = table;
  fight(table);
  room.writeError = DISK_FULL;
  for (let tries = 0; tries < 6; tries++) {
    expect(() => room.fireAlarm({ isRetry: tries > 0 })).toThrow(DISK_FULL);
    if (evicted) room.evict();
  }
  room.writeError = null;
  room.fireAlarm({ isRetry: true });
  expect(failuresOf(room)).toBe(failures);

  const host = resume(room, table.host);
  runTo({ ...table, host }, 'SETTLE');
  expect(failuresOf(room)).toBe(0);
});

test('a lobby seat whose 15 minutes ran out during an outage gets them again', () => {
  const { room, host, players } = coopLobby(2);
  players[1]!.drop();
  room.restart();
  room.now += HOUR;
  must(resume(room, host), { t: 'ping' });
  room.advance(15 * MINUTE - 1);
  expect(room.stored.seats.map(({ playerId }) => playerId)).toEqual(players.map(idOf));
});

test('a reached spending cap is QUOTA, whose message promises no end at midnight', () => {
  const { room, host } = toPrep(soloLobby());
  room.writeError = CAP_REACHED;
  expect(host.ask({ t: 'g.freeze' })).toBe('QUOTA');
  expect(host.last('error').msg).toBe(
    'The server has reached its spending cap. Rooms go on when its owner raises the cap, or the billing period ends.',
  );
  // The Worker meets the same words when its request to the room is refused.
  expect(outageOf(new Error(CAP_REACHED))?.code).toBe('QUOTA');
});

describe('when the runtime rejects setAlarm', () => {
  /** The next tries are rejected, as the runtime does it: after the event has committed and sent. */
  function rejectAlarms(room: FakeRoom, times: number): void {
    const { setAlarm } = FakeRoom.prototype;
    const rejection = (): Promise<void> => {
      const promise = Promise.reject(new Error(CAP_REACHED));
      promise.catch(() => {});
      return promise;
    };
    (room as Platform).setAlarm = (time) => (times-- > 0 ? rejection() : setAlarm.call(room, time));
  }

  test('the room tries again, and the match goes on in time', async () => {
    const table = startMatch(soloLobby());
    const { room, host } = table;
    rejectAlarms(room, 2);
    botTurn(table);
    await setImmediate();
    expect([room.alarm, room.logged('alarm.retried').length]).toEqual([room.now + 3 * SECOND, 2]);
    room.advance(3 * SECOND);
    expect([phaseOf(host), host.closeCode]).toEqual(['ROUND_START', null]);
  });

  test('three times, players are told and sent away, and their return arms it', async () => {
    const table = startMatch(soloLobby());
    const { room, host } = table;
    rejectAlarms(room, 3);
    botTurn(table);
    await setImmediate();
    expect([host.find('error')?.code, host.closeCode]).toEqual(['QUOTA', 1013]);
    const back = resume(room, host);
    room.advance(3 * SECOND);
    expect(phaseOf(back)).toBe('ROUND_START');
  });

  test('three times in an alarm, that alarm fails so that it is retried, which counts as no crash', async () => {
    const table = startMatch(soloLobby());
    const { room } = table;
    botTurn(table);
    rejectAlarms(room, 3);
    room.fireAlarm();
    await expect(room.wake().alarmSettled()).rejects.toThrow(CAP_REACHED);
    expect(room.alarm).toBeNull();
    room.fireAlarm({ isRetry: true });
    await room.wake().alarmSettled();
    expect([room.alarm, failuresOf(room)]).toEqual([room.now + 7 * DAY, 0]);
  });
});

test('a room that expires as a message wakes it stays gone, though the runtime deletes it only later', () => {
  const { room } = coopLobby(1);
  room.advance(2 * HOUR - 1);
  const late = greet(room);
  room.deleteAll = () => {};
  room.now += 1;
  expect(late.ask({ t: 'room.join', code: CODE })).toBe('ROOM_NOT_FOUND');
  expect(room.wake().info(room.now)).toBeNull();
});

test('a socket that sleeps through a change of rules is closed with 1012, and its seat is kept', () => {
  const { room, host } = toPrep(soloLobby());
  host.take();
  room.env.rules = 'newer';
  room.evict();
  host.tell({ t: 'g.freeze' });
  expect([typesOf(host), host.closeCode]).toEqual([[], 1012]);
  const back = resume(room, host);
  expect(back.last('welcome')).toMatchObject({ resumed: true, rules: 'newer' });
  expect([phaseOf(back), back.last('m.private').shop.frozen]).toEqual(['PREP', false]);
});
