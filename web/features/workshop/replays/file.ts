import { REPLAY } from '#protocol/replay.ts';
import type { Replay } from '#sim/replay/replay.ts';
import type { FileKind } from '#protocol/files.ts';

export const REPLAY_FILE: FileKind<Replay> = { ...REPLAY, exactKeys: true, gzipped: true };
