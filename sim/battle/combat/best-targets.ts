import type { Priority } from './attack-def.ts';
import type { Unit } from '../units/unit.ts';

/** Negative if `a` goes first. Zero only for one and the same unit. */
export type Order<T extends Unit> = (chooser: Unit, priority: Priority | null, a: T, b: T) => number;

/** Keeps the first few of the units that it is offered. It is reused, so a pick allocates only its result. */
export class BestTargets<T extends Unit> {
  private readonly order: Order<T>;
  private readonly units: T[] = [];
  private size = 0;

  constructor(order: Order<T>) {
    this.order = order;
  }

  /** A unit that is offered twice is listed once. */
  offer(unit: T, count: number, chooser: Unit, priority: Priority | null): void {
    const { units } = this;
    let low = 0;
    let high = this.size;
    while (low < high) {
      const middle = (low + high) >> 1;
      const lead = this.order(chooser, priority, unit, units[middle] as T);
      if (lead === 0) return;
      if (lead < 0) high = middle;
      else low = middle + 1;
    }
    if (low >= count) return;
    if (this.size < count) this.size++;
    for (let slot = this.size - 1; slot > low; slot--) units[slot] = units[slot - 1] as T;
    units[low] = unit;
  }

  /** Empties it. */
  take(): T[] {
    const taken = this.units.slice(0, this.size);
    this.size = 0;
    return taken;
  }
}
