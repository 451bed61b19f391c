// Works out the leader forecast off the main thread. A new order cancels the one before it.
import { content } from '#data/index.ts';
import { forecastSteps, type Forecast, type ForecastViews } from '#sim/bot/index.ts';

/** Null only cancels. The answer repeats the `key`. */
export type Order = { key: string; views: ForecastViews } | null;
export interface Answer {
  key: string;
  forecast: Forecast | null;
}

/** Orders are heard only between slices. */
const SLICE_MS = 30;

let timer: ReturnType<typeof setTimeout> | undefined;

function work(key: string, steps: ReturnType<typeof forecastSteps>): void {
  for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
    const step = steps.next();
    if (step.done) return postMessage({ key, forecast: step.value } satisfies Answer);
  }
  timer = setTimeout(() => work(key, steps));
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  clearTimeout(timer);
  if (data) work(data.key, forecastSteps(content, data.views));
});
