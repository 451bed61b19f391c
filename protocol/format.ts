// Everything that is stored or exported is `{ format, value }`, and is opened here.
import * as z from 'zod';

export type Path = (string | number)[];

export interface Limits {
  depth: number;
  /** In all, with every list and map counted as one too. */
  values: number;
  /** Of a string or a key. */
  textLength: number;
  /** Of one list or map. */
  entries: number;
  /** Replaces `entries` for the fields that it names. The whole value is named `value`. */
  entriesOf?: Readonly<Record<string, number>>;
}

export const DEFAULT_LIMITS: Limits = { depth: 16, values: 400_000, textLength: 200, entries: 64 };

/** Takes a value of one format, which nothing has parsed yet, to the next. It throws if the value is damaged. */
export type Migration = (value: unknown) => unknown;

export interface Format<Value> {
  name: string;
  /** Of the latest format. */
  schema: z.ZodType<Value>;
  /** They hold for every format, so they may only grow. */
  limits: Limits;
  /** The first takes format 1 to 2. To change what is stored, add one. */
  migrations: readonly Migration[];
}

export interface Envelope<Value = unknown> {
  format: number;
  value: Value;
}

/** A path starts at the envelope: `['format']` or `['value', ...]`. */
export type FormatProblem =
  { cause: 'newer'; format: number; known: number } | { cause: 'tooLarge' | 'damaged'; path: Path };

export type Opened<Value> = { value: Value } | FormatProblem;

const envelope = z.object({ format: z.int().min(1), value: z.unknown().optional() });

/** Format 1 within the default limits, unless it says otherwise. */
export const defineFormat = <Value>(
  format: Pick<Format<Value>, 'name' | 'schema'> & Partial<Format<Value>>,
): Format<Value> => ({ limits: DEFAULT_LIMITS, migrations: [], ...format });

export const formatNumber = ({ migrations }: Pick<Format<unknown>, 'migrations'>): number =>
  migrations.length + 1;

export const inEnvelope = <Value>(
  format: Pick<Format<unknown>, 'migrations'>,
  value: Value,
): Envelope<Value> => ({ format: formatNumber(format), value });

/** Limits come first, since a migration or a schema reads a list to its end however long it is. */
export function openEnvelope<Value>(format: Format<Value>, record: unknown): Opened<Value> {
  const { data: head } = envelope.safeParse(record);
  if (!head) return { cause: 'damaged', path: ['format'] };
  const known = formatNumber(format);
  if (head.format > known) return { cause: 'newer', format: head.format, known };
  const excess = firstExcess(format.limits, head.value);
  if (excess) return { cause: 'tooLarge', path: excess };
  try {
    const migrations = format.migrations.slice(head.format - 1);
    return { value: format.schema.parse(migrations.reduce((value, next) => next(value), head.value)) };
  } catch (error) {
    return { cause: 'damaged', path: ['value', ...pathOf(error)] };
  }
}

function pathOf(error: unknown): Path {
  const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
  if (!issue) return [];
  const path = issue.path.map((part) => (typeof part === 'number' ? part : String(part)));
  return 'keys' in issue ? [...path, ...issue.keys.slice(0, 1)] : path;
}

export function firstExcess(limits: Limits, root: unknown): Path | null {
  const entriesOf = new Map(Object.entries(limits.entriesOf ?? {}));
  let values = 0;
  // A room runs this at every wake, so a path is only put together for an excess.
  function excessIn(value: unknown, name: string | number, depth: number): Path | null {
    if (++values > limits.values || depth > limits.depth) return [name];
    if (typeof value === 'string') return value.length > limits.textLength ? [name] : null;
    if (typeof value !== 'object' || value === null) return null;
    const keys = Array.isArray(value) ? null : Object.keys(value);
    const { length } = keys ?? (value as unknown[]);
    if (length > (entriesOf.get(String(name)) ?? limits.entries)) return [name];
    for (let index = 0; index < length; index++) {
      const key = keys?.[index] ?? index;
      if (typeof key === 'string' && key.length > limits.textLength) return [name];
      const excess = excessIn((value as Record<string, unknown>)[key], key, depth + 1);
      if (excess) return [name, ...excess];
    }
    return null;
  }
  return excessIn(root, 'value', 0);
}
