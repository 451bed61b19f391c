import { expect, test } from 'vitest';
import { addBlock } from '#directory/admin/blocks.ts';
import type { DirectoryContext } from '#directory/context.ts';
import { hashOfKey } from '#protocol/key-hash.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { autoplay, enter, keyOf } from '../daily/site.ts';
import { DAY, must, startMatch } from '../table.ts';
import { HostedSite } from './site.ts';

const seatsOf = (client: FakeClient): string[] =>
  client.last('room.state').seats.flatMap((seat) => (seat ? (seat.isBot ? 'AI' : seat.name) : []));
const fateOf = (client: FakeClient): string => client.find('room.closed')?.reason ?? 'stays';

function siteThatBlocked(name: string): HostedSite {
  const site = new HostedSite();
  site.coop([name]);
  site.block(name);
  return site;
}

test('a blocked player is sent from a public lobby and told why, and stays in a private one', () => {
  const site = new HostedSite();
  const open = site.coop(['Ada', 'Bo'], { isPublic: true });
  const own = site.coop(['Ada', 'Cy']);
  expect(site.block('Ada', [open.room, own.room])).toEqual([open.room.code]);
  expect([...open.players, ...own.players].map(fateOf)).toEqual(['blocked', 'stays', 'stays', 'stays']);
  expect(seatsOf(open.players[1]!)).toEqual(['Bo']);
});

test('in a public match the AI takes the seat of a blocked player', () => {
  const site = new HostedSite();
  const { room, host, players } = startMatch(site.coop(['Ada', 'Bo'], { isPublic: true }));
  site.block('Bo', [room]);
  expect([fateOf(players[1]!), seatsOf(host), host.last('room.state').inMatch]).toEqual([
    'blocked',
    ['Ada', 'AI'],
    true,
  ]);
});

test('a public match whose only human is blocked closes', () => {
  const site = new HostedSite();
  const { room, host } = startMatch(site.coop(['Ada'], { isPublic: true }));
  site.block('Ada', [room]);
  expect([fateOf(host), room.isBlank, site.overview().rooms.total]).toEqual(['blocked', true, 0]);
});

test.each(['room.join', 'room.spectate'] as const)(
  '%s gets a blocked player no place in a public room',
  (t) => {
    const site = siteThatBlocked('Eve');
    const { room, host } = site.coop(['Ada'], { isPublic: true });
    const eve = enter(room, 'Eve');
    must(eve, { t, code: room.code });
    room.deliverTo(site.directory);
    expect([fateOf(eve), seatsOf(host), host.last('room.state').spectators]).toEqual([
      'blocked',
      ['Ada'],
      [],
    ]);
  },
);

test('a blocked player plays in a private room until it turns public', () => {
  const site = siteThatBlocked('Eve');
  const { room, host, players } = site.coop(['Ada', 'Eve']);
  expect(players.map(fateOf)).toEqual(['stays', 'stays']);
  must(host, { t: 'room.setPublic', on: true });
  room.deliverTo(site.directory);
  expect(players.map(fateOf)).toEqual(['stays', 'blocked']);
});

test('quick play refuses a blocked player, and holds no place for them', () => {
  const site = siteThatBlocked('Eve');
  const { room } = site.coop(['Ada', 'Bo', 'Cy'], { isPublic: true });
  const call = { difficulty: 'FUNNY', format: 'full', avoid: [], mayCreate: true, address: null } as const;
  const placeOf = (name: string) =>
    site.directory.wake().holdPlace({ ...call, avoid: [], keyHash: hashOfKey(keyOf(name)) }, site.now);
  expect([placeOf('Eve'), placeOf('Dee')]).toEqual([{ refusal: 'blocked' }, { code: room.code }]);
});

test('a blocked player is sent from a daily room', () => {
  const site = siteThatBlocked('Eve');
  const room = site.emptyRoom();
  const eve = enter(room, 'Eve', true);
  must(eve, { t: 'room.create', mode: 'solo', daily: true });
  room.deliverTo(site.directory);
  expect([fateOf(eve), room.isBlank]).toEqual(['blocked', true]);
});

test('a block takes the name off the boards, and off a score that is posted later', () => {
  const site = new HostedSite();
  site.played(['Ada', 'Eve'], { rounds: 1 });
  const late = site.start(site.lobby(['Bo', 'Mal']));
  site.block('Eve');
  // The order to the room is lost.
  site.block('Mal');
  autoplay(late, 1);
  for (const player of late.players) must(player, { t: 'g.leave' });
  late.room.deliverTo(site.directory);
  expect(
    site
      .board()
      .board.map(({ names }) => names.join())
      .sort(),
  ).toEqual(['Ada', 'Bo']);
});

test('removing a name leaves the score and the teammate, and blocks nobody', () => {
  const site = new HostedSite();
  site.played(['Ada', 'Eve'], { rounds: 1 });
  const [before] = site.board().board;
  const tag = site.tagOf('Eve');
  const remove = (): boolean => site.directory.wake().removeName(tag, site.now);
  expect([remove(), remove()]).toEqual([true, false]);
  expect(site.board().board).toEqual([{ ...before, names: ['Ada'] }]);
  expect(site.overview().blocks).toEqual([]);
});

test('an unblocked player may enter again', () => {
  const site = siteThatBlocked('Eve');
  const unblock = (): boolean => site.directory.wake().unblockPlayer(site.tagOf('Eve'), site.now);
  expect([unblock(), unblock()]).toEqual([true, false]);
  expect(site.coop(['Eve'], { isPublic: true }).players.map(fateOf)).toEqual(['stays']);
});

test('a block lasts 90 days, and the nightly tidying deletes it and old boards', async () => {
  const site = siteThatBlocked('Eve');
  const blockedAt = site.now;
  site.played(['Ada'], { rounds: 0 });
  site.now = blockedAt + 90 * DAY - 1;
  expect(site.coop(['Eve'], { isPublic: true }).players.map(fateOf)).toEqual(['blocked']);
  site.now += 1;
  expect(site.coop(['Eve'], { isPublic: true }).players.map(fateOf)).toEqual(['stays']);
  const rows = (): number[] =>
    ['blocks', 'daily_pages'].map((table) => site.directory.platform.sql(`SELECT * FROM ${table}`).length);
  expect(rows()).toEqual([1, 1]);
  await site.directory.wake().tidy(async () => true, site.now);
  expect(rows()).toEqual([0, 0]);
});

test('the 1,001st block and that of an unknown tag are refused, and write nothing', () => {
  const site = new HostedSite();
  site.coop(['Eve']);
  const { directory, now } = site;
  const ctx = { ...directory.platform, now } as DirectoryContext;
  for (let count = 0; count < 1000; count++) addBlock(ctx, String(count), 'Other');
  const tag = site.tagOf('Eve');
  const { rowsWritten } = directory;
  expect(directory.wake().blockPlayer(tag, 'Eve', now)).toEqual({ refusal: 'full' });
  expect(directory.wake().blockPlayer('0'.repeat(16), 'Eve', now)).toEqual({ refusal: 'unknown' });
  expect(directory.rowsWritten).toBe(rowsWritten);
});
