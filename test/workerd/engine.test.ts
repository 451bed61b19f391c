import { expect, test } from 'vitest';
import digests from '#test/golden/digests.json';
import { bundleProbe } from '#tools/engines/bundle.ts';
import { inWorkerd } from '#tools/engines/runners.ts';

test('every golden battle has the same digest in workerd', async () => {
  const { output } = await inWorkerd(await bundleProbe());
  expect(JSON.parse(output)).toEqual(digests);
});
