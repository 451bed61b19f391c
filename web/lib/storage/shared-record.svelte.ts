// A record of local storage that every tab follows. A change starts from what is stored, never from a copy.
import { untrack } from 'svelte';
import type { Format } from '#protocol/format.ts';
import type { Text } from '#sim/text.ts';
import { toasts } from '#web/lib/state/toasts.svelte.ts';
import { askToPersist } from './persistence.ts';
import { keyOf, stored, type Stored } from './stored.ts';

export const localRecord = <Value>(format: Format<Value>): Stored<Value> =>
  stored({ area: () => localStorage, format, onProblem: (problem) => toasts.show('warn', problem) });

interface Options<Value> {
  /** While nothing is stored. */
  initial: Value;
  /** It is quickly made again, and so no reason to ask the browser for persistent storage. */
  minor?: true;
}

/** The formats of which this tab has a change that the browser refused. */
let unsaved: readonly string[] = [];
export const hasUnsavedWork = (): boolean => unsaved.length > 0;

export class SharedRecord<Value> {
  readonly format: Format<Value>;
  readonly #options: Options<Value>;
  readonly #record: Stored<Value>;
  readonly #listeners: ((value: Value) => void)[] = [];
  #lastStored: Value | null;
  #own: Value | null;

  constructor(format: Format<Value>, options: Options<Value>) {
    this.format = format;
    this.#options = options;
    this.#record = localRecord(format);
    this.#lastStored = this.#record.read();
    this.#own = $state.raw(this.#lastStored);
    addEventListener('storage', ({ key }) => {
      if (key === null || key === keyOf(format)) this.refresh();
    });
    // A page in the back-forward cache hears of no change.
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted) this.refresh();
    });
  }

  get value(): Value {
    return this.#own ?? this.#options.initial;
  }

  /** Null until the player has set something. */
  get own(): Value | null {
    return this.#own;
  }

  get isNewer(): boolean {
    return this.#record.isNewer;
  }

  /** For what no Svelte effect follows. */
  subscribe(listener: (value: Value) => void): void {
    this.#listeners.push(listener);
  }

  /** Untracked, or an effect that changes the record would run again for its own change. */
  refresh(): Value {
    return untrack(() => {
      const read = this.#record.read();
      // A tab that a newer version has overtaken goes on with what it has.
      if (read !== this.#lastStored && !this.isNewer) this.#adopt((this.#lastStored = read));
      return this.value;
    });
  }

  /** Gives the failure, of which the player has been told, or null. A failure changes nothing. */
  save(change: (current: Value) => Value | null): Text | null {
    const next = change(this.refresh());
    const failure = this.#record.write(next);
    if (failure) return failure;
    this.#adopt((this.#lastStored = next));
    if (!this.#options.minor) askToPersist();
    return null;
  }

  /** Like `save`, but the change holds in this tab even if it cannot be stored. */
  apply(change: (current: Value) => Value): Text | null {
    const next = change(this.refresh());
    const failure = this.save(() => next);
    if (failure) this.#adopt(next);
    if (failure && !this.#options.minor) unsaved = [...unsaved, this.format.name];
    return failure;
  }

  #adopt(own: Value | null): void {
    this.#own = own;
    unsaved = unsaved.filter((name) => name !== this.format.name);
    untrack(() => this.#listeners.forEach((listener) => listener(this.value)));
  }
}
