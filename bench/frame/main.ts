// Prints the figures as JSON. It builds the site, unless it is given the folder of a build.
import { join } from 'node:path';
import { BUILD_DIR } from '#cli/build-layout.ts';
import { buildSite, buildWorker } from '#tools/build.ts';
import { RELEASED, releasedFolder } from '../released.ts';
import { benchCpu, type Cost } from './cpu.ts';
import { benchLeaks, type Held } from './leaks.ts';
import { benchPlainSprites, benchWebGl, PLAIN_SPRITES } from './webgl.ts';

const TARGETS = { crowded: 0.35, quietPrep: 0.2, script: 2, drawCalls: 25 };

const [, , built] = process.argv;
if (!built) {
  await buildSite();
  await buildWorker(BUILD_DIR);
}
const buildDir = built ?? BUILD_DIR;
const released = await benchCpu(join(releasedFolder(), 'dist'));
const cpu = await benchCpu(buildDir);
const webGl = await benchWebGl(buildDir);
const plainSprites = await benchPlainSprites();
const afterMatches = await benchLeaks(buildDir);

function compared(ms: number, baselineMs: number, baseline: string, target?: number): string {
  const ratio = ms / baselineMs;
  const verdict = target ? `, target ${target}x: ${ratio <= target ? 'met' : 'MISSED'}` : '';
  return `${ms.toPrecision(3)} ms to ${baselineMs.toPrecision(3)} ms for ${baseline} (${ratio.toFixed(2)}x${verdict})`;
}

const perFrame = ({ msPerSecond, framesPerSecond }: Cost): number => msPerSecond / framesPerSecond;
const rates = (...both: Cost[]): string =>
  `at ${both.map(({ framesPerSecond }) => framesPerSecond.toFixed(0)).join(' and ')} frames a second`;
const prep = (name: 'quietPrep' | 'busyPrep', target?: number): string =>
  `${compared(cpu[name].msPerSecond, released[name].msPerSecond, RELEASED.version, target)}, ${rates(cpu[name], released[name])}`;
const series = (name: keyof Held): string => afterMatches.map((held) => held[name]).join(', ');

const summary = [
  `a crowded frame with no GPU: ${compared(perFrame(cpu.crowded), perFrame(released.crowded), RELEASED.version, TARGETS.crowded)}`,
  `its script in WebGL: ${compared(webGl.scriptMs, plainSprites.scriptMs, `${PLAIN_SPRITES} plain sprites`, TARGETS.script)}`,
  `its draw calls: at most ${webGl.mostDrawCalls} to their ${plainSprites.mostDrawCalls} (target ${TARGETS.drawCalls}: ${webGl.mostDrawCalls <= TARGETS.drawCalls ? 'met' : 'MISSED'})`,
  `a second of a quiet prep: ${prep('quietPrep', TARGETS.quietPrep)}`,
  `a second of a prep with the pointer moving: ${prep('busyPrep')}`,
  [
    `after each of ${afterMatches.length} matches: the site's data ${series('dataKb')} KB`,
    `compiled code ${series('codeKb')} KB`,
    `the browser's own ${series('browserKb')} KB`,
    `textures ${series('textures')}`,
    `listeners ${series('listeners')}`,
    `nodes ${series('nodes')}`,
  ].join('; '),
].join('\n  ');
console.log(JSON.stringify({ figures: { cpu, released, webGl, plainSprites, afterMatches }, summary }));
