// Who is charged for what, and what is given back.
import { expect, test } from 'vitest';
import { assumedAdmission, LEASES, ofEach, plus, resetTimeOf, type Cost } from '#protocol/budget.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { DAY, MINUTE, must } from '../table.ts';
import { Site, type Lobby } from './site.ts';
import { ELSEWHERE, exhaust, exhaustVisits, HOME, start } from './spending.ts';

const { base, human } = LEASES.match;

const leftOf = ({ room }: Lobby, client: FakeClient): Cost => {
  const { token, balance } = client.deserializeAttachment()!.meter!;
  return plus(balance, token === null ? ofEach(0) : room.stored.leases!.left[token]!);
};

/** 40 a second, until the socket is closed. Gives how many it sent. */
function pingUntilClosed(site: Site, { room }: Lobby, client: FakeClient): number {
  let sent = 0;
  for (; client.closeCode === null && sent < 3000; sent++) {
    room.now += 25;
    site.ask(room, client, { t: 'ping', c: sent });
  }
  return sent;
}

test('a socket with no lease is closed after 100 messages, which stay out of the ledger', () => {
  const site = new Site();
  const table = site.lobby(HOME);
  const { total } = site.ledger;
  const stranger = site.connect(table.room, ELSEWHERE, 'resume');
  expect([pingUntilClosed(site, table, stranger), stranger.closeCode]).toEqual([100, 1008]);
  expect(stranger.last('error')).toMatchObject({ code: 'RATE', retryAt: site.now + MINUTE });
  expect(site.ledger.total).toEqual(total);

  expect(site.connect(table.room, ELSEWHERE, 'resume').closeCode).toBe(1008);
  site.advance(MINUTE);
  expect(site.connect(table.room, ELSEWHERE, 'resume').closeCode).toBeNull();
});

test('a halted player who floods is closed for a minute, and another seat at that address still resumes', () => {
  const site = new Site();
  const table = site.lobby(HOME, HOME);
  const { room, host, players } = table;
  exhaust(site, HOME);
  const { requests } = site.spentBy(HOME);
  pingUntilClosed(site, table, host);
  expect([host.closeCode, site.spentBy(HOME).requests]).toEqual([1008, requests]);

  const { retryAt } = host.last('error');
  const early = site.connect(room, HOME, 'resume', host);
  expect([early.closeCode, early.last('error').retryAt]).toEqual([1008, retryAt]);
  expect(site.connect(room, HOME, 'resume', players[1]).closeCode).toBeNull();
  site.advance(MINUTE);
  expect(site.connect(room, HOME, 'resume', host).closeCode).toBeNull();
});

test('credit from the day before is not given back, lets a socket enter, and is gone a day later', () => {
  const site = new Site();
  site.advance(DAY - MINUTE);
  const table = start(site, site.lobby(ELSEWHERE));
  const [closing, entering, idle] = [1, 2, 3].map(() => site.connect(table.room, HOME, 'enter'));
  site.advance(MINUTE);
  exhaustVisits(site, HOME);
  const spent = site.spentBy(HOME);
  closing!.drop();
  site.deliver(table.room);
  expect(site.spentBy(HOME)).toEqual(spent);
  expect(entering!.ask({ t: 'room.spectate', code: table.room.code })).toBe('OK');

  expect(leftOf(table, idle!).rows).toBe(18);
  site.advance(DAY);
  must(idle!, { t: 'ping', c: 0 });
  expect(leftOf(table, idle!).rows).toBe(0);
});

test('a lease that was carried over and never renewed is not carried over again', () => {
  const site = new Site();
  const table = start(site, site.lobby(HOME));
  let { host } = table;
  const rowsOnNextDay = (): number => {
    host.drop();
    site.advance(resetTimeOf(site.now) - site.now);
    exhaust(site, HOME);
    host = site.connect(table.room, HOME, 'resume', host);
    return leftOf(table, host).rows;
  };
  // Of 52 and of nothing, less what coming back wrote.
  expect([rowsOnNextDay(), rowsOnNextDay()]).toEqual([49, -1]);
});

test.each(['of the day before', 'with no leases'])(
  "a resumed match %s gets its seats' shares, though others at the address have spent all they may",
  (kind) => {
    const site = new Site();
    const table = start(site, site.lobby(HOME, HOME, HOME, HOME));
    const { room } = table;
    for (const player of table.players) player.drop();
    if (kind === 'with no leases') room.edit((stored) => delete stored.leases);
    site.advance(DAY);
    exhaustVisits(site, HOME);
    const players = table.players.map((player) => site.connect(room, HOME, 'resume', player));
    site.deliver(room);
    expect(players.flatMap((player) => player.all('error'))).toEqual([]);
    // Less the few rows that coming back wrote.
    for (const player of players) expect(leftOf(table, player).rows).toBeCloseTo(human + base / 4, -1.3);
  },
);

test('a socket that the directory admits too late spends from the same share, and gives nothing back', () => {
  const site = new Site();
  const { room } = site.lobby(ELSEWHERE);
  const late = site.call().admit(HOME, 'enter', site.now);
  const admission = assumedAdmission(HOME, 'enter');
  expect([admission.address, admission.credit]).toEqual([late.address, late.credit]);
  const spent = site.spentBy(HOME);
  room.connect({ admission }).drop();
  site.deliver(room);
  expect(site.spentBy(HOME)).toEqual(spent);
});

test('a stranger who opens and closes sockets pays for them, and the seated player does not', () => {
  const site = new Site();
  const table = site.lobby(HOME);
  const left = leftOf(table, table.host);
  for (let opened = 0; opened < 20; opened++) {
    site.connect(table.room, ELSEWHERE, 'enter').drop();
    site.deliver(table.room);
  }
  expect(leftOf(table, table.host)).toEqual(left);
  // Each: the ledger's two writes; the admission, the socket, the hello and the refund.
  expect(site.spentBy(ELSEWHERE)).toEqual({ rows: 40, requests: expect.closeTo(20 * 3.05) });
});

test.each(['is offline', 'has come back from another address'])(
  "the rest of a seat's share goes back to the address that paid, when its player %s",
  (where) => {
    const site = new Site();
    const table = start(site, site.lobby(ELSEWHERE, HOME));
    const { room, host } = table;
    const guest = table.players[1]!;
    guest.drop();
    if (where !== 'is offline') site.connect(room, '192.0.2.1', 'resume', guest);
    expect(site.spentBy(HOME).rows).toBeGreaterThan(human + base / 2);
    // Three failures in a row end a match.
    room.sql('UPDATE snapshot SET failures = 3');
    room.evict();
    site.ask(room, host, { t: 'ping', c: 0 });
    expect(host.last('room.state').inMatch).toBe(false);
    // What it spent, and the 60 that stay.
    expect(site.spentBy(HOME).rows).toBe(where === 'is offline' ? 70 : 71);
  },
);
