import { afterEach, expect, test, vi } from 'vitest';
import { Retries } from '#web/board/bake/retries.ts';
import { ErrorBoundary } from '#web/board/render/error-boundary.ts';
import { Stopwatch } from '#web/board/stopwatch.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function failingJob(failures: number) {
  vi.useFakeTimers({ now: 0 });
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const attempts: number[] = [];
  async function job(): Promise<void> {
    if (attempts.push(Date.now()) <= failures) throw new Error('No decoder');
  }
  return { attempts, job };
}

test('a failed bake is tried again at doubling waits of up to 8 s, with one message', async () => {
  const { attempts, job } = failingJob(6);
  const onFailure = vi.fn();
  await new Retries(onFailure).run(job);
  await vi.runAllTimersAsync();
  expect(attempts).toEqual([0, 500, 1500, 3500, 7500, 15_500, 23_500]);
  expect(onFailure).toHaveBeenCalledTimes(1);
});

test.each([
  [0, 0],
  [2, 1500],
])('after %i failures, the board hears of a bake once, when it works', async (failures, at) => {
  const heard: number[] = [];
  const retries = new Retries(() => {});
  retries.onSuccess = () => heard.push(Date.now());
  await retries.run(failingJob(failures).job);
  await vi.runAllTimersAsync();
  expect(heard).toEqual([at]);
});

test.each([
  [1, 0],
  [2, 1],
])('a bake that fails %i times is reported %i times', async (failures, reports) => {
  const onFailure = vi.fn();
  await new Retries(onFailure).run(failingJob(failures).job);
  await vi.runAllTimersAsync();
  expect(onFailure).toHaveBeenCalledTimes(reports);
});

test('retries end with the board', async () => {
  const { attempts, job } = failingJob(6);
  const retries = new Retries(() => {});
  await retries.run(job);
  retries.stop();
  await vi.runAllTimersAsync();
  expect(attempts).toEqual([0]);
});

test('a fault that comes back every frame is reported once', () => {
  const reported: unknown[] = [];
  const boundary = new ErrorBoundary((error) => reported.push(String(error)));
  for (const message of ['sky', 'sky', 'bars', 'sky'])
    boundary.run(() => {
      throw new Error(message);
    });
  expect(reported).toEqual(['Error: sky', 'Error: bars']);
});

test('time in an inner phase does not count for the outer one, and a lap starts afresh', () => {
  let now = 0;
  const watch = new Stopwatch(() => now);
  watch.time('hud', () => {
    now += 1;
    watch.time('simulation', () => (now += 10));
    now += 2;
  });
  now += 100;
  watch.countFrame();
  expect(watch.lap()).toEqual({ simulation: 10, drawing: 0, hud: 3, overview: 0, frames: 1 });
  expect(watch.lap()).toEqual({ simulation: 0, drawing: 0, hud: 0, overview: 0, frames: 0 });
});
