import { gunzipSync } from 'node:zlib';
import type { ServerMessageOf } from '#protocol/index.ts';
import { REPLAY_FILE } from '#protocol/replay.ts';
import type { NamedStage } from '#protocol/stage.ts';
import type { Content } from '#sim/content.ts';
import { ownRules } from '#sim/replay/own-rules.ts';
import { firstDifference } from '#sim/replay/verify.ts';
import type { Replay } from '#sim/replay/replay.ts';

/** Parsed as a page would parse it. */
export const replayIn = ({ file }: ServerMessageOf<'m.replay'>): Replay =>
  REPLAY_FILE.schema.parse(JSON.parse(gunzipSync(Buffer.from(file, 'base64')).toString()).value);

export const differenceUnder = (replay: Replay, content: Content) =>
  firstDifference(replay, () => ownRules(content));

export const YARD: NamedStage = {
  name: 'The <b>Yard</b>',
  board: ['rrrrrrf', 'rhh#bbf', 'rrmrrrf', 'rrrrrrr'],
  crates: [{ row: 9, col: 6 }],
  blowers: [8],
};
