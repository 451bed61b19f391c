// Writes the `rules` hash: two builds with the same hash play every battle alike.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

const ENTRIES = ['sim/battle/index.ts', 'data/index.ts'];
const OUTPUT = 'data/rules.generated.ts';

/** Hashes minified code, so that comments, layout and local names do not count. */
export async function hashCode(entries: string[]): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: entries, formats: ['es'] },
      rolldownOptions: { output: { minify: true, comments: false } },
    },
  });
  const hash = createHash('sha256');
  for (const bundle of [built].flat()) {
    if (!('output' in bundle)) continue;
    for (const file of bundle.output) if (file.type === 'chunk') hash.update(file.code);
  }
  return hash.digest('hex').slice(0, 16);
}

export async function writeRules(): Promise<void> {
  const source = `export const RULES: string = '${await hashCode(ENTRIES)}';\n`;
  // An untouched file keeps running dev servers from reloading.
  if (!existsSync(OUTPUT) || readFileSync(OUTPUT, 'utf8') !== source) writeFileSync(OUTPUT, source);
}

if (import.meta.main) await writeRules();
