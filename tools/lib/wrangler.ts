import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';

const WRANGLER = 'node_modules/wrangler/wrangler-dist/cli.js';

/** No telemetry, update check or prompt, and no storage browser on the game's port. */
const QUIET_WRANGLER = {
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_NO_SKILLS_UPDATE_PROMPTS: 'true',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  X_LOCAL_EXPLORER: 'false',
  X_LOCAL_OBSERVABILITY: 'false',
};

export function startWrangler(
  args: string[],
  stdio: StdioOptions,
  variables: NodeJS.ProcessEnv = {},
): ChildProcess {
  return spawn(process.execPath, [WRANGLER, ...args], {
    stdio,
    env: { ...process.env, ...QUIET_WRANGLER, ...variables },
  });
}

export function exitCodeOf(child: ChildProcess): Promise<number> {
  return new Promise((resolve) => child.once('exit', (code) => resolve(code ?? 1)));
}
