import { availableParallelism } from 'node:os';
import { Presets, SingleBar } from 'cli-progress';
import { Piscina } from 'piscina';

/** Runs a module's default export on every task, on all cores. Results keep the order of the tasks. */
export async function runOnAllCores<Task, Result>(module: URL, tasks: readonly Task[]): Promise<Result[]> {
  const threads = Math.min(availableParallelism(), tasks.length);
  const pool = new Piscina<Task, Result>({ filename: module.href, minThreads: threads, maxThreads: threads });
  const bar = new SingleBar({ clearOnComplete: true }, Presets.shades_classic);
  bar.start(tasks.length, 0);
  try {
    return await Promise.all(tasks.map((task) => pool.run(task).finally(() => bar.increment())));
  } finally {
    bar.stop();
    await pool.destroy();
  }
}
