import type { Context } from 'hono';
import type { DirectoryObject } from '#directory/directory-object.ts';
import { DIRECTORY_NAME } from '#protocol/directory.ts';
import type { AppEnv } from './env.ts';

export const directoryOf = (c: Context<AppEnv>): DurableObjectStub<DirectoryObject> =>
  c.env.DIRECTORY.getByName(DIRECTORY_NAME);
