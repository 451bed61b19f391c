import type { BattleSpec, Figures } from '#sim/battle/index.ts';
import type { BattleAnalysis, RulesModule } from '#sim/replay/index.ts';

const SLICE_MS = 12;

/** Runs an analysis in slices, between which the page goes on. */
export class Recording {
  /** Null until it has caught up for the first time. */
  figures = $state.raw<Figures | null>(null);
  /** Game seconds run so far. */
  seconds = $state(0);
  failed = $state(false);
  readonly #start: () => BattleAnalysis;
  #recorder: BattleAnalysis | null = null;
  #until = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(spec: BattleSpec, fieldId: string, rules: RulesModule) {
    this.#start = () => rules.analyseBattle(spec, fieldId);
  }

  runTo(seconds: number): void {
    this.#until = seconds;
    this.#timer ??= setTimeout(this.#slice);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  readonly #slice = (): void => {
    try {
      const recorder = (this.#recorder ??= this.#start());
      const deadline = performance.now() + SLICE_MS;
      let running = true;
      while (running && performance.now() < deadline) running = recorder.step(this.#until);
      this.seconds = recorder.seconds;
      this.#timer = running ? setTimeout(this.#slice) : undefined;
      if (!running) this.figures = recorder.figures();
    } catch {
      // The spent timer stays, so that no slice follows.
      this.failed = true;
    }
  };
}
