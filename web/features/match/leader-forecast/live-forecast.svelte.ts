import { on } from 'svelte/events';
import type { Forecast, ForecastViews } from '#sim/bot/index.ts';
import { hasForecast } from '#sim/match/index.ts';
import type { PlayState } from '../play-state.svelte.ts';
import { roundsLeader } from '../shown.ts';
import { forecastKey } from './forecast-key.ts';
import type { Answer, Order } from './forecast.worker.ts';

const DEBOUNCE_MS = 400;

/** Keeps the leader forecast up to date while its component lives. */
export class LiveForecast {
  /** Null when there is nothing to show. */
  readonly shown: Forecast | null;
  /** The boards have changed since. */
  readonly isStale: boolean;
  #answer = $state.raw<Answer | null>(null);
  #failed = $state(false);
  #hidden = $state(document.hidden);
  #worker: Worker | undefined;

  constructor(play: PlayState) {
    const { session } = play;
    const views: ForecastViews = $derived({
      match: play.match,
      own: session.privateView,
      boards: session.feed.boards,
    });
    const key = $derived(
      hasForecast(play.match) && !session.outdated && !this.#failed ? forecastKey(views) : null,
    );
    this.shown = $derived.by(() => {
      const forecast = key === null ? null : this.#answer?.forecast;
      return forecast?.leaderId === roundsLeader(play.match) ? forecast : null;
    });
    this.isStale = $derived(key !== this.#answer?.key);

    $effect(() => on(document, 'visibilitychange', () => (this.#hidden = document.hidden)));
    $effect(() => {
      if (key === null || !this.isStale || this.#hidden) return;
      const timer = setTimeout(() => key !== null && this.#order({ key, views }), DEBOUNCE_MS);
      return () => {
        clearTimeout(timer);
        this.#worker?.postMessage(null satisfies Order);
      };
    });
    $effect(() => () => this.#worker?.terminate());
  }

  /** One worker serves the whole match, since a deploy may take its file away. */
  #order(order: Order): void {
    if (!this.#worker) {
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- the build finds a worker by this very form
      this.#worker = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' });
      this.#worker.onmessage = ({ data }: MessageEvent<Answer>): void => void (this.#answer = data);
      // The match can do without it, so it is no reason to reload.
      this.#worker.onerror = (): void => void (this.#failed = true);
    }
    this.#worker.postMessage(order);
  }
}
