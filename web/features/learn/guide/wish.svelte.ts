import * as z from 'zod';
import { defineFormat } from '#protocol/format.ts';
import { SharedRecord } from '#web/lib/storage/shared-record.svelte.ts';

export const guideRecord = new SharedRecord(
  defineFormat({ name: 'guide', schema: z.object({ wanted: z.boolean() }) }),
  { initial: { wanted: true }, minor: true },
);

/** True until the player has finished or skipped the guide in this browser, and again if they ask for it. */
export const guideIsWanted = (): boolean => guideRecord.value.wanted;

export function wantGuide(wanted: boolean): void {
  guideRecord.apply(() => ({ wanted }));
}
