import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { content } from '#data/index.ts';
import { REPLAY_FILE } from '#protocol/replay.ts';
import type { BattleResult } from '#sim/battle/index.ts';
import type { LogEntry, MatchOptions } from '#sim/match/index.ts';
import { fileOf } from '#protocol/files.ts';
import { replayOf } from '#sim/replay/index.ts';

interface Played {
  options: MatchOptions;
  log: LogEntry[];
  /** In the order of the log. */
  battles: readonly BattleResult[];
}

export async function writeReplay(
  folder: string,
  seed: number,
  { options, log, battles }: Played,
): Promise<void> {
  const results = [...battles];
  const replay = replayOf(options, log, content, ({ battleId }) => {
    const result = results.shift();
    if (!result) throw new Error(`Battle ${battleId} was never fought`);
    return result;
  });
  const file = await fileOf(REPLAY_FILE, replay);
  const name = `${options.mode}-${options.difficulty.toLowerCase()}-${seed}.json.gz`;
  await writeFile(join(folder, name), file.stream());
}
