// Writes the `rules` hash: two builds with the same hash play every match alike. Also writes the other generated files.
import { createHash } from 'node:crypto';
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type LibraryOptions } from 'vite';
import { content } from '#data/index.ts';
import { listReleases } from '#cli/releases.ts';
import { englishFilesSource } from './translations/key-types.ts';

/** Minified, so that comments, layout and local names do not count. */
export async function bundle(entry: string[], as: Partial<LibraryOptions> = {}): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry, formats: ['es'], ...as },
      rolldownOptions: { output: { minify: true, comments: false } },
    },
  });
  const files = [built].flat().flatMap((result) => ('output' in result ? result.output : []));
  return files.map((file) => (file.type === 'chunk' ? file.code : '')).join('');
}

/** Of the content and of all of `sim` but the bot, whose moves are in a match's log like anyone's. */
export async function hashRules(checkout = '.'): Promise<string> {
  const sources = globSync('sim/**/*.ts', { cwd: checkout, exclude: ['sim/bot/**'] }).sort();
  const code = await bundle(['data/index.ts', ...sources].map((path) => join(checkout, path)));
  return createHash('sha256').update(code).digest('hex').slice(0, 16);
}

/** Returns the hash. */
export async function writeRules(): Promise<string> {
  const hash = await hashRules();
  const released = listReleases().map(({ rules, version }) => [rules, version]);
  const skills = [...content.operators.values()].map(({ id, elite }) => [
    id,
    elite.skills.map(({ id }) => id),
  ]);
  const source = `export const RULES: string = '${hash}';
/** The version of each release, by its hash. */
export const RELEASES: ReadonlyMap<string, string> = new Map(${JSON.stringify(released)});
`;
  writeIfChanged('data/rules.generated.ts', source);
  // A file of its own, since the title loads the other.
  writeIfChanged(
    'data/skills.generated.ts',
    `/** Each operator's skills in order, for a page that has not loaded the content. */
export const SKILL_IDS: ReadonlyMap<string, readonly string[]> = new Map(${JSON.stringify(skills)});
`,
  );
  writeIfChanged('web/lib/text/english.generated.ts', englishFilesSource());
  return hash;
}

/** An untouched file keeps running dev servers from reloading. */
function writeIfChanged(path: string, source: string): void {
  if (!existsSync(path) || readFileSync(path, 'utf8') !== source) writeFileSync(path, source);
}

if (import.meta.main) await writeRules();
