// A match that release 0.1.0 itself has begun, and left in a state folder.
import { once } from 'node:events';
import { join } from 'node:path';
import { expect } from 'vitest';
import { RELEASED, releasedFolder } from '#bench/released.ts';
import type { ServerMessageOf } from '#protocol/index.ts';
import { serve, type Place } from './host.ts';

export interface LeftMatch {
  welcome: Pick<ServerMessageOf<'welcome'>, 'code' | 'token' | 'name'>;
  own: Pick<ServerMessageOf<'m.private'>, 'funds' | 'hand'>;
}

/** It stops in the first prep, after one purchase. The socket is bare, since `WireClient` expects today's messages. */
export async function leaveReleasedMatch(place: Place): Promise<LeftMatch> {
  const server = await serve(place, process.execPath, join(releasedFolder(), 'bin/redoubt.js'), 'serve');
  const health = await (await fetch(`${server.url}/api/health`)).json();
  expect(health).toMatchObject({ version: RELEASED.version, rules: '2304e907a2f48ef3' });

  const frames: Record<string, unknown>[] = [];
  const last = (type: string): unknown => frames.findLast(({ t }) => t === type);
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/ws`);
  socket.addEventListener('message', ({ data }) => frames.push(JSON.parse(data)));
  await once(socket, 'open');
  let lastRid = 0;
  async function must(message: object): Promise<void> {
    const rid = ++lastRid;
    socket.send(JSON.stringify({ ...message, rid }));
    await expect.poll(() => frames.some((frame) => frame.rid === rid)).toBe(true);
    expect(last('error')).toBeUndefined();
  }

  await must({ t: 'hello', name: 'Ada', version: 1 });
  await must({ t: 'room.create', mode: 'solo', difficulty: 'FUNNY' });
  await must({ t: 'room.start' });
  await must({ t: 'g.infoReady' });
  await must({ t: 'g.band', bandId: 'roll-call' });
  await expect.poll(() => last('m.public')).toMatchObject({ phase: 'PREP' });
  await must({ t: 'g.buy', slot: 0 });
  // Its answer comes after every view.
  await must({ t: 'ping' });
  await server.stop('SIGINT', { everyone: true });
  return { welcome: last('welcome'), own: last('m.private') } as LeftMatch;
}
