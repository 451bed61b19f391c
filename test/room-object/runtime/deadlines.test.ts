import { expect, test } from 'vitest';
import {
  botTurn,
  coopLobby,
  DAY,
  fight,
  honestResult,
  HOUR,
  MINUTE,
  momentOf,
  must,
  phaseOf,
  reportHonestly,
  resume,
  runTo,
  SECOND,
  soloLobby,
  startMatch,
  toPrep,
  typesOf,
} from '../table.ts';

test.each([
  ['1', 3000, 5000],
  ['4', 750, 1250],
])(
  'with TIME_SCALE %s the round starts %i ms after the draft, and prep %i ms',
  (TIME_SCALE, roundMs, prepMs) => {
    const table = startMatch(soloLobby({ TIME_SCALE }));
    botTurn(table);
    const drafted = table.room.now;
    runTo(table, 'ROUND_START');
    expect(table.room.now - drafted).toBe(roundMs);
    runTo(table, 'PREP');
    expect(table.room.now - drafted).toBe(prepMs);
    expect(table.host.all('m.public').filter(({ deadline }) => deadline !== 0)).toEqual([]);
  },
);

test('with two humans the briefing is timed, and WAIT_SCALE divides its 25 s', () => {
  const table = startMatch(coopLobby(2, { WAIT_SCALE: '5' }));
  const { deadline } = table.host.last('m.public');
  expect(deadline).toBe(table.room.now + 5 * SECOND);
  runTo(table, 'BAND_DRAFT');
  expect(table.room.now).toBe(deadline);
});

test('an idle untimed prep neither wakes nor writes, pings included', () => {
  const table = toPrep(soloLobby());
  const { room, host } = table;
  fight(table);
  reportHonestly(table);
  runTo(table, 'PREP');
  const { writes, alarmsFired } = room;
  room.advance(20 * HOUR);
  room.evict();
  host.take();
  must(host, { t: 'ping' });
  expect(typesOf(host)).toEqual(['pong', 'ok']);
  expect([room.writes, room.alarmsFired]).toEqual([writes, alarmsFired]);
});

test('an accepted intent writes one row, and sends only the view that changed, even after an eviction', () => {
  const { room, host } = toPrep(soloLobby());
  const { writes } = room;
  room.advance(SECOND);
  room.evict();
  host.take();
  must(host, { t: 'g.freeze' });
  expect(typesOf(host)).toEqual(['m.private', 'ok']);
  expect(room.writes).toBe(writes + 1);
});

test('the phase after a late deadline counts from when that ran', () => {
  const { room, host } = toPrep(coopLobby(2));
  room.now = host.last('m.public').deadline + MINUTE;
  room.fireAlarm();
  expect(host.last('m.public')).toMatchObject({ phase: 'COMBAT', round: 1 });
  expect(host.last('b.start')).toMatchObject({ startAt: room.now, elapsed: 0 });
});

test('an early or repeated alarm changes nothing and arms the next', () => {
  const table = startMatch(soloLobby());
  const { room, host } = table;
  botTurn(table);
  const { stored, alarm } = room;
  host.take();
  for (let repeat = 0; repeat < 2; repeat++) {
    room.alarm = room.now;
    room.fireAlarm();
  }
  expect([room.stored, room.alarm, host.take()]).toEqual([stored, alarm, []]);
});

test('a message runs a deadline whose alarm has died, and arms a new one', () => {
  const table = startMatch(soloLobby());
  const { room, host } = table;
  botTurn(table);
  room.now += 10 * SECOND;
  room.evict();
  must(host, { t: 'ping' });
  expect(phaseOf(host)).toBe('ROUND_START');
  expect(room.alarm).toBe(room.now + 2 * SECOND);
});

test('with nobody connected, a match finishes its battle and then stops its clocks until someone returns', () => {
  const table = toPrep(soloLobby());
  const { room, host } = table;
  const start = fight(table);
  const result = honestResult(table, start);
  host.drop();
  room.advance(momentOf(start, result.time) - room.now);
  const { writes, alarmsFired } = room;
  room.advance(20 * HOUR);
  expect([room.writes, room.alarmsFired]).toEqual([writes, alarmsFired]);

  const back = resume(room, host);
  expect(back.last('b.start')).toMatchObject({ done: true, authoritative: false, elapsed: result.time });
  room.advance(1499);
  expect(phaseOf(back)).toBe('COMBAT');
  room.advance(1);
  expect(phaseOf(back)).toBe('SETTLE');
});

test.each([
  ['a lobby', 2 * HOUR, () => soloLobby()],
  ['a lobby under WAIT_SCALE 60', 2 * MINUTE, () => soloLobby({ WAIT_SCALE: '60' })],
])('%s expires %i ms after the last change, whatever pings and resumes come', (_, lifetime, open) => {
  const { room, host } = open();
  room.advance(lifetime - 1);
  host.drop();
  const back = resume(room, host);
  must(back, { t: 'ping' });
  back.take();
  room.advance(1);
  expect(back.take()).toEqual([{ t: 'room.closed', reason: 'timeout' }]);
  expect(back.closeCode).toBe(1000);
  expect(room.isBlank).toBe(true);
});

test('a match that its connected player never changes expires after 7 days', () => {
  const { room, host } = startMatch(soloLobby());
  room.advance(7 * DAY - 1);
  must(host, { t: 'ping' });
  room.advance(1);
  expect([host.last('room.closed').reason, room.isBlank]).toEqual(['timeout', true]);
});

test('a request that changes the room starts its expiry again', () => {
  const { room, host } = soloLobby();
  room.advance(HOUR);
  must(host, { t: 'room.ready', ready: true });
  room.advance(2 * HOUR - 1);
  expect(room.isBlank).toBe(false);
  room.advance(1);
  expect(room.isBlank).toBe(true);
});

test('an expiry found more than 2 minutes overdue starts again, once', () => {
  const { room, host } = startMatch(soloLobby());
  host.drop();
  room.now += 7 * DAY + 2 * MINUTE + 1;
  room.fireAlarm();
  expect(room.alarm).toBe(room.now + 7 * DAY);
  room.now += 14 * DAY;
  room.fireAlarm();
  expect(room.isBlank).toBe(true);
});
