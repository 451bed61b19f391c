// A start after a room's first match, which replaces the result, replay and practice origin of the last.
import { expect, test } from 'vitest';
import { FREE_PLAN } from '#protocol/budget.ts';
import type { ClientMessage } from '#protocol/index.ts';
import { MINUTE, must, SECOND } from '../table.ts';
import { playTo } from '../team.ts';
import { Site, type Lobby } from './site.ts';
import { crowd, HOME, start } from './spending.ts';

const RID = 9000;

/** Its match ended in the first prep, as one does after three failures. */
function afterMatch(site: Site, ...addresses: string[]): Lobby {
  const table = start(site, site.lobby(...addresses));
  const { room, host } = table;
  playTo(table, 'PREP');
  room.sql('UPDATE snapshot SET failures = 3');
  room.evict();
  site.ask(room, host, { t: 'ping', c: 0 });
  room.beforeEvent = () => {};
  return table;
}

function keptBy({ room }: Lobby): unknown {
  const { matchNo, lastResult, origin } = room.stored;
  expect([lastResult?.reason, origin?.matchNo]).toEqual(['error', 1]);
  return [matchNo, lastResult, origin, room.sql('SELECT * FROM archive')];
}

const send = ({ host }: Lobby, message: ClientMessage): void =>
  host.raw(JSON.stringify({ ...message, rid: RID }));

test.each<ClientMessage>([{ t: 'room.start' }, { t: 'room.branch', round: 1 }])(
  '$t is refused for a budget that ran low unheard of, and the last match is kept',
  (message) => {
    const site = new Site();
    const table = afterMatch(site, HOME);
    const kept = keptBy(table);
    crowd(site, 0.8 * FREE_PLAN);
    send(table, message);
    expect(table.host.ask(message)).toBe('ALREADY');
    site.deliver(table.room);
    expect([table.host.answerTo(RID), keptBy(table)]).toEqual(['BUDGET', kept]);
  },
);

test.each([
  [FREE_PLAN / 2, 2],
  [0.8 * FREE_PLAN, 1],
])("with %i spent unheard of, a public room's countdown leaves it at match %i", (spent, matchNo) => {
  const site = new Site();
  const table = afterMatch(site, HOME, HOME);
  must(table.host, { t: 'room.setPublic', on: true });
  site.ask(table.room, table.players[1]!, { t: 'room.ready', ready: true });
  crowd(site, spent);
  site.advance(3 * MINUTE);
  expect(table.room.stored.matchNo).toBe(matchNo);
});

test('a start goes ahead as soon as the directory has answered', () => {
  const site = new Site();
  const table = afterMatch(site, HOME);
  send(table, { t: 'room.start' });
  site.deliver(table.room);
  expect([table.host.answerTo(RID), table.room.stored.play?.match.matchNo]).toEqual(['OK', 2]);
});

test('with the directory down a start goes ahead after a second', () => {
  const site = new Site();
  const table = afterMatch(site, HOME);
  site.isDirectoryDown = true;
  send(table, { t: 'room.start' });
  site.advance(SECOND);
  expect([table.host.answerTo(RID), table.room.stored.play?.match.matchNo]).toEqual(['OK', 2]);
});

test('a later match whose share is refused just after good news is not called off', () => {
  const site = new Site();
  const table = afterMatch(site, HOME);
  const { room } = table;
  send(table, { t: 'room.start' });
  const news = site.call().hear(room.outbox.shift()!, site.now);
  crowd(site, 0.8 * FREE_PLAN);
  room.wake().answered(news, room.now);
  site.deliver(room);
  expect([table.host.all('error'), room.stored.play?.match.matchNo]).toEqual([[], 2]);
});
