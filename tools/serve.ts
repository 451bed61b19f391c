// Serves a build: `node tools/serve.ts [BUILD_DIR]`.
import { once } from 'node:events';
import { createServer, isIPv6 } from 'node:net';
import { BUILD_DIR } from './build-layout.ts';
import { startLocalServer } from './local-server.ts';
import { readLocalSettings, reportSetupError, SetupError } from './local-settings.ts';
import { exitWhenStopped } from './stopping.ts';

/** workerd would report the same faults with a stack trace. */
async function checkAddress(host: string, port: number): Promise<void> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use on ${host}. Set PORT to a free one.`
        : `Cannot listen on HOST "${host}", PORT ${port} (${code}).`,
    );
  }
  await once(probe.close(), 'close');
}

async function serve(buildDir: string): Promise<void> {
  const settings = readLocalSettings();
  await checkAddress(settings.HOST, settings.PORT);
  // Miniflare stops workerd as the process exits. Every confirmed action is on disk already.
  exitWhenStopped();
  const server = startLocalServer(buildDir, settings, ({ message }) => console.log(message));
  const { port } = await server.ready;
  const host = isIPv6(settings.HOST) ? `[${settings.HOST}]` : settings.HOST;
  console.log(`Redoubt is at http://${host}:${port || 80}/ (Ctrl-C stops it)`);
}

await serve(process.argv[2] ?? BUILD_DIR).catch(reportSetupError);
