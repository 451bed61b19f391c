import type { Context } from 'hono';
import type { DirectoryObject } from '#directory/directory-object.ts';
import { DIRECTORY_NAME } from '#protocol/directory.ts';
import type { AppEnv } from './env.ts';
import { httpError } from './errors.ts';

export const DIRECTORY_PATIENCE_MS = 10_000;

export const directoryOf = (c: Context<AppEnv>): DurableObjectStub<DirectoryObject> =>
  c.env.DIRECTORY.getByName(DIRECTORY_NAME);

export function directoryDown(c: Context<AppEnv>, error: unknown): Response {
  console.error(
    JSON.stringify({ event: 'directory.failed', requestId: c.get('requestId'), error: String(error) }),
  );
  return httpError(
    c,
    503,
    'DIRECTORY_DOWN',
    'The directory of public rooms does not answer. Rooms can still be created, and joined by code.',
  );
}
