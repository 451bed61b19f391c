/** Keeps one value in the isolate's memory, since the Cache API does nothing on workers.dev. */
export class ShortCache<Value> {
  readonly #freshMs: number;
  #kept: { value: Value; at: number; isBeingRenewed: boolean } | null = null;

  constructor(freshMs: number) {
    this.#freshMs = freshMs;
  }

  forget(): void {
    this.#kept = null;
  }

  /** While one caller renews the value, others get the old one: a request may not wait on another's I/O. */
  async get(now: number, load: () => Promise<Value>): Promise<Value> {
    const kept = this.#kept;
    if (kept && now - kept.at < this.#freshMs * (kept.isBeingRenewed ? 2 : 1)) return kept.value;
    if (kept) kept.isBeingRenewed = true;
    const value = await load();
    this.#kept = { value, at: now, isBeingRenewed: false };
    return value;
  }
}
