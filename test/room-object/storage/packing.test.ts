import { expect, test } from 'vitest';
import { must, resume, soloLobby, toPrep, type Table } from '../table.ts';

const storedText = ({ room }: Table): string =>
  room.sql<{ room: string }>('SELECT room FROM snapshot')[0]!.room;

/** Its JSON is of over 100,000 characters, some of them outside ASCII. */
function largeRoom(): Table {
  const table = toPrep(soloLobby());
  const counters = Object.fromEntries(Array.from({ length: 8000 }, (_, index) => [`é🌊${index}`, index]));
  table.room.edit((stored) => (stored.play!.match.players[0]!.counters = counters));
  must(table.host, { t: 'g.freeze' });
  return table;
}

test('a large snapshot is stored within 64 KB, and wakes as it was', () => {
  const table = largeRoom();
  const { room, host } = table;
  expect(Buffer.byteLength(storedText(table))).toBeLessThanOrEqual(64_000);
  expect(room.stored.play!.match.players[0]!.counters['é🌊7999']).toBe(7999);
  room.restart();
  expect(resume(room, host).last('m.private')).toEqual(host.last('m.private'));
});

test('a deflated snapshot that is cut short is unreadable, and is left as it is', () => {
  const table = largeRoom();
  const { room, host } = table;
  const damaged = storedText(table).slice(0, 1000);
  room.sql('UPDATE snapshot SET room = ?', damaged);
  room.restart();
  expect(resume(room, host).last('room.closed').reason).toBe('unreadable');
  expect(storedText(table)).toBe(damaged);
});
