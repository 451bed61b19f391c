// Writes the `rules` hash: two builds with the same hash play every battle alike.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

const ENTRIES = ['sim/battle/index.ts', 'data/index.ts'];
const OUTPUT = 'data/rules.generated.ts';

/** Minified, so that comments, layout and local names do not count. */
export async function bundle(entries: string[]): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: entries, formats: ['es'] },
      rolldownOptions: { output: { minify: true, comments: false } },
    },
  });
  const files = [built].flat().flatMap((result) => ('output' in result ? result.output : []));
  return files.map((file) => (file.type === 'chunk' ? file.code : '')).join('');
}

export const hashCode = async (entries: string[]): Promise<string> =>
  createHash('sha256')
    .update(await bundle(entries))
    .digest('hex')
    .slice(0, 16);

export async function writeRules(): Promise<void> {
  const source = `export const RULES: string = '${await hashCode(ENTRIES)}';\n`;
  // An untouched file keeps running dev servers from reloading.
  if (!existsSync(OUTPUT) || readFileSync(OUTPUT, 'utf8') !== source) writeFileSync(OUTPUT, source);
}

if (import.meta.main) await writeRules();
