import { defineConfig } from 'vitest/config';
import { locales } from '#tools/site/locales.ts';

export default defineConfig({
  plugins: [locales()],
  test: { include: ['test/releases/*.test.ts'], testTimeout: 240_000, hookTimeout: 240_000 },
});
