import type * as z from 'zod';
import { toasts } from '#web/state/toasts.svelte.ts';
import { stored, type Stored, type StoredOptions } from '#web/storage/stored.ts';

export const localRecord = <Value>(name: string, format: number, schema: z.ZodType<Value>): Stored<Value> =>
  stored({
    area: () => localStorage,
    name: name as StoredOptions<Value>['name'],
    format,
    schema,
    onProblem: (problem) => toasts.show('warn', problem),
  });
