import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const IN_FIRST_RELEASE = ['redoubt', 'ROOM', 'v1', 'ADDRESS_LIMITER'];

test('the changelog names every binding and migration that wrangler.toml has gained since 0.1.0', () => {
  const changelog = readFileSync('CHANGELOG.md', 'utf8');
  const lines = readFileSync('wrangler.toml', 'utf8').matchAll(/^(?:name|binding|tag) = "(.+)"$/gm);
  const added = [...lines].map(([, name]) => name!).filter((name) => !IN_FIRST_RELEASE.includes(name));
  expect(added).toContain('DIRECTORY');
  expect(added.filter((name) => !changelog.includes(`\`${name}\``))).toEqual([]);
});
