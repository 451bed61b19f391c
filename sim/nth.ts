/** The entry for a round, level or tier, which count from 1. */
export function nth<T>(entries: readonly T[], position: number): T {
  const entry = entries[position - 1];
  if (entry === undefined) throw new Error(`A table of ${entries.length} has no entry ${position}`);
  return entry;
}
