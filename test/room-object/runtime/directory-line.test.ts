import { expect, test } from 'vitest';
import { lineTo, type DirectoryBinding } from '#room/directory/line.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { FakeRoom } from '#test/support/fake-room.ts';
import { greet } from '../table.ts';

test('with no DIRECTORY binding a room is created all the same, and the failure is logged', async () => {
  const room = new FakeRoom(plainContent);
  const { DIRECTORY } = {} as { DIRECTORY: DirectoryBinding };
  room.tellDirectory = lineTo(DIRECTORY, () => expect.unreachable(), room.log.bind(room));
  const host = greet(room, { minted: true });
  expect(host.ask({ t: 'room.create', mode: 'coop', difficulty: 'FUNNY' })).toBe('OK');
  await new Promise(setImmediate);
  const failures = room.logs.map(({ event }) => event).filter((event) => event.endsWith('.failed'));
  expect([failures, host.all('error')]).toEqual([['directory.failed'], []]);
});
