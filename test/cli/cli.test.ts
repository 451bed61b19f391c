import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { announcement } from '#cli/addresses.ts';
import { version } from '../../package.json';

function redoubt(...args: string[]): { status: number | null; stdout: string; stderr: string } {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['cli/cli.ts', ...args], {
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

test('--version prints the version, and --help the commands or their options', () => {
  expect(redoubt('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  const namesIn = (help: string) => help.match(/(?<=^ {2})[\w-]+/gm);
  expect(namesIn(redoubt('--help').stdout)).toEqual(['serve', 'sim', 'verify', '--help', '--version']);
  expect(namesIn(redoubt('serve', '--help').stdout)).toEqual([
    '--port',
    '--host',
    '--state',
    '--build',
    '--help',
  ]);
});

test.each([
  ['host', 'redoubt: There is no command "host". See --help.'],
  ['serve --prot 80', "serve: Unknown option '--prot'. See --help."],
  ['serve --port 65536', 'serve: --port must be a whole number from 0 to 65535, not "65536".'],
  ['serve --state=', 'serve: --state needs a value.'],
  ['verify', 'verify: Name one or more replay files. See --help.'],
  ['sim --mode duel', 'sim: --mode must be one of solo, coop, not "duel".'],
])('"redoubt %s" gets one line that names the mistake', (line, error) => {
  expect(redoubt(...line.split(' '))).toEqual({ status: 2, stdout: '', stderr: `${error}\n` });
});

const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true } as const];
const wlan0 = [
  { address: '192.168.1.20', family: 'IPv4', internal: false } as const,
  { address: 'fe80::1', family: 'IPv6', internal: false } as const,
];

test('a server on every interface prints the address that friends open, and any other only its own', () => {
  expect(announcement('0.0.0.0', 8787, { lo, wlan0 }).split('\n')).toEqual([
    'Redoubt is at http://127.0.0.1:8787/ (Ctrl-C stops it)',
    'Friends on the same network open http://192.168.1.20:8787/ (wlan0)',
  ]);
  expect(announcement('::', 80, { lo }).split('\n')).toEqual([
    'Redoubt is at http://[::1]:80/ (Ctrl-C stops it)',
    'This machine is on no network that friends could use.',
  ]);
  expect(announcement('127.0.0.1', 1, { lo, wlan0 })).toBe(
    'Redoubt is at http://127.0.0.1:1/ (Ctrl-C stops it)',
  );
});
