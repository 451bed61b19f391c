const DELAY_MS = { first: 500, longest: 8000 };

/** Tries each failed bake again, ever more slowly, until it works or the board is gone. */
export class Retries {
  /** Hears of each job that works, however late. */
  onSuccess = (): void => {};
  private readonly onFailure: () => void;
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();
  private failing = 0;
  private isReported = false;
  private stopped = false;

  /** `onFailure` hears once of a spell of failures, which lasts until every job has worked. */
  constructor(onFailure: () => void) {
    this.onFailure = onFailure;
  }

  /** Resolves after the first attempt, however that went. */
  async run(job: () => Promise<void>): Promise<void> {
    try {
      await job();
      this.onSuccess();
    } catch {
      // Not yet reported, since WebKit cancels the pictures of a page that is being left.
      this.failing++;
      this.repeat(job, DELAY_MS.first);
    }
  }

  stop(): void {
    this.stopped = true;
    for (const timer of this.timers) clearTimeout(timer);
  }

  private report(error: unknown): void {
    if (this.stopped || this.isReported) return;
    this.isReported = true;
    console.error(error);
    this.onFailure();
  }

  private repeat(job: () => Promise<void>, delayMs: number): void {
    if (this.stopped) return;
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      job().then(
        () => {
          if (--this.failing === 0) this.isReported = false;
          this.onSuccess();
        },
        (error: unknown) => {
          this.report(error);
          this.repeat(job, Math.min(2 * delayMs, DELAY_MS.longest));
        },
      );
    }, delayMs);
    this.timers.add(timer);
  }
}
