// Plays the golden battles in five engines, and holds each against the stored digests.
import { readFileSync } from 'node:fs';
import { runCommand, UsageError } from '#cli/command.ts';
import { bundleProbe } from './engines/bundle.ts';
import { inBun, inChromium, inFirefox, inNode, inWorkerd } from './engines/runners.ts';
import { listChanges, type GoldenRecords } from './golden/records.ts';

const ENGINES = new Map(
  Object.entries({ node: inNode, workerd: inWorkerd, chromium: inChromium, firefox: inFirefox, bun: inBun }),
);
const USAGE = `Usage: npm run engines -- [NAME...]\nNames: ${[...ENGINES.keys()].join(', ')}`;

async function main(names: string[]): Promise<void> {
  if (names.includes('--help')) return console.log(USAGE);
  const unknown = names.find((name) => !ENGINES.has(name));
  if (unknown) throw new UsageError(`There is no engine "${unknown}".\n${USAGE}`);

  const golden: GoldenRecords = JSON.parse(readFileSync('test/golden/digests.json', 'utf8'));
  const probe = await bundleProbe();
  for (const [name, run] of ENGINES) {
    if (names.length > 0 && !names.includes(name)) continue;
    const { version, output } = await run(probe);
    if (!output.startsWith('{')) throw new Error(`The battles failed in ${name}: ${output}`);
    const changes = listChanges(golden, JSON.parse(output));
    console.log(`${name} ${version}: ${changes.length} of ${Object.keys(golden).length} battles differ`);
    for (const change of changes) console.log(`  ${change}`);
    if (changes.length > 0) process.exitCode = 1;
  }
}

await runCommand('engines', main);
