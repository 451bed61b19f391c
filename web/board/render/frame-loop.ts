import { GAP_MS, Pace } from './pace.ts';

const STIRRING_EVENTS = ['pointermove', 'pointerdown', 'keydown', 'wheel', 'visibilitychange'];
const LISTENING = { capture: true, passive: true };

/** Calls for frames at the board's pace. At rest it asks the browser for none, and when hidden gets none. */
export class FrameLoop {
  readonly pace = new Pace(performance.now());
  private readonly draw: () => void;
  private readonly isSoftware: () => boolean;
  private request: number | null = null;
  private drawnAt = -Infinity;
  private stopped = false;

  constructor(draw: () => void, isSoftware: () => boolean) {
    this.draw = draw;
    this.isSoftware = isSoftware;
    for (const name of STIRRING_EVENTS) document.addEventListener(name, this.stir, LISTENING);
    this.ask();
  }

  change(): void {
    this.pace.change(performance.now());
    this.ask();
  }

  readonly stir = (): void => {
    this.pace.stir(performance.now());
    this.ask();
  };

  stop(): void {
    this.stopped = true;
    for (const name of STIRRING_EVENTS) document.removeEventListener(name, this.stir, LISTENING);
    if (this.request !== null) cancelAnimationFrame(this.request);
  }

  private ask(): void {
    if (this.request !== null || this.stopped) return;
    this.request = requestAnimationFrame(this.tick);
  }

  private readonly tick = (): void => {
    const now = performance.now();
    const gap = this.pace.gapMs(now, this.isSoftware());
    // The next is asked for first, so that a frame that throws does not end the loop.
    this.request = null;
    if (gap !== GAP_MS.resting) {
      this.ask();
      if (now - this.drawnAt < gap) return;
    }
    this.drawnAt = now;
    this.pace.advance(now);
    this.draw();
  };
}
