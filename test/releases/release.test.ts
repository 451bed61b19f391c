import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { RULES } from '#data/rules.generated.ts';
import { PHASES } from '#sim/match/views/view-types.ts';
import { CHANGES, Checkout } from '#test/support/next-build.ts';
import { version } from '../../package.json';

test('a release freezes every part once, and a later build verifies its replays', async () => {
  const checkout = new Checkout();
  onTestFinished(() => checkout.remove());
  checkout.edit('package.json', `"version": "${version}"`, '"version": "99.0.0"');
  expect(await checkout.node('tools/release.ts')).toBe(`Wrote releases/99.0.0, with rules ${RULES}.\n`);
  const cwd = join(checkout.dir, 'releases/99.0.0');
  expect(JSON.parse(readFileSync(join(cwd, 'release.json'), 'utf8'))).toEqual({ version: '99.0.0', rules: RULES });
  expect(globSync('**/*.gz', { cwd })).toEqual(
    expect.arrayContaining([
      ...['rules.js.gz', 'content-ids.json.gz', 'browser.json.gz', 'files/redoubt-backup.json.gz'],
      ...PHASES.map((phase) => `rooms/${phase}.json.gz`),
    ]),
  );
  expect(await checkout.node('tools/release.ts')).toBe('Release 99.0.0 is frozen already.\n');

  checkout.edit(...CHANGES.income);
  await checkout.node('tools/rules.ts');
  const verdicts = await checkout.node('cli/verify.ts', ...globSync(join(cwd, 'replays/*')));
  expect(verdicts.match(/ agrees: /g)).toHaveLength(4);
}, 600_000);
