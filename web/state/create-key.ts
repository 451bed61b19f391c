import * as z from 'zod';
import { stored } from '#web/storage/stored.ts';
import { toasts } from './toasts.svelte.ts';

/** The key with which this browser last created a room, on a server that asks for one. */
export const createKey = stored({
  area: () => localStorage,
  name: 'createKey',
  format: 1,
  schema: z.string(),
  onProblem: (problem) => toasts.show('warn', problem),
});
