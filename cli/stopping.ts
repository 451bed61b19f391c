const PARENT_CHECK_MS = 500;

/** Makes a long-running command exit, and so run its `exit` handlers, whichever way it is told to stop. */
export function exitWhenStopped(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));

  // npm passes a signal on only to its shell, which dies and leaves this process behind.
  if (!process.env.npm_lifecycle_event) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && process.exit(0), PARENT_CHECK_MS).unref();
}
