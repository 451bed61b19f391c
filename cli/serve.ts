import { once } from 'node:events';
import { findPackageJSON } from 'node:module';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { announcement } from './addresses.ts';
import { BUILD_DIR } from './build-layout.ts';
import { parseFlags, runCommand, SetupError, UsageError, wholeNumber } from './command.ts';
import { startLocalServer } from './local-server.ts';
import { MAX_PORT, readLocalSettings } from './local-settings.ts';
import { exitWhenStopped } from './stopping.ts';

const USAGE = `Hosts the game on this machine.

Usage: redoubt serve [options]
       npm run serve -- [options]

  --port N      default PORT, or 8787; 0 takes a free one
  --host H      default HOST, or 127.0.0.1; 0.0.0.0 lets in other devices on the network
  --state DIR   where rooms are kept; default STATE_DIR, or .state
  --build DIR   the build to serve; default the package's own
  --help`;

const FLAGS = {
  port: { type: 'string' },
  host: { type: 'string' },
  state: { type: 'string' },
  build: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** workerd would report the same faults with a stack trace. */
async function checkAddress(host: string, port: number): Promise<void> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use on ${host}. Choose a free one with --port or PORT.`
        : `Cannot listen on host "${host}", port ${port} (${code}).`,
    );
  }
  await once(probe.close(), 'close');
}

const ownBuild = (): string => join(dirname(findPackageJSON(import.meta.url) ?? '.'), BUILD_DIR);

export async function main(args: string[]): Promise<void> {
  const flags = parseFlags(args, FLAGS);
  if (flags.help) return console.log(USAGE);
  const [empty] = Object.entries(flags).find(([, value]) => value === '') ?? [];
  if (empty) throw new UsageError(`--${empty} needs a value.`);
  if (flags.port) wholeNumber('port', flags.port, 0, MAX_PORT);

  const { env } = process;
  const settings = readLocalSettings({
    ...env,
    PORT: flags.port ?? env.PORT,
    HOST: flags.host ?? env.HOST,
    STATE_DIR: flags.state ?? env.STATE_DIR,
  });
  await checkAddress(settings.HOST, settings.PORT);
  // Miniflare stops workerd as the process exits. Every confirmed action is on disk already.
  exitWhenStopped();
  const server = startLocalServer(flags.build ?? ownBuild(), settings, ({ message }) => console.log(message));
  const { port } = await server.ready;
  console.log(announcement(settings.HOST, Number(port || 80), networkInterfaces()));
}

if (import.meta.main) await runCommand('serve', main);
