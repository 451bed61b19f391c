// The backup file. Each part is an envelope of its own format, and each replay its own file.
import * as z from 'zod';
import type { FileKind } from '#protocol/files.ts';
import { time } from '#protocol/scalars.ts';

const schema = z.object({
  /** By the name of the format. */
  parts: z.record(z.string(), z.unknown()),
  /** `file` is in base64. */
  replays: z.array(z.object({ endedAt: time.optional(), file: z.string() })),
});
export type BackupFile = z.infer<typeof schema>;

/** A full library takes 67 MB in base64, and a replay of 5 MB just under 7 million characters. */
export const BACKUP_FILE: FileKind<BackupFile> = {
  name: 'backup',
  schema,
  limits: { depth: 24, values: 800_000, textLength: 7_000_000, entries: 10_000 },
  migrations: [],
  megabytes: 80,
  exactKeys: true,
  gzipped: true,
};
