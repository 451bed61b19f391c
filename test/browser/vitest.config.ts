import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { locales } from '#tools/site/locales.ts';

export default defineConfig({
  plugins: [locales()],
  test: {
    include: ['test/browser/**/*.test.ts'],
    globalSetup: ['test/browser/support/build-steady.ts'],
    // A file mostly waits on the game's clocks.
    maxWorkers: availableParallelism(),
    testTimeout: 240_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
