import { expect, test } from 'vitest';
import { addressOf, FREE_PLAN, LEASES, resetTimeOf } from '#protocol/budget.ts';
import { salted } from '#directory/budget/ledger.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { DAY, HOUR, MINUTE, must, phaseOf, SECOND } from '../table.ts';
import { playTo, seatView } from '../team.ts';
import { Site, type Lobby } from './site.ts';
import { crowd, ELSEWHERE, exhaust, HOME, start } from './spending.ts';

/** More than four humans write in `npm run bench -- cost`. */
const ROWS_OF_A_MATCH = 1349;
const ROUNDS = 14;
const CREATE = { t: 'room.create', mode: 'solo', difficulty: 'FUNNY' } as const;

/** The script's players hardly act, so each also sends `extra` requests a prep. Any refusal fails the test. */
function finish(site: Site, table: Lobby, extra = 0): void {
  const { room, players } = table;
  for (let round = 1; extra > 0 && round <= ROUNDS; round++) {
    playTo(table, 'PREP', round);
    for (let sent = 0; sent < extra; sent++) {
      room.advance(SECOND);
      for (const player of players) must(player, { t: 'g.freeze' });
    }
  }
  playTo(table, 'RESULT');
  site.deliver(room);
  expect(table.host.last('m.result').reason).toBe('victory');
}

function flood(table: Lobby, player: FakeClient): string | undefined {
  for (;;) {
    table.room.now += 30;
    const reply = player.ask({ t: 'g.freeze' });
    if (reply !== 'OK') return reply;
  }
}

test('four friends at one address play five whole matches with no refusal, and the books cover every row', () => {
  const site = new Site();
  for (let played = 0; played < 5; played++) {
    const table = start(site, site.lobby(HOME, HOME, HOME, HOME));
    finish(site, table, 20);
    for (const player of table.players) site.ask(table.room, player, { t: 'room.leave' });
    expect(table.players.flatMap((player) => player.all('error'))).toEqual([]);
    expect(table.room.rows).toBeGreaterThanOrEqual(ROWS_OF_A_MATCH);
    expect(table.room.isBlank).toBe(true);
  }
  expect(site.spent).toBeGreaterThanOrEqual(site.rows);
  expect(site.call().admit(HOME, 'resume', site.now).standing?.topUp).toBeNull();
});

test('when the budget runs low new rooms are refused with the cause and the reset, and every running match finishes', () => {
  const budget = 10_000;
  const site = new Site({ DAILY_BUDGET: String(budget) });
  const running = [1, 2, 3].map((team) =>
    start(site, site.lobby(...Array<string>(4).fill(`192.0.2.${team}`))),
  );
  const room = site.newRoom();
  const late = site.connect(room, ELSEWHERE, 'create');
  expect(late.ask(CREATE)).toBe('BUDGET');
  expect([late.last('error').retryAt, room.rows]).toEqual([Date.UTC(2030, 0, 2), 0]);
  const wish = { difficulty: 'HARD', format: 'full', avoid: [], mayCreate: true, address: null } as const;
  expect(site.call().holdPlace({ ...wish, payer: ELSEWHERE }, site.now)).toEqual({ refusal: 'BUDGET' });

  // Even with nothing more to be had.
  crowd(site, budget);
  for (const table of running) {
    finish(site, table, 20);
    crowd(site, budget);
  }
});

test('a lobby that has heard of a low budget refuses to start and writes nothing, until 00:00 UTC', () => {
  const site = new Site();
  site.advance(23 * HOUR);
  const { room, host } = site.lobby(HOME);
  crowd(site, 0.8 * FREE_PLAN);
  site.advance(MINUTE);
  site.ask(room, host, { t: 'room.addBot' });
  const { rows } = site;
  expect([site.ask(room, host, { t: 'room.start' }), site.rows]).toEqual(['BUDGET', rows]);

  site.advance(host.last('error').retryAt! - site.now);
  expect(site.ask(room, host, { t: 'room.start' })).toBe('OK');
  expect(host.last('room.state').inMatch).toBe(true);
});

test("a room's first match that starts before its lobby has heard is called off at once, with the cause", () => {
  const site = new Site();
  const table = site.lobby(HOME, ELSEWHERE);
  crowd(site, 0.8 * FREE_PLAN);
  start(site, table);
  for (const player of table.players) {
    expect(player.last('room.state').inMatch).toBe(false);
    expect(player.last('error')).toMatchObject({ code: 'BUDGET', retryAt: resetTimeOf(site.now) });
  }
  expect(table.host.ask({ t: 'room.start' })).toBe('BUDGET');
});

