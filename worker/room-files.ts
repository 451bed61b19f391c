// A local workerd makes a database file for every object that is so much as called. So at home the Worker
// looks in the state folder first, and calls no object that has no file.
import type { Context } from 'hono';
import type { AppEnv } from './env.ts';

export async function mayBeStored({ env }: Context<AppEnv>, code: string): Promise<boolean> {
  if (!env.ROOM_FILES) return true;
  const file = `http://state/${env.ROOM.idFromName(code).toString()}.sqlite`;
  return (await env.ROOM_FILES.fetch(file, { method: 'HEAD' })).status !== 404;
}
