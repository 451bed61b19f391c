import { afterEach, expect, inject, test } from 'vitest';
import { startServer, type TestServer } from '#test/support/server.ts';
import type { WireClient } from '#test/support/wire-client.ts';
import { must, resume } from './player.ts';
import { gather, greet, playUntil, sync } from './team.ts';

let server: TestServer;
afterEach(() => server.stop());

const inPrep = (round: number) => (host: WireClient) => {
  const match = host.last('m.public');
  return match.phase === 'PREP' && match.round === round;
};

test('two humans, two bots and a spectator play on through a kill -9, with every confirmed action', async () => {
  server = await startServer({ TIME_SCALE: '25', WAIT_SCALE: '0.1' }, inject('campaignBuildDir'));
  const team = await gather(server.url, 2, { leakers: [1] });
  const { url, code } = team;
  const spectator = await greet(url, code);
  await must(spectator, { t: 'room.spectate', code });
  for (const t of ['room.addBot', 'room.addBot', 'room.start'] as const) await must(team.players[0]!, { t });
  await playUntil(team, inPrep(2));
  await must(team.players[0]!, { t: 'g.freeze' });
  await must(team.players[1]!, { t: 'g.emote', id: 'ahoy' });
  await spectator.until(() => spectator.find('m.emote') !== undefined);
  await sync(team);
  const confirmed = team.players.map((player) => player.last('m.private'));

  await server.restart();
  team.players = await Promise.all(team.players.map((player) => resume(url, player)));
  const back = await resume(url, spectator);
  expect(team.players.map((player) => player.last('m.private'))).toEqual(confirmed);
  expect(back.last('m.field').playerId).toBe(confirmed[0]!.playerId);

  await playUntil(team, inPrep(4));
  const host = team.players[0]!;
  expect(host.last('m.public').players.map(({ boardCount }) => boardCount > 0)).toEqual([
    true,
    false,
    true,
    true,
  ]);
  expect(host.all('m.public').flatMap(({ uniteResult }) => uniteResult?.leakers ?? [])).toContain(
    confirmed[1]!.playerId,
  );
  expect([...spectator.all('m.private'), ...back.all('m.private')]).toEqual([]);
  expect(server.verifyCounts()).toMatchObject({ mismatches: 0, rejected: 0 });
  expect(server.logs.filter(({ event }) => event.endsWith('.failed'))).toEqual([]);
});

test('a kicked guest and the spectator of an emptied room are told why, and the room is gone', async () => {
  server = await startServer({}, inject('campaignBuildDir'));
  const { url, code, players } = await gather(server.url, 2);
  const [host, guest] = players;
  const spectator = await greet(url, code);
  await must(spectator, { t: 'room.spectate', code });
  await must(host!, { t: 'room.kick', seat: 1, playerId: guest!.last('welcome').playerId });
  await must(host!, { t: 'room.addBot' });
  await must(host!, { t: 'room.leave' });
  expect([await guest!.closed(), guest!.last('room.closed').reason]).toEqual([1000, 'kicked']);
  expect([await spectator.closed(), spectator.last('room.closed').reason]).toEqual([1000, 'empty']);
  expect((await fetch(`${url}/api/rooms/${code}`)).status).toBe(404);
});
