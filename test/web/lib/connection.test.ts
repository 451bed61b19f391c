import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { soloLobby } from '#test/room-object/table.ts';
import { Connection } from '#web/lib/net/connection.ts';
import { Mailbox } from '#web/lib/net/mailbox.ts';
import { ServerClock } from '#web/lib/net/server-clock.ts';

let sockets: FakeSocket[];
let heard: string[];
let connection: Connection;

class FakeSocket extends EventTarget {
  readyState = 0;
  readonly sent: string[] = [];

  constructor() {
    super();
    sockets.push(this);
  }

  accept(): void {
    this.readyState = 1;
    this.dispatchEvent(new Event('open'));
  }

  say(message: object): void {
    this.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(message) }));
  }

  drop(code = 1006): void {
    this.readyState = 3;
    this.dispatchEvent(new CloseEvent('close', { code }));
  }

  send(frame: string): void {
    this.sent.push(frame);
  }

  close(): void {
    this.readyState = 3;
  }
}

const newest = (): FakeSocket => sockets.at(-1)!;
const pass = (ms: number): Promise<unknown> => vi.advanceTimersByTimeAsync(ms);

beforeEach(async () => {
  [sockets, heard] = [[], []];
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', FakeSocket);
  // The middle of the jitter.
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  connection = new Connection({
    url: () => 'ws://room.test/ws',
    onOpen: () => heard.push('open'),
    onPush: ({ t }) => heard.push(t),
    onUnreadable: () => heard.push('unreadable'),
    onLatency: (ms) => heard.push(`${ms} ms`),
    onOutage: (outage) => heard.push(outage),
    onDrop: (replaced) => heard.push(replaced ? 'replaced' : 'dropped'),
  });
  await pass(0);
});

afterEach(() => {
  connection.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('each request gets its own reply, and one that the socket takes with it is OFFLINE', async () => {
  newest().accept();
  const replies = [1, 2, 3].map(() => connection.request({ t: 'g.refresh' }));
  newest().say({ t: 'error', rid: 2, code: 'NO_FUNDS', msg: '' });
  newest().say({ t: 'ok', rid: 1 });
  newest().drop();
  expect(await Promise.all(replies)).toEqual(['OK', 'NO_FUNDS', 'OFFLINE']);
});

test('a patch is handed on as its view, and after one that does not fit the page starts again without patches', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect(await connection.takesPatches).toBe(true);
  const { host } = soloLobby();
  newest().accept();
  newest().say(host.last('room.state'));
  newest().say({ t: 'm.patch', view: 'room.state', ops: [{ op: 'add', path: '/inMatch', value: true }] });
  expect([heard, sockets.length]).toEqual([['open', 'room.state', 'room.state'], 1]);
  newest().say({ t: 'm.patch', view: 'room.state', ops: [{ op: 'remove', path: '/code' }] });
  await pass(1000);
  expect([heard.slice(3), sockets.length, await connection.takesPatches]).toEqual([['dropped'], 2, false]);
});

test('nothing that was asked while the link was down is sent later', async () => {
  expect(await connection.request({ t: 'g.refresh' })).toBe('OFFLINE');
  newest().accept();
  expect(newest().sent).toEqual(['{"t":"ka"}']);
});

test.each([
  ['STORAGE', 500],
  ['QUOTA', 60_000],
  ['RATE', 60_000],
])('after %s the owner is told why, and the next try waits %i ms', async (code, wait) => {
  newest().accept();
  newest().say({ t: 'error', code, msg: '', ...(code === 'RATE' && { retryAt: 60_000 }) });
  newest().drop(1013);
  await pass(wait - 1);
  expect([heard, sockets.length]).toEqual([['open', code, 'dropped'], 1]);
  // A new socket dials a millisecond after it is made.
  await pass(2);
  expect(sockets).toHaveLength(2);
});

test('a connection that is closed while it waits for the quota opens no further socket', async () => {
  newest().accept();
  newest().say({ t: 'error', code: 'QUOTA', msg: '' });
  connection.close();
  await pass(120_000);
  expect(sockets).toHaveLength(1);
});

test('retries wait 0.5 s and double up to 10 s, and Retry does not wait', async () => {
  for (const wait of [500, 1000, 2000, 4000, 8000, 10_000, 10_000]) {
    const before = sockets.length;
    newest().drop();
    await pass(wait - 1);
    expect(sockets).toHaveLength(before);
    await pass(1);
    expect(sockets).toHaveLength(before + 1);
  }
  newest().drop();
  connection.retryNow();
  await pass(0);
  expect(sockets).toHaveLength(9);
  newest().accept();
  await pass(12_000);
  expect(sockets).toHaveLength(9);
});

test('the echo of a keepalive gives the latency, and 15 s without one drops the socket', async () => {
  newest().accept();
  await pass(40);
  newest().say({ t: 'ka' });
  await pass(4960 + 14_999);
  expect(heard).toEqual(['open', '40 ms']);
  await pass(2);
  expect([heard.at(-1), sockets.length]).toEqual(['dropped', 2]);
});

test('a link that takes 59 s to connect is waited for, and one that takes a minute is tried afresh', async () => {
  await pass(59_000);
  newest().accept();
  expect([heard, sockets.length]).toEqual([['open'], 1]);

  connection.retryNow();
  await pass(60_600);
  expect([heard, sockets.length]).toEqual([['open', 'dropped'], 3]);
});

test('a socket that another has replaced is not opened again', async () => {
  newest().accept();
  newest().drop(4001);
  await pass(60_000);
  expect([heard, sockets.length]).toEqual([['open', 'replaced'], 1]);
});

test('a message outside the protocol is reported, and the next is still read', () => {
  newest().accept();
  newest().say({ t: 'm.public', phase: 'NAP' });
  newest().say({ t: 'room.closed', reason: 'timeout' });
  expect(heard).toEqual(['open', 'unreadable', 'room.closed']);
});

test("the server's clock ignores the device's date, and a stamp that was delayed", () => {
  const clock = new ServerClock();
  clock.set(1_000_000);
  vi.setSystemTime(Date.now() - 3_600_000);
  vi.advanceTimersByTime(500);
  clock.refine(1_000_300);
  expect(clock.now()).toBe(1_000_500);
  clock.refine(1_000_520);
  expect(clock.now()).toBe(1_000_520);
});

test('messages that come before their reader reach it in order', () => {
  const mailbox = new Mailbox<number>();
  const read: number[] = [];
  mailbox.post(1);
  mailbox.post(2);
  mailbox.read((message) => read.push(message));
  mailbox.post(3);
  expect(read).toEqual([1, 2, 3]);
});
