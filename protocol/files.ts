// Files that carry a player's data from one browser to another: JSON, with a kind and a format number.
import * as z from 'zod';
import {
  DEFAULT_LIMITS,
  firstExcess,
  inEnvelope,
  openEnvelope,
  type Format,
  type FormatProblem,
} from './format.ts';
import { text, type Text } from '#sim/text.ts';

export const MEGABYTE = 1024 * 1024;
const MAX_MEGABYTES = 5;
const GZIP_SIGNATURE = '31,139';
const QUOTED_LENGTH = 40;
const PATH_LENGTH = 120;

/** Its schema sees every key folded, unless they are exact. */
export interface FileKind<Value> extends Format<Value> {
  /** For a file that nobody edits by hand. */
  exactKeys?: true;
  /** It is written gzipped. Any kind is read either way, since some browsers unpack what they download. */
  gzipped?: true;
  /** Packed or unpacked, where it is not the usual limit. */
  megabytes?: number;
}

export type Reading<Value> = { value: Value } | { problem: Text };

/** People edit these files by hand, so letter case and spaces do not count. */
export const folded = (written: string): string => written.trim().toLowerCase().replace(/\s+/g, '-');

/** A piece of a file, short enough for a message. */
export function quoted(value: unknown, most = QUOTED_LENGTH): string {
  const written = typeof value === 'string' ? value : JSON.stringify(value);
  return written.length > most ? `${written.slice(0, most)}…` : written;
}

const header = z.looseObject({ redoubt: z.string().transform(folded) });

type Writable = Pick<FileKind<unknown>, 'name' | 'migrations' | 'gzipped'>;

const contents = (kind: Writable, value: unknown): object => ({
  redoubt: kind.name,
  ...inEnvelope(kind, value),
});

export const fileText = (kind: Writable, value: unknown): string =>
  `${JSON.stringify(contents(kind, value), null, 2)}\n`;

export async function fileOf(kind: Writable, value: unknown): Promise<File> {
  const { name, gzipped } = kind;
  if (!gzipped)
    return new File([fileText(kind, value)], `redoubt-${name}.json`, { type: 'application/json' });
  const json = new Blob([JSON.stringify(contents(kind, value))]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream('gzip'))).blob();
  return new File([bytes], `redoubt-${name}.json.gz`, { type: 'application/gzip' });
}

export const isGzipped = async (file: Blob): Promise<boolean> =>
  new Uint8Array(await file.slice(0, 2).arrayBuffer()).join() === GZIP_SIGNATURE;

/** Stops at the limit, however much more a small file would unpack to. */
async function textIn(file: Blob, mostBytes: number): Promise<string | { cause: string }> {
  if (file.size > mostBytes) return { cause: 'tooLarge' };
  if (!(await isGzipped(file))) return file.text();
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > mostBytes) controller.error(null);
      else controller.enqueue(chunk);
    },
  });
  return new Response(file.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit))
    .text()
    .catch(() => ({ cause: bytes > mostBytes ? 'unpacksTooLarge' : 'badGzip' }));
}

/** Counts in the text, since `{}` takes 20 times its length once parsed. No value has over one comma and one bracket. */
function holdsMoreValues(json: string, most: number): boolean {
  let marks = 0;
  let inString = false;
  for (let at = 0; at < json.length && marks <= 2 * most; at++) {
    const letter = json[at];
    if (letter === '"') inString = !inString;
    else if (inString) at += letter === '\\' ? 1 : 0;
    else if (letter === ',' || letter === '[' || letter === '{') marks++;
  }
  return marks > 2 * most;
}

export function refusalOf(problem: FormatProblem): Text {
  if (problem.cause === 'newer')
    return text('ui.file.newer', { format: problem.format, known: problem.known });
  const place = quoted(problem.path.join('.'), PATH_LENGTH);
  return text(problem.cause === 'damaged' ? 'ui.file.damaged' : 'ui.file.pastLimit', { place });
}

export async function readFile<Value>(kind: FileKind<Value>, file: Blob): Promise<Reading<Value>> {
  const refuse = (cause: string, params: Text['params'] = {}): { problem: Text } => ({
    problem: text(`ui.file.${cause}`, { what: text(`ui.storage.${kind.name}`), ...params }),
  });
  const { megabytes = MAX_MEGABYTES, limits } = kind;
  const written = await textIn(file, megabytes * MEGABYTE).catch(() => ({ cause: 'unreadable' }));
  if (typeof written !== 'string') return refuse(written.cause, { megabytes });
  // No fewer than any kind may hold, so that a file of another kind is named as such.
  const most = Math.max(limits.values, DEFAULT_LIMITS.values);
  if (holdsMoreValues(written, most)) return refuse('tooManyValues', { most });

  let json: unknown;
  try {
    json = JSON.parse(written);
  } catch {
    return refuse('notJson');
  }
  const clashes: string[] = [];
  const { data: head } = header.safeParse(withFoldedKeys(json, 1, clashes));
  if (head?.redoubt !== kind.name) return refuse('otherKind');
  const folds = !kind.exactKeys && !firstExcess(limits, head.value);
  const value = folds ? withFoldedKeys(head.value, Infinity, clashes) : head.value;
  const opened = openEnvelope(kind, { format: head.format, value });
  const isNewer = 'cause' in opened && opened.cause === 'newer';
  if (clashes[0] !== undefined && !isNewer) return refuse('twice', { key: quoted(clashes[0]) });
  return 'value' in opened ? opened : { problem: refusalOf(opened) };
}

function withFoldedKeys(value: unknown, levels: number, clashes: string[]): unknown {
  if (typeof value !== 'object' || value === null || levels === 0) return value;
  if (Array.isArray(value)) return value.map((inner) => withFoldedKeys(inner, levels - 1, clashes));
  const entries = new Map<string, unknown>();
  for (const [written, inner] of Object.entries(value)) {
    const key = folded(written);
    if (entries.has(key)) clashes.push(key);
    entries.set(key, withFoldedKeys(inner, levels - 1, clashes));
  }
  return Object.fromEntries(entries);
}
