import type { TileKind } from '#sim/stage.ts';
import { t, wordName } from '../wording.ts';
import type { Brush } from './painting.ts';

/** The game has no card for these, so the editor words them. */
const PLAIN = ['road', 'floor', 'fence', 'high', 'wall'] as const;

export const isPlain = (kind: Brush | TileKind): kind is (typeof PLAIN)[number] =>
  PLAIN.some((plain) => plain === kind);

export const tileName = (kind: Brush | TileKind): string =>
  isPlain(kind) ? t(`ui.stages.plain.${kind}.name`) : wordName('tile', kind);
