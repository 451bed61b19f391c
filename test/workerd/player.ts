// A player on the wire: the bot chooses the intents, and battles are run and reported as a browser would.
import { expect } from 'vitest';
import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import type { ClientMessage, ServerMessageOf } from '#protocol/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import { nextIntent } from '#sim/bot/index.ts';
import type { Phase } from '#sim/match/views/view-types.ts';
import { botViewOf } from '#test/support/bot-view.ts';
import { WireClient } from '#test/support/wire-client.ts';

export async function must(client: WireClient, message: ClientMessage): Promise<void> {
  expect(await client.ask(message), message.t).toBe('OK');
}

export async function createRoom(url: string, { patches = false } = {}): Promise<WireClient> {
  const client = await WireClient.connect(url);
  await must(client, { t: 'hello', name: 'Ada', version: 1, rules: RULES, patches });
  await must(client, { t: 'room.create', mode: 'solo', difficulty: 'FUNNY' });
  return client;
}

export async function resume(url: string, old: WireClient): Promise<WireClient> {
  const { code, token, name } = old.last('welcome');
  const client = await WireClient.connect(url, code);
  await must(client, { t: 'hello', name, token, version: 1, rules: RULES });
  return client;
}

export const reach = (client: WireClient, phase: Phase): Promise<void> =>
  client.until(() => client.last('m.public').phase === phase);

/** With `stopAtReady`, the bot leaves its prep open. */
export async function botTurn(
  client: WireClient,
  { stopAtReady = false, cast = content } = {},
): Promise<void> {
  const { phase } = client.last('m.public');
  while (phase === client.last('m.public').phase) {
    const intent = nextIntent(botViewOf(client, cast));
    if (!intent || (stopAtReady && intent.t === 'g.ready')) return;
    await must(client, intent);
  }
}

/** With the default strategy, which leaves the board and the battles alone. */
export async function startToPrep(client: WireClient): Promise<WireClient> {
  await must(client, { t: 'room.start' });
  await must(client, { t: 'g.infoReady' });
  await must(client, { t: 'g.band', bandId: 'roll-call' });
  await settleInPrep(client);
  return client;
}

/** The ping's answer comes after every view of the new phase. */
export async function settleInPrep(client: WireClient): Promise<void> {
  await client.until(() => client.last('m.public').phase === 'PREP' || client.find('m.result') !== undefined);
  await must(client, { t: 'ping' });
}

/** From an open prep to the result. */
export async function playOut(client: WireClient): Promise<ServerMessageOf<'m.result'>> {
  while (!client.find('m.result')) {
    await botTurn(client);
    const { battleId, spec } = client.last('b.start');
    await must(client, { t: 'b.result', battleId, result: runBattle(spec, content) });
    await settleInPrep(client);
  }
  return client.last('m.result');
}
