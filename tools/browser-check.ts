// Builds the site in memory, libraries and released rules included, and fails on what a supported browser lacks.
import { build } from 'vite';
import { ALLOWED } from './browser-check/allowed.ts';
import { scriptFaults } from './browser-check/scripts.ts';
import { styleFaults } from './browser-check/styles.ts';
import type { SiteFile, Use } from './browser-check/support.ts';

const isAllowed = ({ feature, place }: Use): boolean =>
  ALLOWED.some(
    ({ features, module }) => features.includes(feature.replace(/: .*/, '')) && (module?.test(place) ?? true),
  );

export function faultsIn(files: readonly SiteFile[]): string[] {
  const ofType = (type: string): SiteFile[] => files.filter(({ name }) => name.endsWith(type));
  const lines = [...scriptFaults(ofType('.js')), ...ofType('.css').flatMap(({ code }) => styleFaults(code))]
    .filter((use) => !isAllowed(use))
    .map(({ place, feature, lackedBy }) => `${place}: "${feature}" is not in ${lackedBy.join(', ')}`);
  return [...new Set(lines)].sort();
}

async function buildReadably(): Promise<SiteFile[]> {
  // Scripts keep their names, and the comments that name their modules.
  const rolldownOptions = { output: { minify: false } };
  const built = await build({
    logLevel: 'error',
    build: { write: false, rolldownOptions },
    worker: { rolldownOptions },
  });
  if (!('output' in built)) throw new Error('The build gave no files.');
  return built.output.map((file) => ({
    name: file.fileName,
    code: file.type === 'chunk' ? file.code : Buffer.from(file.source).toString(),
  }));
}

if (import.meta.main) {
  const faults = faultsIn(await buildReadably());
  if (faults.length > 0) {
    console.error(faults.join('\n'));
    console.error('Do without each, or test for it first and list it in tools/browser-check/allowed.ts.');
    process.exitCode = 1;
  }
}
