// Files that carry a player's data from one browser to another: JSON, with a kind and a format number.
import * as z from 'zod';
import { text, type Text } from '#sim/text.ts';

const MAX_MEGABYTES = 5;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
const GZIP_SIGNATURE = '31,139';
const QUOTED_LENGTH = 40;
const PATH_LENGTH = 120;

export interface FileKind<Value> {
  name: 'keys' | 'loadout' | 'statistics' | 'replay' | 'scenario' | 'stage';
  format: number;
  /** For a file that nobody edits by hand. */
  exactKeys?: true;
  /** It is written gzipped. Any kind is read either way, since some browsers unpack what they download. */
  gzipped?: true;
  /** It sees every key folded, unless they are exact. */
  schema: z.ZodType<Value>;
}

/** People edit these files by hand, so letter case and spaces do not count. */
export const folded = (written: string): string => written.trim().toLowerCase().replace(/\s+/g, '-');

/** A piece of a file, short enough for a message. */
export function quoted(value: unknown, most = QUOTED_LENGTH): string {
  const written = typeof value === 'string' ? value : JSON.stringify(value);
  return written.length > most ? `${written.slice(0, most)}…` : written;
}

const kindName = z.object({ redoubt: z.string().transform(folded) });
const envelope = z.object({ format: z.int().min(1), value: z.unknown().optional() });

export function fileText({ name, format }: FileKind<unknown>, value: unknown): string {
  return `${JSON.stringify({ redoubt: name, format, value }, null, 2)}\n`;
}

export async function fileOf(kind: FileKind<unknown>, value: unknown): Promise<File> {
  const { name, format, gzipped } = kind;
  if (!gzipped)
    return new File([fileText(kind, value)], `redoubt-${name}.json`, { type: 'application/json' });
  const json = new Blob([JSON.stringify({ redoubt: name, format, value })]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream('gzip'))).blob();
  return new File([bytes], `redoubt-${name}.json.gz`, { type: 'application/gzip' });
}

/** Stops at the limit, however much more a small file would unpack to. */
async function textIn(file: Blob): Promise<string | { cause: string }> {
  if (file.size > MAX_BYTES) return { cause: 'tooLarge' };
  const start = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (start.join() !== GZIP_SIGNATURE) return file.text();
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > MAX_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  return new Response(file.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit))
    .text()
    .catch(() => ({ cause: bytes > MAX_BYTES ? 'unpacksTooLarge' : 'badGzip' }));
}

export async function readFile<Value>(
  kind: FileKind<Value>,
  file: Blob,
): Promise<{ value: Value } | { problem: Text }> {
  const refuse = (cause: string, params: Text['params'] = {}): { problem: Text } => ({
    problem: text(`ui.file.${cause}`, { what: text(`ui.storage.${kind.name}`), ...params }),
  });
  const written = await textIn(file).catch(() => ({ cause: 'unreadable' }));
  if (typeof written !== 'string') return refuse(written.cause, { megabytes: MAX_MEGABYTES });

  const clashes: string[] = [];
  let json: unknown;
  try {
    const fold = (_key: string, value: unknown): unknown => withFoldedKeys(value, clashes);
    json = JSON.parse(written, kind.exactKeys ? undefined : fold);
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
  return refuse('damaged', { place: quoted(path.join('.'), PATH_LENGTH) });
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
