import { firstExcess, inEnvelope, openEnvelope, type Format, type Opened } from '#protocol/format.ts';
import type { Text } from '#sim/text.ts';
import { storageFailure, storageProblem } from './problems.ts';

export interface Stored<Value> {
  /** The same object for as long as the record is unchanged. */
  read(): Value | null;
  /** Null removes the record. Gives the failure, which it has also reported, or null. */
  write(value: Value | null): Text | null;
  /** A newer version of the game wrote what was last read, so this one neither reads nor replaces it. */
  readonly isNewer: boolean;
}

export interface StoredOptions<Value> {
  /** A function, since merely naming `localStorage` throws where a browser blocks site data. */
  area: () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
  format: Format<Value>;
  onProblem: (problem: Text) => void;
}

export const keyOf = ({ name }: Pick<Format<unknown>, 'name'>): string => `redoubt.${name}`;

/** One record in browser storage. What is damaged moves to a backup key of its own, and is never lost. */
export function stored<Value>({ area, format, onProblem }: StoredOptions<Value>): Stored<Value> {
  const key = keyOf(format);
  const backupKey = (number: number): string => `${key}.backup${number > 1 ? `.${number}` : ''}`;
  let last: { raw: string; opened: Opened<Value> } | null = null;
  let isNewer = false;

  function open(raw: string): Opened<Value> {
    if (last?.raw === raw) return last.opened;
    try {
      last = { raw, opened: openEnvelope(format, JSON.parse(raw)) };
    } catch {
      last = { raw, opened: { cause: 'damaged', path: [] } };
    }
    return last.opened;
  }

  /** Another version may have set aside a record that this one can read. */
  function readableBackup(): Value | null {
    const raw = area().getItem(backupKey(1));
    const opened = raw === null ? null : open(raw);
    return opened && 'value' in opened ? opened.value : null;
  }

  function setAside(raw: string): void {
    let number = 1;
    while ((area().getItem(backupKey(number)) ?? raw) !== raw) number++;
    area().setItem(backupKey(number), raw);
    area().removeItem(key);
    onProblem(storageProblem('damaged', format.name));
  }

  function load(): Value | null {
    const raw = area().getItem(key);
    isNewer = false;
    if (raw === null) return readableBackup();
    const opened = open(raw);
    if ('value' in opened) return opened.value;
    isNewer = opened.cause === 'newer';
    if (isNewer) return null;
    setAside(raw);
    return readableBackup();
  }

  function save(value: Value | null): Text | null {
    load();
    if (isNewer) return storageProblem('newer', format.name);
    if (value === null) {
      if (readableBackup() !== null) area().removeItem(backupKey(1));
      area().removeItem(key);
      return null;
    }
    // It could not be read back.
    if (firstExcess(format.limits, value)) return storageProblem('pastLimit', format.name);
    const raw = JSON.stringify(inEnvelope(format, value));
    area().setItem(key, raw);
    last = { raw, opened: { value } };
    return null;
  }

  return {
    get isNewer() {
      return isNewer;
    },
    read() {
      try {
        const value = load();
        if (isNewer) onProblem(storageProblem('newer', format.name));
        return value;
      } catch (error) {
        onProblem(storageFailure(error, format.name));
        return null;
      }
    },
    write(value) {
      let failure: Text | null;
      try {
        failure = save(value);
      } catch (error) {
        failure = storageFailure(error, format.name);
      }
      if (failure) onProblem(failure);
      return failure;
    },
  };
}
