/** Keeps the screen on until the returned function is called. Over plain HTTP there is no lock to take. */
export function keepAwake(): () => void {
  let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  // A browser drops the lock when the page is hidden, and may refuse it to save power.
  function request(): void {
    if (document.hidden || !('wakeLock' in navigator)) return;
    held = navigator.wakeLock.request('screen').catch(() => null);
  }
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void held.then((lock) => lock?.release());
  };
}
