// Files that carry a player's data from one browser to another: JSON, with a kind and a format number.
import * as z from 'zod';
import { text, type Text } from '#sim/text.ts';

const MAX_MEGABYTES = 5;
const QUOTED_LENGTH = 40;

export interface FileKind<Value> {
  name: 'keys' | 'loadout' | 'statistics';
  format: number;
  /** For a file that nobody edits by hand. */
  exactKeys?: true;
  /** It sees every key folded, unless they are exact. */
  schema: z.ZodType<Value>;
}

/** People edit these files by hand, so letter case and spaces do not count. */
export const folded = (written: string): string => written.trim().toLowerCase().replace(/\s+/g, '-');

/** A piece of a file, short enough for a message. */
export function quoted(value: unknown): string {
  const written = typeof value === 'string' ? value : JSON.stringify(value);
  return written.length > QUOTED_LENGTH ? `${written.slice(0, QUOTED_LENGTH)}…` : written;
}

const kindName = z.object({ redoubt: z.string().transform(folded) });
const envelope = z.object({ format: z.int().min(1), value: z.unknown().optional() });

export function fileText({ name, format }: FileKind<unknown>, value: unknown): string {
  return `${JSON.stringify({ redoubt: name, format, value }, null, 2)}\n`;
}

export async function readFile<Value>(
  kind: FileKind<Value>,
  file: Blob,
): Promise<{ value: Value } | { problem: Text }> {
  const refuse = (cause: string, params: Text['params'] = {}): { problem: Text } => ({
    problem: text(`ui.file.${cause}`, { what: text(`ui.storage.${kind.name}`), ...params }),
  });
  if (file.size > MAX_MEGABYTES * 1024 * 1024) return refuse('tooLarge', { megabytes: MAX_MEGABYTES });
  const written = await file.text().catch(() => null);
  if (written === null) return refuse('unreadable');

  const clashes: string[] = [];
  let json: unknown;
  try {
    json = JSON.parse(written, (_key, value: unknown) =>
      kind.exactKeys ? value : withFoldedKeys(value, clashes),
    );
  } catch {
    return refuse('notJson');
  }
  if (kindName.safeParse(json).data?.redoubt !== kind.name) return refuse('otherKind');
  const { data: head } = envelope.safeParse(json);
  if (!head) return refuse('damaged', { place: 'format' });
  if (head.format > kind.format) return refuse('newer', { format: head.format, known: kind.format });
  if (clashes[0] !== undefined) return refuse('twice', { key: quoted(clashes[0]) });
  const body = kind.schema.safeParse(head.value);
  if (body.success) return { value: body.data };
  const [issue] = body.error.issues;
  const path = ['value', ...(issue?.path ?? []), ...(issue && 'keys' in issue ? issue.keys.slice(0, 1) : [])];
  return refuse('damaged', { place: quoted(path.join('.')) });
}

function withFoldedKeys(value: unknown, clashes: string[]): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const entries = new Map<string, unknown>();
  for (const [written, inner] of Object.entries(value)) {
    const key = folded(written);
    if (entries.has(key)) clashes.push(key);
    entries.set(key, inner);
  }
  return Object.fromEntries(entries);
}
