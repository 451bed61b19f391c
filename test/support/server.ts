// The real server, as `npm run serve` runs it, in a child process on a free loopback port.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { LogLine } from '#room/runtime/platform.ts';
import type { VerifyCounts } from '#room/state.ts';
import { BUILD_DIR } from '#cli/build-layout.ts';

export function countVerification(logs: readonly LogLine[]): VerifyCounts {
  const count = (event: string): number => logs.filter((line) => line.event === event).length;
  return {
    checked: count('battle.checked'),
    mismatches: count('battle.mismatch'),
    rejected: count('battle.rejected'),
    takeovers: count('battle.takeover'),
  };
}

export class TestServer {
  /** `http://127.0.0.1:PORT`, the same after a restart. */
  url = '';
  /** Structured lines, and all other output, over every run. */
  readonly logs: LogLine[] = [];
  readonly output: string[] = [];

  readonly #variables: Record<string, string>;
  #buildDir: string;
  readonly #folder = mkdtempSync(join(tmpdir(), 'redoubt-'));
  #child: ChildProcess | null = null;

  constructor(variables: Record<string, string>, buildDir: string) {
    this.#variables = variables;
    this.#buildDir = buildDir;
  }

  get stateDir(): string {
    return join(this.#folder, 'state');
  }

  verifyCounts(): VerifyCounts {
    return countVerification(this.logs);
  }

  /** Resolves once it serves. After `kill`, it takes the same port and finds the same rooms. */
  async start(): Promise<void> {
    const child = spawn(process.execPath, ['cli/serve.ts', '--build', this.#buildDir], {
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        PATH: process.env.PATH,
        // A killed Miniflare leaves its temporary files behind.
        TMPDIR: this.#folder,
        STATE_DIR: this.stateDir,
        PORT: this.url ? new URL(this.url).port : '0',
        ...this.#variables,
      },
    });
    this.#child = child;
    this.url = await new Promise((resolve, reject) => {
      const read = (line: string): void => {
        if (line.startsWith('{"event"')) this.logs.push(JSON.parse(line));
        else this.output.push(line);
        const address = line.match(/^Redoubt is at (http:\/\/[^/]+)/)?.[1];
        if (address) resolve(address);
      };
      createInterface(child.stdout).on('line', read);
      createInterface(child.stderr).on('line', read);
      child.once('close', () => {
        this.#child = null;
        reject(new Error(`The server stopped:\n${this.output.join('\n')}`));
      });
    });
  }

  /** `kill -9` of the whole process group, workerd included. */
  async kill(): Promise<void> {
    const child = this.#child;
    if (!child?.pid) return;
    const closed = once(child, 'close');
    process.kill(-child.pid, 'SIGKILL');
    await closed;
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Another build takes over the port and the rooms. */
  async deploy(buildDir: string): Promise<void> {
    this.#buildDir = buildDir;
    await this.restart();
  }

  /** Kills it and deletes its rooms. */
  async stop(): Promise<void> {
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** `variables` are those of docs/variables.md, such as `{ TIME_SCALE: '8', MATCH_SEED: '1' }`. */
export async function startServer(
  variables: Record<string, string> = {},
  buildDir: string = BUILD_DIR,
): Promise<TestServer> {
  const server = new TestServer(variables, buildDir);
  await server.start();
  return server;
}
