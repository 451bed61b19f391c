import { expect, inject, onTestFinished, test } from 'vitest';
import { startServer } from '#test/support/server.ts';
import { WireClient } from '#test/support/wire-client.ts';
import { must, resume } from './player.ts';
import { greet } from './team.ts';

test('after a kill -9 a public room still keeps out whom it kicked, and starts without its idle host', async () => {
  const server = await startServer({ WAIT_SCALE: '20' }, inject('campaignBuildDir'));
  onTestFinished(() => server.stop());
  const { url } = server;
  const host = await WireClient.connect(url);
  await must(host, { t: 'hello', name: 'Ada' });
  await must(host, { t: 'room.create', mode: 'coop', difficulty: 'FUNNY' });
  await must(host, { t: 'room.setPublic', on: true });
  const { code } = host.last('welcome');
  const join = { t: 'room.join', code } as const;
  const pest = async (): Promise<WireClient> => {
    const client = await WireClient.connect(url, code);
    await must(client, { t: 'hello', name: 'Pest', playerKey: 'ab'.repeat(16) });
    return client;
  };
  const kicked = await pest();
  await must(kicked, join);
  await must(host, { t: 'room.kick', seat: 1, playerId: kicked.last('welcome').playerId });

  await server.restart();
  await resume(url, host);
  expect(await (await pest()).ask(join)).toBe('KICKED');
  const guest = await greet(url, code);
  await must(guest, join);
  expect(await guest.ask({ t: 'room.chat', text: 'Hello' })).toBe('PHRASES_ONLY');
  await must(guest, { t: 'room.ready', ready: true });
  await guest.until(() => guest.find('m.public') !== undefined);
  expect(guest.last('m.public').players.map(({ isBot }) => isBot)).toEqual([false, false, true, true]);
  expect(server.logs.filter(({ event }) => event.endsWith('.failed'))).toEqual([]);
});
