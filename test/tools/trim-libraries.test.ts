import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { UNUSED_IN_ZOD } from '#tools/site/trim-libraries.ts';

test('no schema of the site calls a method that its build leaves out of zod', () => {
  const call = new RegExp(`(?<!\\bz|\\bz\\.iso)\\.(${UNUSED_IN_ZOD.join('|')})\\(`);
  const callers = globSync('{protocol,web}/**/*.{ts,svelte}').filter((file) => {
    const source = readFileSync(file, 'utf8');
    return source.includes("from 'zod'") && call.test(source);
  });
  expect(callers).toEqual([]);
});
