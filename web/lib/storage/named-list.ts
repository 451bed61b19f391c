// Work that the player keeps by name: stages, scenarios and formations.
import * as z from 'zod';
import type { Format } from '#protocol/format.ts';
import type { Text } from '#sim/text.ts';
import { SharedRecord } from './shared-record.svelte.ts';

export const MOST_SAVED = 50;

/** The latest first. No two have the same name. */
export class NamedList<Item extends { name: string }> extends SharedRecord<readonly Item[]> {
  /** The schema is that of one item, and the migrations are those of the list. */
  constructor({ schema, limits, ...format }: Format<Item>) {
    const list = z
      .array(schema)
      .refine((items) => new Set(items.map(({ name }) => name)).size === items.length);
    const entriesOf = { ...limits.entriesOf, value: MOST_SAVED };
    super({ ...format, schema: list, limits: { ...limits, entriesOf } }, { initial: [] });
  }

  named(name: string): Item | undefined {
    return this.value.find((item) => item.name === name);
  }

  /** Replaces the item of the same name. Gives the failure, or null. */
  put(item: Item): Text | null {
    return this.save((items) => [item, ...items.filter(({ name }) => name !== item.name)]);
  }

  /** It keeps its place, and replaces the item that had the name. Nothing changes if it is gone. */
  rename(from: string, name: string): Text | null {
    return this.save((items) => {
      if (!items.some((item) => item.name === from)) return items;
      return items.flatMap((item) =>
        item.name === from ? { ...item, name } : item.name === name ? [] : item,
      );
    });
  }

  remove(name: string): Text | null {
    return this.save((items) => items.filter((item) => item.name !== name));
  }

  /** The first of `nameOf(1)`, `nameOf(2)` and so on that is not taken. */
  freeName(nameOf: (number: number) => string): string {
    let number = 1;
    while (this.named(nameOf(number))) number++;
    return nameOf(number);
  }
}
