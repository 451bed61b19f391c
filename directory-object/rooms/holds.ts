// The places that quick play has promised. They last seconds, so they are kept in memory alone.
import { QUICK_PLAY } from '#protocol/index.ts';

/** An address that lets so many places lapse is keeping real players out of them. */
export const LAPSES = { most: 8, withinMs: 10 * 60_000 };

interface Hold {
  until: number;
  address: string | null;
}

export class Holds {
  /** By room, oldest first. */
  readonly #held = new Map<string, Hold[]>();
  readonly #lapses = new Map<string, { count: number; until: number }>();

  count(code: string, now: number): number {
    return this.#held.get(code)?.filter(({ until }) => until > now).length ?? 0;
  }

  add(code: string, address: string | null, now: number): void {
    this.#held.set(code, [...(this.#held.get(code) ?? []), { until: now + QUICK_PLAY.holdMs, address }]);
  }

  /** A joiner shows no ticket, so it is taken to be the caller who has waited longest. */
  release(code: string, count: number, now: number): void {
    this.#expire(now);
    this.#held.get(code)?.splice(0, count);
  }

  isBarred(address: string, now: number): boolean {
    this.#expire(now);
    return (this.#lapses.get(address)?.count ?? 0) >= LAPSES.most;
  }

  #expire(now: number): void {
    for (const [code, holds] of this.#held) {
      while (holds[0] && holds[0].until <= now) this.#noteLapse(holds.splice(0, 1)[0]);
      if (holds.length === 0) this.#held.delete(code);
    }
    for (const [address, { until }] of this.#lapses) if (until <= now) this.#lapses.delete(address);
  }

  #noteLapse(hold: Hold | undefined): void {
    if (!hold || hold.address === null) return;
    const { count = 0, until = hold.until + LAPSES.withinMs } = this.#lapses.get(hold.address) ?? {};
    this.#lapses.set(hold.address, { count: count + 1, until });
  }
}
