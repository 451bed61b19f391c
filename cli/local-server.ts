import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { convertV4MiniflareOptions, Miniflare, type V4WorkerdStructuredLog } from 'miniflare';
import { layoutOf } from './build-layout.ts';
import { SetupError } from './command.ts';
import type { LocalSettings } from './local-settings.ts';

/** Runs a build in workerd, with its rooms on disk. */
export function startLocalServer(
  buildDir: string,
  { HOST, PORT, STATE_DIR, variables }: LocalSettings,
  onLog: (log: V4WorkerdStructuredLog) => void,
): Miniflare {
  const layout = layoutOf(buildDir);
  const missing = [layout.script, layout.config, layout.site].find((path) => !existsSync(path));
  if (missing) throw new SetupError(`The build is missing (no ${missing}). Run "npm run build" first.`);

  const config = JSON.parse(readFileSync(layout.config, 'utf8'));
  const roomFiles = resolve(STATE_DIR, 'do', `${config.name}-${config.durableObjects.ROOM.className}`);
  mkdirSync(roomFiles, { recursive: true });
  return new Miniflare(
    convertV4MiniflareOptions({
      ...config,
      modules: true,
      // As text, since workerd cannot load a script from outside the working directory.
      script: readFileSync(layout.script, 'utf8'),
      bindings: { ...config.bindings, ...variables },
      serviceBindings: { ROOM_FILES: { disk: { path: roomFiles, writable: false } } },
      assets: { ...config.assets, directory: resolve(layout.site) },
      host: HOST,
      port: PORT,
      cf: false,
      resourcePersistencePath: resolve(STATE_DIR),
      handleStructuredLogs: onLog,
    }),
  );
}
