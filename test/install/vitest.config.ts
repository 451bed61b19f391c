import { defineConfig } from 'vitest/config';

const TEN_MINUTES = 600_000;

export default defineConfig({
  test: {
    include: ['test/install/*.test.ts'],
    testTimeout: TEN_MINUTES,
    hookTimeout: TEN_MINUTES,
    expect: { poll: { timeout: 60_000 } },
  },
});
