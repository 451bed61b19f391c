import * as z from 'zod';
import { defineFormat } from '#protocol/format.ts';
import { localRecord } from '#web/lib/storage/shared-record.svelte.ts';
import { roomCode } from './seats.ts';

const MOST_KEPT = 4;

const record = localRecord(defineFormat({ name: 'codes', schema: z.array(roomCode).max(MOST_KEPT) }));

/** Of co-op rooms, the latest first. */
export const recentCodes = (): string[] => record.read() ?? [];

export function rememberCode(code: string): void {
  record.write([...new Set([code, ...recentCodes()])].slice(0, MOST_KEPT));
}
