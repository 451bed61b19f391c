import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BREAKPOINTS, expandBreakpoints } from '#web/lib/ui/breakpoints.ts';

/** Such as "height 560px", whichever way the comparison is written. */
const thresholdsIn = (source: string): string[] =>
  [...source.matchAll(/\((?:min-|max-)?(width|height|aspect-ratio) ?[<>=:]+ ?(\d+px|\d+ \/ \d+)\)/g)].map(
    ([, feature, value]) => `${feature} ${value}`,
  );

test('no style or script spells out a breakpoint that has a name', () => {
  const named = Object.values(BREAKPOINTS).flatMap(thresholdsIn);
  expect(named).toHaveLength(Object.keys(BREAKPOINTS).length);
  const spellingOut = globSync('web/**/*.{svelte,css,ts}').filter((file) =>
    thresholdsIn(readFileSync(file, 'utf8')).some((threshold) => named.includes(threshold)),
  );
  expect(spellingOut).toEqual([expect.stringMatching(/breakpoints\.ts$/)]);
});

test('each name in a query is filled in, and an unknown one is refused', () => {
  expect(expandBreakpoints('(hover), (--phone) and (--below-s)')).toBe(
    '(hover), (height < 560px) and (width < 700px)',
  );
  expect(() => expandBreakpoints('(--phoen)')).toThrow('--phoen');
});
