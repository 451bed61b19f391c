import * as z from 'zod';
import { text, type Text } from '#sim/text.ts';

export interface Stored<Value> {
  read(): Value | null;
  /** Null removes the record. */
  write(value: Value | null): void;
}

export interface StoredOptions<Value> {
  /** A function, since merely naming `localStorage` throws where a browser blocks site data. */
  area: () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
  name: 'settings' | 'keys' | 'seat' | 'codes' | 'loadout' | 'guide';
  format: number;
  schema: z.ZodType<Value>;
  onProblem: (problem: Text) => void;
}

const envelope = z.object({ format: z.int(), value: z.unknown() });

/** One versioned record in browser storage. What cannot be read is moved to a backup key, never lost. */
export function stored<Value>({
  area,
  name,
  format,
  schema,
  onProblem,
}: StoredOptions<Value>): Stored<Value> {
  const key = `redoubt.${name}`;
  const report = (cause: 'damaged' | 'newer' | 'blocked'): void =>
    onProblem(text(`ui.storage.${cause}`, { what: text(`ui.storage.${name}`) }));

  function parse(raw: string): { value: Value } | 'damaged' | 'newer' {
    try {
      const record = envelope.parse(JSON.parse(raw));
      return record.format > format ? 'newer' : { value: schema.parse(record.value) };
    } catch {
      return 'damaged';
    }
  }

  return {
    read() {
      try {
        const raw = area().getItem(key);
        if (raw === null) return null;
        const parsed = parse(raw);
        if (typeof parsed === 'object') return parsed.value;
        area().setItem(`${key}.backup`, raw);
        area().removeItem(key);
        report(parsed);
      } catch {
        report('blocked');
      }
      return null;
    },
    write(value) {
      try {
        if (value === null) area().removeItem(key);
        else area().setItem(key, JSON.stringify({ format, value }));
      } catch {
        report('blocked');
      }
    },
  };
}
