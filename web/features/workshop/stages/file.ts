// A stage as a file. People edit it by hand, so case and spaces in the board's lines do not count.
import * as z from 'zod';
import { DEFAULT_LIMITS, defineFormat } from '#protocol/format.ts';
import { namedStage, type NamedStage } from '#protocol/stage.ts';
import type { FileKind } from '#protocol/files.ts';
import { tidied } from './painting.ts';

const { name, board, crates, blowers } = namedStage.shape;
const line = z.string().transform((written) => written.replace(/\s/g, '').toLowerCase());

const schema = z
  .strictObject({
    name,
    board: z.tuple([line, line, line, line]).readonly().pipe(board),
    crates: z.array(crates.unwrap().element.strict()).readonly().pipe(crates),
    blowers,
  })
  .transform((stage): NamedStage => ({ name: stage.name, ...tidied(stage) }));

export const STAGE_FILE: FileKind<NamedStage> = defineFormat({
  name: 'stage',
  schema,
  limits: { ...DEFAULT_LIMITS, values: 2_000 },
});
