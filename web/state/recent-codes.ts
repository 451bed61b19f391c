import * as z from 'zod';
import { stored } from '#web/storage/stored.ts';
import { roomCode } from './seats.ts';
import { toasts } from './toasts.svelte.ts';

const MOST_KEPT = 4;

const record = stored({
  area: () => localStorage,
  name: 'codes',
  format: 1,
  schema: z.array(roomCode).max(MOST_KEPT),
  onProblem: (problem) => toasts.show('warn', problem),
});

/** Of co-op rooms, the latest first. */
export const recentCodes = (): string[] => record.read() ?? [];

export function rememberCode(code: string): void {
  record.write([...new Set([code, ...recentCodes()])].slice(0, MOST_KEPT));
}
