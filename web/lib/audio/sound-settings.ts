import * as z from 'zod';

const volume = z.number().min(0).max(1);

/** With defaults, so that settings saved without them still load. */
export const soundSettings = z.object({
  music: volume.default(0.6),
  effects: volume.default(0.8),
  muted: z.boolean().default(false),
});
