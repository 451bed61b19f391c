/** A browser drops the lock when the page is hidden, and WebKit grants one only during a gesture. */
const OCCASIONS = ['visibilitychange', 'pointerup', 'keydown'];

/** Keeps the screen on until the returned function is called. Over plain HTTP there is no lock to take. */
export function keepAwake(): () => void {
  let lock: WakeLockSentinel | null = null;
  let isAsking = false;
  let isWanted = true;

  async function request(): Promise<void> {
    if (document.hidden || isAsking || lock?.released === false || !('wakeLock' in navigator)) return;
    isAsking = true;
    // It may also be refused to save power.
    lock = await navigator.wakeLock.request('screen').catch(() => null);
    isAsking = false;
    if (!isWanted) void lock?.release();
  }

  void request();
  for (const type of OCCASIONS) document.addEventListener(type, request, { capture: true });
  return () => {
    isWanted = false;
    for (const type of OCCASIONS) document.removeEventListener(type, request, { capture: true });
    void lock?.release();
  };
}
