import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashCode } from '#tools/rules.ts';

/** The hash of an entry that imports `source`, built in a folder of its own. */
async function hashOf(source: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'redoubt-rules-'));
  writeFileSync(join(folder, 'damage.ts'), source);
  writeFileSync(join(folder, 'index.ts'), `export { damage } from './damage.ts';`);
  try {
    return await hashCode([join(folder, 'index.ts')]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const ORIGINAL = 'export const damage = (atk: number, def: number) => Math.max(atk * 0.05, atk - def);';

test('the rules hash ignores comments, layout, local names and where the checkout is', async () => {
  const reworded = `/** At least 5%. */
    export const damage = (attack: number, armour: number): number =>
      Math.max(attack * 0.05, attack - armour); // physical`;
  expect(await hashOf(reworded)).toBe(await hashOf(ORIGINAL));
});

test('the rules hash changes with a number in an imported file', async () => {
  expect(await hashOf(ORIGINAL.replace('0.05', '0.06'))).not.toBe(await hashOf(ORIGINAL));
});
