// Prints as JSON what the team's maps cost. It builds the site, unless it is given the folder of a build.
import { BUILD_DIR } from '#cli/build-layout.ts';
import { buildSite, buildWorker } from '#tools/build.ts';
import { benchPhases } from './phases.ts';

const [, , built] = process.argv;
if (!built) {
  await buildSite();
  await buildWorker(BUILD_DIR);
}
const figures = await benchPhases(built ?? BUILD_DIR, true);
const { msPerFrame, framesPerSecond, renderer } = figures;
const summary = [
  `four maps take ${msPerFrame.overview.toFixed(2)} ms a frame`,
  `or ${(msPerFrame.overview * framesPerSecond).toFixed(1)} ms a second`,
  `at ${framesPerSecond.toFixed(0)} frames a second on ${renderer}`,
].join(', ');
console.log(JSON.stringify({ figures, summary }));
