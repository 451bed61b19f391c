import { REPLAY_FORMAT } from '#room/protocol/constants.ts';
import { replay } from '#room/protocol/replay.ts';
import type { Replay } from '#sim/replay/replay.ts';
import type { FileKind } from '#web/storage/files.ts';

export const REPLAY_FILE: FileKind<Replay> = {
  name: 'replay',
  format: REPLAY_FORMAT,
  exactKeys: true,
  gzipped: true,
  schema: replay,
};
