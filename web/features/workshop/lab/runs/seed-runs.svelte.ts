import type { BattleSpec } from '#sim/battle/index.ts';
import { digestOf } from '#sim/digest.ts';
import { SPREAD_RUNS, type Outcome } from './outcomes.ts';
import { withSeed } from '../scenario/scenario.ts';

/** One spec under many seeds, run off the main thread. */
export class SeedRuns {
  readonly spec: BattleSpec;
  outcomes = $state.raw<readonly Outcome[]>([]);
  state = $state<'running' | 'done' | 'cancelled' | 'failed'>('running');
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- the build finds a worker by this very form
  readonly #worker = new Worker(new URL('./seeds.worker.ts', import.meta.url), { type: 'module' });

  constructor(spec: BattleSpec) {
    this.spec = spec;
    this.#worker.onmessage = ({ data }: MessageEvent<Outcome>): void => {
      if (this.state !== 'running') return;
      this.outcomes = [...this.outcomes, data];
      if (this.outcomes.length === SPREAD_RUNS) this.stop('done');
    };
    this.#worker.onerror = (): void => this.stop('failed');
    this.#worker.postMessage(spec);
  }

  /** Whatever its seed. */
  isOf(spec: BattleSpec): boolean {
    return digestOf(withSeed(spec, this.spec.seed)) === digestOf(this.spec);
  }

  stop(state: Exclude<SeedRuns['state'], 'running'> = 'cancelled'): void {
    this.#worker.terminate();
    if (this.state === 'running') this.state = state;
  }
}
