import * as z from 'zod';
import { LIMITS } from '#protocol/constants.ts';
import { DEFAULT_LIMITS, defineFormat } from '#protocol/format.ts';
import { localRecord } from '#web/lib/storage/shared-record.svelte.ts';

/** The key with which this browser last created a room, on a server that asks for one. */
export const createKey = localRecord(
  defineFormat({
    name: 'createKey',
    schema: z.string(),
    limits: { ...DEFAULT_LIMITS, textLength: LIMITS.frameBytes },
  }),
);
