import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { RULES } from '#data/rules.generated.ts';
import { parseFlags, runCommand } from '#cli/command.ts';
import { exitOnContentFaults } from './content-check.ts';
import { freezeRules, releaseFor, writePart } from './release/freeze.ts';
import { PARTS } from '#cli/releases.ts';
import { sampleBrowser } from './release/sample-browser.ts';
import { sampleRooms } from './release/sample-rooms.ts';

const USAGE = `Freezes this checkout under releases/: its rules as a module, its content ids, and samples of all that it stores.

Usage: npm run release`;

await runCommand('release', async (args) => {
  if (parseFlags(args, { help: { type: 'boolean', short: 'h' } }).help) return console.log(USAGE);
  exitOnContentFaults();
  const { version, folder } = releaseFor(RULES);
  if (existsSync(join(folder, PARTS.browser))) return console.log(`Release ${version} is frozen already.`);

  const { rooms, replays } = sampleRooms();
  const { dump, files } = await sampleBrowser([...replays.values()]);
  const release = await freezeRules(RULES);
  for (const [name, bytes] of rooms) writePart(release, join(PARTS.rooms, `${name}.json.gz`), bytes);
  for (const [name, bytes] of replays) writePart(release, join(PARTS.replays, `${name}.json.gz`), bytes);
  for (const file of files) {
    const [name, bytes] = [join(PARTS.files, file.name), await file.bytes()];
    if (name.endsWith('.gz')) writePart(release, name, bytes);
    else writePart(release, `${name}.gz`, gzipSync(bytes));
  }
  writePart(release, PARTS.browser, gzipSync(JSON.stringify(dump)));
  console.log(`Wrote ${relative('.', folder)}, with rules ${RULES}.`);
});
