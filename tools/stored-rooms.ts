// Writes the fixtures of stored rooms for the present snapshot format, one for each phase.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { SNAPSHOT_FORMAT } from '#room/store.ts';
import { PHASES } from '#sim/match/view-types.ts';
import { parseFlags, runCommand, UsageError } from './command.ts';
import { STORED_ROOMS } from './stored-rooms/dump.ts';
import { recordRooms } from './stored-rooms/record.ts';

/** A match has no unite unless somebody holds a wave that another leaks. */
const MOST_SEEDS = 10;

function writeFixtures(folder: URL): void {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const dumps = recordRooms(`stored-room-${seed}`);
    if (dumps.size < PHASES.length) continue;
    mkdirSync(folder, { recursive: true });
    for (const [phase, dump] of dumps) writeFileSync(new URL(`${phase}.json.gz`, folder), dump);
    return console.log(`Wrote ${dumps.size} rooms of format ${SNAPSHOT_FORMAT}.`);
  }
  throw new Error(`None of ${MOST_SEEDS} matches reached every phase`);
}

await runCommand('stored-rooms', async (args) => {
  const { replace } = parseFlags(args, { replace: { type: 'boolean' } });
  const folder = new URL(`format-${SNAPSHOT_FORMAT}/`, STORED_ROOMS);
  if (existsSync(folder) && !replace) {
    throw new UsageError(
      `Format ${SNAPSHOT_FORMAT} has its fixtures. Raise SNAPSHOT_FORMAT, or pass --replace if it was never released.`,
    );
  }
  writeFixtures(folder);
});
