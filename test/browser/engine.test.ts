import { expect, test } from 'vitest';
import digests from '#test/golden/digests.json';
import { bundleProbe } from '#tools/engines/bundle.ts';
import { inChromium } from '#tools/engines/runners.ts';

test('every golden battle has the same digest in Chromium', async () => {
  const { output } = await inChromium(await bundleProbe());
  expect(JSON.parse(output)).toEqual(digests);
});
