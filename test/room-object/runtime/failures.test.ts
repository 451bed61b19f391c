import { expect, test } from 'vitest';
import { contentWith, plainContent } from '#test/fixtures/match-content.ts';
import type { FakeRoom } from '#test/support/fake-room.ts';
import { fight, HOUR, must, phaseOf, resume, runTo, SECOND, soloLobby, toPrep, typesOf } from '../table.ts';

const DAY = 24 * HOUR;

/** A battle in which every enemy throws as it spawns, until `fault.on` is cleared. */
function brokenBattle() {
  const fault = { on: true };
  const ability = {
    phase: 'battle',
    gainsLayers: false,
    offspring: [],
    describe: () => ({ key: 'broken' }),
    install(): void {
      if (fault.on) throw new Error('A broken ability');
    },
  } as const;
  const enemies = [...plainContent.enemies.values()].map((enemy) => ({ ...enemy, abilities: [ability] }));
  const table = toPrep(soloLobby({}, contentWith({ enemies })));
  fight(table);
  return { ...table, fault };
}

const rowOf = (room: FakeRoom) => room.sql('SELECT * FROM snapshot')[0]!;

test('a request that throws gets INTERNAL and no view, changes nothing, and can be sent again', () => {
  const { room, host } = toPrep(soloLobby());
  const { stored } = room;
  const { funds, shop } = host.last('m.private');
  host.take();
  room.env.content = { ...plainContent, operators: new Map() };
  expect(host.ask({ t: 'g.buy', slot: 0 })).toBe('INTERNAL');
  expect(typesOf(host)).toEqual(['error']);
  expect(room.stored).toEqual(stored);
  expect(room.logged('request.failed')).toHaveLength(1);

  room.env.content = plainContent;
  must(host, { t: 'g.buy', slot: 0 });
  expect(host.last('m.private').funds).toBe(funds - shop.slots[0]!.price);
});

test('a job that throws is tried again 2 s later, and the third failure ends the match with reason error', () => {
  const { room, host } = brokenBattle();
  room.fireAlarm();
  const firstFailure = room.now;
  expect(rowOf(room).failures).toBe(1);
  room.evict();
  room.advance(SECOND);
  must(host, { t: 'ping' });
  room.advanceUntil(() => phaseOf(host) === 'RESULT');

  expect(room.now).toBe(firstFailure + 4 * SECOND);
  expect(room.logged('deadline.failed')).toHaveLength(3);
  expect(host.last('m.result').reason).toBe('error');
  expect(rowOf(room).failures).toBe(0);
  expect(room.alarm).toBe(firstFailure + 4 * SECOND + DAY);
  must(host, { t: 'room.start' });
});

test('a job that works on its second try clears the count', () => {
  const table = brokenBattle();
  table.room.fireAlarm();
  table.fault.on = false;
  runTo(table, 'SETTLE');
  expect(rowOf(table.room).failures).toBe(0);
});

test.each([
  [2, 'COMBAT'],
  [3, 'RESULT'],
])('an alarm that has crashed %i times leaves the match in %s', (crashes, phase) => {
  const table = toPrep(soloLobby());
  fight(table);
  for (let crash = 0; crash < crashes; crash++) table.room.fireAlarm({ isRetry: true });
  expect(phaseOf(table.host)).toBe(phase);
});

test('crashes of the runtime that no work of the room caused do not add up', () => {
  const { room, host } = toPrep(soloLobby());
  for (let crash = 0; crash < 5; crash++) {
    room.alarm = room.now + SECOND;
    room.fireAlarm({ isRetry: true });
    room.advance(2 * SECOND);
  }
  expect([phaseOf(host), rowOf(room).failures]).toEqual(['PREP', 0]);
});

test('a match that cannot even be ended is set aside, and does not wake in a loop', () => {
  const { room, host } = brokenBattle();
  room.edit((stored) => Object.assign(stored.play!.match, { log: null }));
  room.advance(DAY);
  expect(host.last('room.closed').reason).toBe('unreadable');
  expect(room.logged('deadline.failed')).toHaveLength(4);
  expect(room.alarm).toBe(Number(rowOf(room).expires_at) + 30 * DAY);
});

test.each([
  ['newer', 'format = format + 1'],
  ['unreadable', `room = '{"code":'`],
  ['unreadable', `room = '{"code":"ABC234"}'`],
  ['unreadable', `format = 1, room = '{"code":"ABC234"}'`],
  ['unreadable', `room = json_set(room, '$.play.pause', 'yes')`],
])('a snapshot that is %s (%s) is left untouched until 30 days after its expiry', (reason, damage) => {
  const { room, host } = toPrep(soloLobby());
  room.sql(`UPDATE snapshot SET ${damage}`);
  const row = rowOf(room);
  room.restart();
  const back = resume(room, host);
  expect(back.take()).toMatchObject([{ t: 'room.closed', reason }, { code: 'INTERNAL' }]);
  expect(back.closeCode).toBe(1000);
  expect(room.wake().isVacant(room.now)).toBe(false);
  expect(room.wake().info(room.now)).toMatchObject({ problem: reason });

  room.advance(Number(row.expires_at) + 30 * DAY - 1 - room.now);
  expect(rowOf(room)).toEqual(row);
  room.advance(1);
  expect(room.isBlank).toBe(true);
});
