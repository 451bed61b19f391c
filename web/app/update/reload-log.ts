// The reloads that this tab has made by itself. A stale cache, or two builds that are served in turn, would
// otherwise have it reload for ever.
import * as z from 'zod';
import { defineFormat } from '#protocol/format.ts';
import { tabRecord } from '#web/lib/state/tab-record.ts';
import { TOOLS, type Tool } from '#web/lib/state/tools.svelte.ts';

const MOST_TRIES = 3;
/** A deploy takes some seconds to reach every server. */
const RETRY_AFTER_MS = 30_000;
const MOST_KEPT = 30;

const arrival = z.object({ tool: z.enum(TOOLS).nullable() });
export type Arrival = z.infer<typeof arrival>;

const schema = z.object({
  tries: z.array(z.object({ build: z.string(), at: z.number() })),
  /** For the page that the latest brings. */
  arrival: arrival.nullable(),
});
const record = tabRecord(defineFormat({ name: 'reloads', schema }));

const triesFor = (build: string): { at: number }[] =>
  record.read()?.tries.filter((each) => each.build === build) ?? [];

export function mayReloadFor(build: string): boolean {
  const tries = triesFor(build);
  return tries.length < MOST_TRIES && tries.every(({ at }) => Math.abs(Date.now() - at) >= RETRY_AFTER_MS);
}

/** False if the browser stores nothing. Then no loop could be noticed, and the seat would not outlive a reload. */
export function noteReload(build: string, tool: Tool | null): boolean {
  const tries = [...(record.read()?.tries ?? []), { build, at: Date.now() }].slice(-MOST_KEPT);
  return record.write({ tries, arrival: { tool } }) === null;
}

/** Null unless this page came of such a reload. */
export function takeArrival(): Arrival | null {
  const log = record.read();
  if (log?.arrival) record.write({ ...log, arrival: null });
  return log?.arrival ?? null;
}
