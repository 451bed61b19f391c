import { secondsUntil, type ServerClock } from '#web/lib/net/server-clock.ts';

const REDRAW_MS = 250;

/** Counts down to a time of the server's, for as long as the calling component lives. Null while there is none. */
export function secondsLeft(clock: ServerClock, deadline: () => number | undefined): () => number | null {
  let ticks = $state(0);
  const seconds = $derived.by(() => {
    void ticks;
    return secondsUntil(deadline() ?? 0, clock.now());
  });
  $effect(() => {
    if (!seconds) return;
    const timer = setInterval(() => ticks++, REDRAW_MS);
    return () => clearInterval(timer);
  });
  return () => seconds;
}
