/** The server's time, read off a monotonic clock so that the device's date plays no part. */
export class ServerClock {
  #offset = 0;
  readonly #monotonicMs: () => number;

  constructor(monotonicMs: () => number = () => performance.now()) {
    this.#monotonicMs = monotonicMs;
  }

  now(): number {
    return this.#monotonicMs() + this.#offset;
  }

  /** Starts afresh, as the server may be another one. */
  set(serverNow: number): void {
    this.#offset = serverNow - this.#monotonicMs();
  }

  /** A stamp only ever arrives late, so the one that puts the clock furthest ahead is the best. */
  refine(serverNow: number): void {
    if (serverNow > this.now()) this.set(serverNow);
  }
}

/** Null for the deadline 0, which means that nothing is timed. */
export function secondsUntil(deadline: number, serverNow: number): number | null {
  return deadline > 0 ? Math.max(0, Math.ceil((deadline - serverNow) / 1000)) : null;
}
