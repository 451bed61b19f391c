// The progress of a field that the room has run. It is sent once, and read against the clock.

/** The figures of `b.progress` from game second `gt` on. `left` comes only in a unite. */
export type Sample = [
  gt: number,
  killed: number,
  total: number,
  resolved: number,
  leaks: number,
  left?: Record<string, number>,
];

export interface Timeline {
  startAt: number;
  speed: number;
  samples: Sample[];
}

/** The figures at the server's time `now`; undefined before the field starts. */
export function sampleAt({ startAt, speed, samples }: Timeline, now: number): Sample | undefined {
  const gameSeconds = ((now - startAt) * speed) / 1000;
  return samples.findLast(([gt]) => gt <= gameSeconds);
}
