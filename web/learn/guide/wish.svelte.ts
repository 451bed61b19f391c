import * as z from 'zod';
import { toasts } from '#web/state/toasts.svelte.ts';
import { stored } from '#web/storage/stored.ts';

const record = stored({
  area: () => localStorage,
  name: 'guide',
  format: 1,
  schema: z.object({ wanted: z.boolean() }),
  onProblem: (problem) => toasts.show('warn', problem),
});

let wanted = $state(record.read()?.wanted ?? true);

/** True until the player has finished or skipped the guide in this browser, and again if they ask for it. */
export const guideIsWanted = (): boolean => wanted;

export function wantGuide(wish: boolean): void {
  wanted = wish;
  record.write({ wanted });
}
