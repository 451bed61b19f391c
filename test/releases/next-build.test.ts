// The other tests of this folder would pass by luck while no number has changed. These change some.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Checkout, nextBuild } from '#test/support/next-build.ts';
import { samplesOf } from '#test/support/released-rooms.ts';

let next: Checkout;
beforeAll(async () => void (next = await nextBuild()));
afterAll(() => next.remove());

test('in a build with other operators, income and prices, every sample still opens, plays and verifies', async () => {
  const files = ['rooms', 'replays', 'saved-work'].map((name) => `test/releases/${name}.test.ts`);
  const report = join(next.dir, 'report.json');
  const flags = ['--config=test/releases/vitest.config.ts', '--maxWorkers=1', '--reporter=json', `--outputFile=${report}`];
  await next.node('node_modules/vitest/vitest.mjs', 'run', ...flags, ...files).catch(() => {});
  const tests = JSON.parse(readFileSync(report, 'utf8')).testResults.flatMap((file) => file.assertionResults);
  expect(tests.flatMap(({ failureMessages }) => failureMessages)).toEqual([]);
  const passed = tests.filter(({ status, title }) => status === 'passed' && title.includes('plays to its end'));
  expect(passed).toHaveLength(samplesOf('rooms').length);
}, 600_000);

test('today’s replay agrees in that build, which plays the same seed otherwise', async () => {
  const today = new Checkout();
  onTestFinished(() => today.remove());
  const [before, after] = await Promise.all(
    [today, next].map(async (each) => JSON.parse(await each.node('cli/sim.ts', '--json', '--replays', 'made'))),
  );
  expect(after.matches[0].digest).not.toBe(before.matches[0].digest);
  const file = join(today.dir, 'made/solo-funny-1.json.gz');
  expect(await next.node('cli/verify.ts', file)).toBe(`${file} agrees: rounds 9, battles 9.\n`);
});
