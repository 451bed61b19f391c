import { expect, test } from 'vitest';
import { ShortCache } from '../../worker/short-cache.ts';

const giving = (value: string) => () => Promise.resolve(value);

test('a value is kept while it is fresh, and no longer', async () => {
  const cache = new ShortCache<string>(3000);
  const seen = [
    await cache.get(0, giving('a')),
    await cache.get(2999, giving('b')),
    await cache.get(3000, giving('c')),
  ];
  expect(seen).toEqual(['a', 'a', 'c']);
});

test('while one caller renews a value the others get the old one, until it is twice as old as it may be', async () => {
  const cache = new ShortCache<string>(3000);
  await cache.get(0, giving('a'));
  void cache.get(3000, () => new Promise(() => {}));
  expect([await cache.get(5999, giving('b')), await cache.get(6000, giving('c'))]).toEqual(['a', 'c']);
});

test('a failure reaches its caller and is not kept', async () => {
  const cache = new ShortCache<string>(3000);
  await expect(cache.get(0, () => Promise.reject(new Error('down')))).rejects.toThrow('down');
  expect(await cache.get(1, giving('a'))).toBe('a');
});
