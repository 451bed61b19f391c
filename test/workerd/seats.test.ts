import { afterEach, expect, inject, test } from 'vitest';
import { RULES } from '#data/rules.generated.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import { WireClient } from '#test/support/wire-client.ts';
import { must, resume } from './player.ts';

let server: TestServer;
afterEach(() => server.stop());

test('a seat that has changed hands stays with its holder through kill -9', async () => {
  server = await startServer({ MATCH_SEED: '1' }, inject('campaignBuildDir'));
  async function greet(name: string, code?: string): Promise<WireClient> {
    const client = await WireClient.connect(server.url, code);
    await must(client, { t: 'hello', name, rules: RULES });
    return client;
  }
  const ada = await greet('Ada');
  await must(ada, { t: 'room.create', mode: 'coop', difficulty: 'FUNNY' });
  const { code } = ada.last('welcome');
  const [bo, cy] = [await greet('Bo', code), await greet('Cy', code)];
  const seatId = bo.last('welcome').playerId;
  await must(bo, { t: 'room.join', code });
  await must(bo, { t: 'room.ready', ready: true });
  await must(ada, { t: 'room.start' });

  await must(ada, { t: 'room.seatToAi', playerId: seatId });
  expect(await (await fetch(`${server.url}/api/rooms/${code}`)).json()).toMatchObject({ aiSeats: 1 });
  await must(cy, { t: 'room.askSeat' });
  await must(ada, { t: 'room.answerAsk', playerId: cy.last('welcome').playerId, accept: true });
  await server.restart();

  const [former, holder] = [await resume(server.url, bo), await resume(server.url, cy)];
  expect([await former.ask({ t: 'g.infoReady' }), former.find('m.private')]).toEqual([
    'SPECTATOR',
    undefined,
  ]);
  await must(holder, { t: 'g.infoReady' });
  expect(holder.last('m.public').players[1]).toMatchObject({ playerId: seatId, name: 'Cy', ready: true });
});
