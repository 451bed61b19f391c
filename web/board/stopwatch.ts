// Script time by phase, for the overlay. Nothing here loads the renderer.

export const PHASES = ['simulation', 'drawing', 'hud', 'overview'] as const;
export type TimedPhase = (typeof PHASES)[number];

/** Milliseconds in each phase, and the frames that were drawn meanwhile. */
export type Lap = Record<TimedPhase | 'frames', number>;

const emptyLap = (): Lap => ({ simulation: 0, drawing: 0, hud: 0, overview: 0, frames: 0 });

export class Stopwatch {
  private readonly clock: () => number;
  private current = emptyLap();
  private phase: TimedPhase | null = null;
  private since = 0;

  constructor(clock: () => number) {
    this.clock = clock;
  }

  /** Work that is timed inside other work counts for the inner phase alone. */
  time<T>(phase: TimedPhase, work: () => T): T {
    const outer = this.phase;
    this.enter(phase);
    try {
      return work();
    } finally {
      this.enter(outer);
    }
  }

  countFrame(): void {
    this.current.frames++;
  }

  /** The totals since the last call. */
  lap(): Lap {
    const lap = this.current;
    this.current = emptyLap();
    return lap;
  }

  private enter(phase: TimedPhase | null): void {
    const now = this.clock();
    if (this.phase) this.current[this.phase] += now - this.since;
    this.phase = phase;
    this.since = now;
  }
}

export const stopwatch = new Stopwatch(() => performance.now());
