import { expect, test } from 'vitest';
import { scripts } from '../../package.json';

test("every script installs in a shell of its own, so that what follows finds the project's Node", () => {
  const { deps, prepare, ...commands } = scripts;
  expect(deps).toBe('node tools/ensure-deps.mjs');
  // npm itself installs before it runs this one.
  expect(prepare).toBe('node tools/prepare.mjs');
  expect(Object.values(commands).filter((command) => !command.startsWith('npm run -s deps && '))).toEqual([]);
});
