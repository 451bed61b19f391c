import type { Format } from '#protocol/format.ts';
import { stored, type Stored } from '#web/lib/storage/stored.ts';
import { toasts } from './toasts.svelte.ts';

/** It outlives a reload, and ends with the tab. */
export const tabRecord = <Value>(format: Format<Value>): Stored<Value> =>
  stored({ area: () => sessionStorage, format, onProblem: (problem) => toasts.show('warn', problem) });
