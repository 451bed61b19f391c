import { expect, test } from 'vitest';
import { QUOTA_SPENT } from '#test/support/fake-room.ts';
import { DAY, idOf, must } from '../table.ts';
import { Site, type BilledRoom } from './site.ts';

function loseAlarm(room: BilledRoom): void {
  room.restart();
  room.alarm = null;
}

async function passNights(site: Site, nights: number): Promise<void> {
  const nudge = async (code: string): Promise<boolean> =>
    site.rooms
      .find((room) => room.code === code)!
      .wake()
      .nudge(site.now);
  for (let night = 0; night < nights; night++) {
    site.advance(DAY);
    expect(await site.call().tidy(nudge, site.now)).toBe(true);
  }
}

const quietRooms = (site: Site): unknown[] => site.directory.platform.sql('SELECT code FROM quiet_rooms');

test('a lobby whose alarm was lost is deleted with nobody looking it up, and is then forgotten', async () => {
  const site = new Site();
  const { room } = site.lobby('203.0.113.7');
  loseAlarm(room);
  site.advance(30 * DAY);
  expect(room.isBlank).toBe(false);
  await passNights(site, 2);
  expect([room.isBlank, quietRooms(site)]).toEqual([true, []]);
});

test('a match whose alarm was lost is kept for its 7 days first, though storage fails on the first night', async () => {
  const site = new Site();
  const { room, host } = site.lobby('203.0.113.7');
  site.ask(room, host, { t: 'room.start' });
  loseAlarm(room);
  room.writeError = QUOTA_SPENT;
  await passNights(site, 1);
  room.writeError = null;
  await passNights(site, 7);
  expect(room.stored.play).not.toBeNull();
  await passNights(site, 1);
  expect([room.isBlank, quietRooms(site)]).toEqual([true, []]);
});

test('a room that has closed, and is stored only for a missed result, is deleted though its alarm was lost', async () => {
  const site = new Site();
  const { room, host, players } = site.lobby('203.0.113.7', '203.0.113.8');
  must(host, { t: 'room.start' });
  const guest = players[1]!;
  guest.drop();
  must(host, { t: 'room.seatToAi', playerId: idOf(guest) });
  site.ask(room, host, { t: 'g.leave' });
  expect([room.stored.waitingResults.length, quietRooms(site)]).toEqual([1, [{ code: room.code }]]);
  loseAlarm(room);
  await passNights(site, 3);
  expect([room.isBlank, quietRooms(site)]).toEqual([true, []]);
});
