import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { SetupError } from '#cli/command.ts';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** The path in `variable`, or else the first of `names` on PATH. */
export function findBrowser(variable: string, names: string[]): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new SetupError(`No ${names[0]} is on PATH. Install one, or set ${variable} to its path.`);
  if (!existsSync(path)) throw new SetupError(`${variable} names "${path}", which does not exist.`);
  return path;
}

export function launchChromium(args: string[] = []): Promise<Browser> {
  const executablePath = findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']);
  return chromium.launch({ executablePath, args: [...QUIET, ...args] });
}
