// Installs the last commit with the manual's own commands, as a host would. Needs the registry, and takes minutes.
import { globSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { RULES } from '#data/rules.generated.ts';
import { WireClient } from '#test/support/wire-client.ts';
import { must, playOut, resume, settleInPrep } from '#test/workerd/player.ts';
import { version } from '../../package.json';
import { checkout, installTools, run, serve, type Place } from './host.ts';
import { leaveReleasedMatch } from './released-match.ts';

/** npm 12 does not run on Node 20. */
const HOSTS = [
  { npm: '10', node: '20.19.5' },
  { npm: '11', node: '20.19.5' },
  { npm: '12', node: '22.22.2' },
];
const MANUAL = readFileSync('docs/hosting.md', 'utf8');
const OLD_REPLAY = resolve('releases/0.1.0/replays/solo.json.gz');

const root = mkdtempSync(join(tmpdir(), 'redoubt-install-'));
afterAll(() => rmSync(root, { recursive: true }));

function emptyFolder(name: string): string {
  mkdirSync(join(root, name));
  return join(root, name);
}

const inManual = (command: RegExp): string => MANUAL.match(command)![0];
const shell = (place: Place, line: string): Promise<string> => run(place, 'sh', '-c', line);

async function installTarball(place: Place): Promise<void> {
  const clone = { ...place, cwd: `${place.cwd} source` };
  await run(place, 'git', 'clone', checkout.cwd, clone.cwd);
  await shell(clone, inManual(/npm run build && [^`]+/));
  const [tarball] = globSync('*.tgz', { cwd: clone.cwd });
  renameSync(join(clone.cwd, tarball!), join(place.cwd, tarball!));
  rmSync(clone.cwd, { recursive: true });
  await shell(place, inManual(/^npm install .*\.tgz/m).replace('VERSION', version));
}

async function installFromGit(place: Place): Promise<void> {
  const url = `${pathToFileURL(checkout.cwd)}#${await run(checkout, 'git', 'rev-parse', 'HEAD')}`;
  await shell(place, inManual(/^npm install .*git\+URL/m).replace('URL', url));
}

/** Named outright, since npx may put the package's own Node first on the PATH. */
const redoubt = (place: Place, ...args: string[]): Promise<string> =>
  run(place, 'node', 'node_modules/.bin/redoubt', ...args);

async function expectSite(url: string): Promise<void> {
  const page = await (await fetch(url)).text();
  expect(page.match(/"og:image" content="(.*?)"/)![1]).toBe(`${url}/preview.jpg`);
  const { headers } = await fetch(url + page.match(/\/assets\/[^"]+\.js/)![0]);
  expect(headers.get('Content-Type')).toMatch(/^text\/javascript/);
  expect(headers.get('Cache-Control')).toBe('public, max-age=31536000, immutable');
}

async function finishReleasedMatch(place: Place): Promise<void> {
  const { welcome, own } = await leaveReleasedMatch(place);
  const first = await serve(place, 'npx', 'redoubt', 'serve');
  await expectSite(first.url);
  const upgraded = await WireClient.connect(first.url, welcome.code);
  await must(upgraded, { t: 'hello', name: welcome.name, token: welcome.token, version: 1, rules: RULES });
  await settleInPrep(upgraded);
  expect(own.hand.filter(Boolean)).toHaveLength(1);
  expect(upgraded.last('m.private')).toMatchObject({ funds: own.funds, hand: own.hand });
  await must(upgraded, { t: 'g.freeze' });
  await settleInPrep(upgraded);
  await first.stop('SIGINT', { everyone: true });

  const second = await serve(place, 'npx', 'redoubt', 'serve');
  const player = await resume(second.url, upgraded);
  await settleInPrep(player);
  expect(player.last('m.private')).toEqual(upgraded.last('m.private'));
  await playOut(player);
  await must(player, { t: 'room.replay' });
  await player.until(() => player.find('m.replay') !== undefined);
  await second.stop('SIGTERM');

  writeFileSync(join(place.cwd, 'match.json.gz'), Buffer.from(player.last('m.replay').file, 'base64'));
  const [rounds, battles] = [player.last('m.public').round, player.all('b.start').length];
  expect(await redoubt(place, 'verify', 'match.json.gz')).toBe(
    `match.json.gz agrees: rounds ${rounds}, battles ${battles}.`,
  );
}

describe.each(HOSTS)('with npm $npm', ({ npm, node }) => {
  let env: NodeJS.ProcessEnv;
  beforeAll(async () => {
    env = await installTools(emptyFolder(`npm-${npm}`), npm, node);
  });

  test.each([
    ['tarball', installTarball],
    ['git URL', installFromGit],
  ])(
    'an install from a %s verifies a replay of 0.1.0, and finishes a match of 0.1.0',
    async (name, install) => {
      const place = { cwd: emptyFolder(`${name} ${npm}`), env };
      await install(place);
      expect(await redoubt(place, '--version')).toBe(version);
      const simulated = await run(checkout, process.execPath, 'cli/sim.ts', '--json');
      expect(await redoubt(place, 'sim', '--json')).toBe(simulated);
      expect(await redoubt(place, 'verify', OLD_REPLAY)).toBe(`${OLD_REPLAY} agrees: rounds 15, battles 15.`);
      await finishReleasedMatch(place);
    },
  );
});
