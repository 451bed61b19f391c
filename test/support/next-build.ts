// A copy of this checkout as a later version would have it: today's rules frozen, and its numbers changed.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const NOT_COPIED = ['node_modules', 'dist', 'test-results', '.git', '.state', '.wrangler'];

const STRONGER = `catalog(operators.map((operator) => {
  const stronger = (form) => ({ ...form, stats: { ...form.stats, atk: form.stats.atk * 1.5, hp: form.stats.hp + 100 } });
  return { ...operator, normal: stronger(operator.normal), elite: stronger(operator.elite) };
}))`;

/** Each is a file, a piece of its text, and what replaces that. */
export const CHANGES = {
  operators: ['data/index.ts', 'catalog(operators)', STRONGER],
  income: ['data/rulesets.ts', 'nth(INCOMES, round)', 'nth(INCOMES, round) + 1'],
  prices: ['data/rulesets.ts', '[2, 3, 3, 3, 4, 4]', '[1, 2, 3, 4, 5, 6]'],
} as const;

export class Checkout {
  readonly dir = mkdtempSync(join(tmpdir(), 'redoubt-checkout-'));

  constructor() {
    for (const name of readdirSync('.').filter((each) => !NOT_COPIED.includes(each))) {
      cpSync(name, join(this.dir, name), { recursive: true });
    }
    symlinkSync(resolve('node_modules'), join(this.dir, 'node_modules'));
  }

  edit(file: string, piece: string, replacement: string): void {
    const source = readFileSync(join(this.dir, file), 'utf8');
    if (!source.includes(piece)) throw new Error(`${file} no longer holds ${piece}`);
    writeFileSync(join(this.dir, file), source.replace(piece, replacement));
  }

  /** Runs Node there, and resolves to its output. It rejects unless the exit code is 0. */
  async node(...args: string[]): Promise<string> {
    // Vitest's NODE_ENV would give a development build.
    const env = { PATH: process.env.PATH, HOME: process.env.HOME };
    return (await promisify(execFile)(process.execPath, args, { cwd: this.dir, env })).stdout;
  }

  remove(): void {
    rmSync(this.dir, { recursive: true });
  }
}

const FREEZE = `import { freezeRules } from './tools/release/freeze.ts';
import { hashRules } from './tools/rules.ts';
await freezeRules(await hashRules());`;

/** `node('tools/build.ts')` then builds it into its `dist/`, and `node('cli/verify.ts', file)` is its `verify`. */
export async function nextBuild(): Promise<Checkout> {
  const checkout = new Checkout();
  await checkout.node('--input-type=module', '--eval', FREEZE);
  for (const change of Object.values(CHANGES)) checkout.edit(...change);
  await checkout.node('tools/rules.ts');
  return checkout;
}
