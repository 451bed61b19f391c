import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Keeps Chromium from calling anyone on its own account. */
export const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

export function chromiumPath(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  const path = process.env.CHROMIUM ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('No Chromium is on PATH. Install one, or set CHROMIUM to its path.');
  return path;
}
