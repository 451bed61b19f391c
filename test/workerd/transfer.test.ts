import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { startServer, type TestServer } from '#test/support/server.ts';

const CARRIED = {
  playerKey: '0123456789abcdef'.repeat(2),
  nickname: 'Wickerman',
  seat: { code: 'ABC234', token: 'fedcba9876543210'.repeat(2), name: 'Wickerman', role: 'player' },
};

let server: TestServer;

beforeAll(async () => {
  server = await startServer({ ADDRESS_LIMIT: 'on' }, inject('buildDir'));
});

afterAll(() => server.stop());

async function post(path: string, body: unknown): Promise<[number, Record<string, string>]> {
  const answer = await fetch(server.url + path, { method: 'POST', body: JSON.stringify(body) });
  return [answer.status, await answer.json()];
}

const make = () => post('/api/transfer', CARRIED);
const redeem = (code: unknown) => post('/api/transfer/redeem', { code });

test('a code outlasts a restart, is read however it is typed, and goes to one of those who race for it', async () => {
  const [, offer] = await make();
  expect(offer).toEqual({ code: expect.stringMatching(/^[2-9A-HJ-NP-Z]{12}$/), expiresInMs: 300_000 });
  await server.restart();
  const typed = offer.code!.toLowerCase().replace(/.{4}/g, '$& - ');
  const answers = (await Promise.all([1, 2, 3].map(() => redeem(typed)))).sort(([a], [b]) => a - b);
  expect(answers.map(([status]) => status)).toEqual([200, 404, 404]);
  expect(answers[0]![1]).toEqual(CARRIED);
});

test("the server's files and logs hold neither a waiting code nor what it carries", async () => {
  const [, { code }] = await make();
  const files = globSync(join(server.stateDir, '**', '*.sqlite*')).map((path) =>
    readFileSync(path, 'latin1'),
  );
  const kept = files.join('') + JSON.stringify([server.logs, server.output]);
  const sought = [
    'CREATE TABLE transfer_pages',
    code!,
    CARRIED.playerKey,
    CARRIED.seat.token,
    CARRIED.nickname,
  ];
  expect(sought.filter((text) => kept.includes(text))).toEqual(['CREATE TABLE transfer_pages']);
  expect((await redeem(code))[0]).toBe(200);
});

test.each([
  ['/api/transfer', { ...CARRIED, playerKey: 'short' }, 400, 'A player key is 32 lower-case hex digits'],
  ['/api/transfer', { ...CARRIED, seat: { ...CARRIED.seat, code: '../x' } }, 400, '"seat.code"'],
  ['/api/transfer', { ...CARRIED, more: 'x'.repeat(5000) }, 413, 'at most 4096 bytes'],
  ['/api/transfer/redeem', { code: 'ABC234' }, 400, 'A code is 12 of the characters'],
  ['/api/transfer/redeem', null, 400, 'a JSON object with "code"'],
])('a bad body for %s is refused with its cause (%#)', async (path, body, status, cause) => {
  expect(await post(path, body)).toMatchObject([
    status,
    { error: 'BAD_MSG', message: expect.stringContaining(cause) },
  ]);
});

test('a ninth waiting code of one address is refused, until one is used', async () => {
  const offers = await Promise.all(Array.from({ length: 8 }, make));
  expect(await make()).toMatchObject([429, { error: 'RATE' }]);
  await redeem(offers[0]![1].code);
  expect((await make())[0]).toBe(200);
});
