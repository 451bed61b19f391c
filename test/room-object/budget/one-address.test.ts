// One address sends all that it may for a day. What is refused writes nothing, so after a minute in which
// nothing was written the clock skips ahead, with every alarm still fired on time.
import { expect, test } from 'vitest';
import { FREE_PLAN } from '#protocol/budget.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { DAY, HOUR, MINUTE, must, SECOND } from '../table.ts';
import { Site, type BilledRoom } from './site.ts';
import { exhaust } from './spending.ts';

const ADDRESS = '203.0.113.7';
const SOCKETS_A_MINUTE = 120;
const CREATE = { t: 'room.create', mode: 'coop', difficulty: 'HARD' } as const;

interface Held {
  room: BilledRoom;
  client: FakeClient;
}

function spendDay(site: Site, minute: () => void): void {
  const end = site.now + DAY - 2 * MINUTE;
  while (site.now < end) {
    const { rows } = site;
    minute();
    site.advance(Math.max(0, Math.min(end - site.now, site.rows === rows ? HOUR : MINUTE)));
  }
}

function create(site: Site): Held | null {
  const room = site.newRoom();
  const client = site.connect(room, ADDRESS, 'create');
  if (site.ask(room, client, CREATE) === 'OK') return { room, client };
  site.rooms.pop();
  expect([client.last('error').code, room.rows]).toEqual(['ALLOWANCE', 0]);
  return null;
}

function createUpTo(site: Site, count: number): Held[] {
  const made: Held[] = [];
  for (let held; made.length < count && (held = create(site));) made.push(held);
  return made;
}

/** A quarter of a second's worth, before the directory answers. False once all of it is refused for good. */
function flood(site: Site, { room, client }: Held): boolean {
  const toggle = (): string | undefined =>
    client.ask({ t: 'room.ready', ready: !client.last('room.state').seats[0]!.ready });
  const replies = client.closeCode === null ? Array.from({ length: 10 }, toggle) : [];
  site.deliver(room);
  return replies.some((reply) => reply !== 'ALLOWANCE');
}

/** The lower bound shows that the address did get to spend. */
function expectWithinShare(site: Site, least: number): void {
  expect(site.rows).toBeGreaterThan(least);
  expect(site.rows).toBeLessThanOrEqual(0.15 * FREE_PLAN);
  expect(site.call().budget(site.now)?.refusesNewMatches).toBe(false);
}

test('12 rooms at 40 writes a second, with answers 250 ms late, spend at most 15% of the free rows', () => {
  const site = new Site();
  const held = createUpTo(site, 12);
  spendDay(site, () => {
    while (held.filter((one) => flood(site, one)).length > 0) site.advance(250);
    held.push(...createUpTo(site, 1));
  });
  expectWithinShare(site, 9500);
});

test('as many rooms as it may open, each kept awake by two sockets, spend at most 15%', () => {
  const site = new Site();
  const held: Held[] = [];
  let lastMoveAt = 0;
  spendDay(site, () => {
    for (const one of createUpTo(site, SOCKETS_A_MINUTE / 2)) {
      held.push(one);
      site.ask(one.room, site.connect(one.room, ADDRESS, 'enter'), { t: 'room.join', code: one.room.code });
    }
    if (site.now - lastMoveAt < HOUR) return site.advance(10 * MINUTE);
    lastMoveAt = site.now;
    for (const { room, client } of held.filter((one) => one.client.closeCode === null))
      site.ask(room, client, { t: 'room.ready', ready: !client.last('room.state').seats[0]!.ready });
  });
  expectWithinShare(site, 3500);
});

test('dropping and resuming seats without end spends at most 15%, and no resume is refused', () => {
  const site = new Site();
  const held = createUpTo(site, SOCKETS_A_MINUTE);
  spendDay(site, () => {
    for (const one of held.filter(({ room }) => !room.isBlank)) {
      one.client.drop();
      one.client = site.connect(one.room, ADDRESS, 'resume', one.client);
      expect(one.client.last('welcome').resumed).toBe(true);
      site.deliver(one.room);
    }
  });
  expectWithinShare(site, 3500);
});

test('matches with bots, begun and given up to get their leases back, spend at most 15%', () => {
  const site = new Site();
  spendDay(site, () => {
    for (const { room, client } of createUpTo(site, 3)) {
      site.ask(room, client, { t: 'room.start', fillWithAi: true });
      site.ask(room, client, { t: 'g.autoplay', on: true });
      site.advance(15 * SECOND);
      site.ask(room, client, { t: 'room.leave' });
      client.drop();
      site.deliver(room);
    }
  });
  expectWithinShare(site, 3500);
});

test('quick play that asks for a new lobby each time, and sockets that never enter, spend at most 15%', () => {
  const site = new Site();
  const wish = {
    difficulty: 'HARD',
    format: 'full',
    mayCreate: true,
    address: null,
    payer: ADDRESS,
  } as const;
  const vacant = site.newRoom();
  spendDay(site, () => {
    let avoid: string[] = [];
    for (let calls = 0; calls < SOCKETS_A_MINUTE / 2; calls++) {
      const answer = site.call().holdPlace({ ...wish, avoid }, site.now);
      if ('code' in answer) avoid = [...avoid, answer.code];
      site.connect(vacant, ADDRESS, 'enter').drop();
      site.deliver(vacant);
    }
  });
  expectWithinShare(site, 6000);
});

test('the most rooms that it can bring from the day before do not take it past 15%', () => {
  const site = new Site();
  site.advance(DAY - 10 * MINUTE);
  const old: Held[] = [];
  const mayOpen = { difficulty: 'HARD', format: 'full' } as const;
  // A lobby of quick play has the smallest lease.
  for (let admission; !(admission = site.call().admit(ADDRESS, 'enter', site.now)).standing?.topUp;) {
    const room = site.newRoom();
    const client = room.connect({ admission, mayOpen });
    must(client, { t: 'hello', name: 'Player' });
    site.ask(room, client, { t: 'room.join', code: room.code });
    old.push({ room, client });
  }
  site.advance(10 * MINUTE);
  const { rows } = site;
  // It spends the whole of the new share at once, as if every row of that were written.
  exhaust(site, ADDRESS);
  const share = site.spent - (site.rows - rows);
  while (old.filter((one) => flood(site, one)).length > 0) site.advance(250);
  site.advance(DAY - MINUTE);
  expect(old.filter(({ room }) => room.isBlank).length).toBeGreaterThan(150);
  expect(share + site.rows - rows).toBeLessThanOrEqual(0.15 * FREE_PLAN);
});
