// Prints the figures as JSON. It builds the site, unless it is given the folder of a build.
import { BUILD_DIR } from '#cli/build-layout.ts';
import { buildSite, buildWorker } from '#tools/build.ts';
import { benchLeaks, type Held } from './leaks.ts';
import { benchPhases } from './phases.ts';

const [, , built] = process.argv;
if (!built) {
  await buildSite();
  await buildWorker(BUILD_DIR);
}
const phases = await benchPhases(built ?? BUILD_DIR);
const afterMatches = await benchLeaks(built ?? BUILD_DIR);

const times = Object.entries(phases.msPerFrame).map(([phase, ms]) => `${phase} ${ms.toFixed(2)} ms`);
const series = (name: keyof Held): string => afterMatches.map((held) => held[name]).join(', ');
const summary = [
  `${times.join(', ')} a frame, at ${phases.framesPerSecond.toFixed(0)} frames a second on ${phases.renderer}`,
  `after each of ${afterMatches.length} matches: the site's data ${series('dataKb')} KB`,
  `compiled code ${series('codeKb')} KB`,
  `the browser's own ${series('browserKb')} KB`,
  `textures ${series('textures')}`,
  `listeners ${series('listeners')}`,
  `nodes ${series('nodes')}`,
].join('; ');
console.log(JSON.stringify({ figures: { ...phases, afterMatches }, summary }));
