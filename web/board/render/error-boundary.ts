/** An error's message may hold changing numbers, so the memory of them is bounded. */
const MOST_REMEMBERED = 50;

/** Lets the rest of a frame be drawn when a part of it throws. */
export class ErrorBoundary {
  private readonly report: (error: unknown) => void;
  private readonly reported = new Set<string>();

  constructor(report: (error: unknown) => void) {
    this.report = report;
  }

  /** A fault that comes back every frame is reported once. */
  run(part: () => void): void {
    try {
      part();
    } catch (error) {
      if (this.reported.has(String(error))) return;
      if (this.reported.size >= MOST_REMEMBERED) this.reported.clear();
      this.reported.add(String(error));
      this.report(error);
    }
  }
}
