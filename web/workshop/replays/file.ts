import { BATTLE_LIMITS } from '#room/protocol/bounds.ts';
import { replay } from '#room/protocol/replay.ts';
import type { Replay } from '#sim/replay/replay.ts';
import type { FileKind } from '#web/storage/files.ts';

export const REPLAY_FILE: FileKind<Replay> = {
  name: 'replay',
  limits: BATTLE_LIMITS,
  migrations: [],
  exactKeys: true,
  gzipped: true,
  schema: replay,
};