test('a player resumes and finishes a match, whatever others at that address have spent', () => {
  const site = new Site();
  const table = start(site, site.lobby(HOME, HOME));
  playTo(table, 'PREP');
  exhaust(site, HOME);
  expect(site.connect(site.newRoom(), HOME, 'create').ask(CREATE)).toBe('ALLOWANCE');

  table.room.restart();
  table.players = table.players.map((player) => site.connect(table.room, HOME, 'resume', player));
  table.host = table.players[0]!;
  finish(site, table, 20);
});

test('a player who spends past the allowance looks on while the AI plays the seat, and the team finishes', () => {
  const site = new Site();
  const table = start(site, site.lobby(ELSEWHERE, HOME));
  const { room, host } = table;
  const guest = table.players.pop()!;
  playTo({ ...table, players: [host, guest] }, 'PREP');
  exhaust(site, HOME);
  expect(flood(table, guest)).toBe('ALLOWANCE');
  expect(seatView(host, 1).connected).toBe(false);

  const { rows } = room;
  guest.drop();
  const again = site.connect(room, HOME, 'resume', guest);
  expect([again.last('error').code, phaseOf(again), room.rows]).toEqual(['ALLOWANCE', 'PREP', rows]);
  finish(site, table);
  expect([host.all('error'), again.last('m.result').reason]).toEqual([[], 'victory']);
});

test('a seat that moves to another device takes its lease along, and cannot write without end by moving', () => {
  const site = new Site();
  const { room, host } = site.lobby(HOME);
  site.answerPromptly(room);
  exhaust(site, HOME);
  const { rows } = room;
  const move = (): string | undefined => {
    const { token } = host.last('welcome');
    room.now += SECOND;
    return host.ask({ t: 'hello', name: 'Ada', token, newToken: String(room.now).padStart(32, '0') });
  };
  const replies = Array.from({ length: 100 }, move);
  expect([replies[0], replies.at(-1)]).toEqual(['OK', 'ALLOWANCE']);
  expect(room.rows - rows).toBeLessThan(LEASES.create);
});

test('a halted player plays again after 00:00 UTC', () => {
  const site = new Site();
  const table = start(site, site.lobby(HOME));
  playTo(table, 'PREP');
  exhaust(site, HOME);
  expect(flood(table, table.host)).toBe('ALLOWANCE');
  table.room.advance(DAY);
  must(table.host, { t: 'g.freeze' });
  expect(seatView(table.host, 0).connected).toBe(true);
});

test('a match runs across 00:00 UTC with no refusal, and is charged to the new day', () => {
  const site = new Site();
  site.advance(DAY - 2 * MINUTE);
  const table = start(site, site.lobby(HOME, HOME));
  finish(site, table, 20);
  expect(table.players.flatMap((player) => player.all('error'))).toEqual([]);
  expect(site.spent).toBeGreaterThan(table.room.rows / 2);
});

test.each(['before the room is made', 'in the lobby'])(
  'with the directory down %s, a match is played to its end',
  (when) => {
    const site = new Site();
    site.isDirectoryDown = when === 'before the room is made';
    const table = site.lobby(HOME, HOME);
    site.isDirectoryDown = true;
    finish(site, start(site, table), 30);
    expect(table.players.flatMap((player) => player.all('error'))).toEqual([]);
  },
);

test('the directory stores an address only as a salted hash, which is gone after its day, and a room stores none', async () => {
  const site = new Site();
  const { room } = site.lobby(HOME);
  const address = site.entryOf(HOME);
  const stored = (): string => JSON.stringify(site.directory.platform.sql('SELECT * FROM budget'));
  const forms = [address, addressOf(HOME), HOME];
  expect(forms.map((form) => stored().includes(form))).toEqual([true, false, false]);
  expect(forms.filter((form) => JSON.stringify(room.stored).includes(form))).toEqual([]);

  await site.call().tidy(async () => true, site.now + DAY);
  expect(stored()).not.toContain(address);
});

test('a full ledger keeps 1,000 addresses, and one that is dropped gains nothing', () => {
  const site = new Site();
  const settled = Array.from({ length: 1001 }, (_, at) => ({
    address: `a${at}`,
    cost: { rows: 5 + at / 100, requests: 0 },
  }));
  site.call().hear([{ t: 'lease', asks: [], settled, addresses: [] }], site.now);
  const { ledger } = site;
  const rowsOf = (address: string): number => ledger.addresses[salted(ledger, address)]!.rows;
  // The first is dropped by the last, and comes back to pay for the write with the count of the second.
  expect([Object.keys(ledger.addresses).length, rowsOf('a1000'), rowsOf('a0')]).toEqual([1000, 20, 6.01]);
});
