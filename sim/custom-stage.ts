// A stage that a player has drawn. Its id spells it out, so whatever names a stage can carry it whole.
import { lookup, type Content } from './content.ts';
import { sameTile, type Tile } from './grid.ts';
import { boardTile, type StageDef } from './stage.ts';
import { nameOf, type Text } from './text.ts';

export type StageDesign = Required<Pick<StageDef, 'board' | 'crates' | 'blowers'>>;

export const DESIGN_SIZE = { lines: 4, letters: 7 } as const;

/** The tiles that a player may paint. Gates, goals and portals belong to the frame. */
export const PAINTS = {
  road: 'r',
  floor: 'f',
  fence: 'b',
  high: 'h',
  mire: 'm',
  vent: 'g',
  ore: 'i',
  deep: 'd',
  wall: '#',
} as const;

/** Line by line, as a design's letters are. */
export const DESIGN_TILES: readonly Tile[] = Array.from(
  { length: DESIGN_SIZE.lines * DESIGN_SIZE.letters },
  (_, index) => boardTile(Math.floor(index / DESIGN_SIZE.letters), index % DESIGN_SIZE.letters),
);
export const DESIGN_COLS: readonly number[] = DESIGN_TILES.slice(0, DESIGN_SIZE.letters).map(
  ({ col }) => col,
);

/** A letter for each tile, `w` for a wall and a capital under a crate; then the columns with blowers. */
const CUSTOM_ID = /^custom:([rfbhmgidwRFBHMGIDW]{28}):(3?4?5?6?7?8?9?)$/;
/** Layouts and routes are cached by stage, so the same id should give the same object. */
const REMEMBERED = 32;
const remembered = new Map<string, StageDef>();

export const isCustomStage = (stageId: string): boolean => CUSTOM_ID.test(stageId);

export function customStageId({ board, crates, blowers }: StageDesign): string {
  const letters = board.join('').replaceAll(PAINTS.wall, 'w');
  const tiles = DESIGN_TILES.map((tile, index) =>
    crates.some((crate) => sameTile(crate, tile))
      ? letters.charAt(index).toUpperCase()
      : letters.charAt(index),
  );
  return `custom:${tiles.join('')}:${DESIGN_COLS.filter((col) => blowers.includes(col)).join('')}`;
}

/** For an id that must exist. Ids from a player are checked with `hasStage` first. */
export function stageOf(content: Pick<Content, 'stages'>, stageId: string): StageDef {
  if (!isCustomStage(stageId)) return lookup(content.stages, stageId);
  const stage = remembered.get(stageId) ?? { id: stageId, ...designIn(stageId) };
  if (remembered.size >= REMEMBERED) remembered.clear();
  remembered.set(stageId, stage);
  return stage;
}

export const hasStage = (content: Pick<Content, 'stages'>, stageId: string): boolean =>
  content.stages.has(stageId) || isCustomStage(stageId);

export const stageName = (stageId: string): Text =>
  nameOf('stage', isCustomStage(stageId) ? 'custom' : stageId);

function designIn(stageId: string): StageDesign {
  const [, tiles = '', blowers = ''] = stageId.split(':');
  const letters = tiles.toLowerCase().replaceAll('w', PAINTS.wall);
  const line = (index: number): string =>
    letters.slice(index * DESIGN_SIZE.letters, (index + 1) * DESIGN_SIZE.letters);
  return {
    board: [line(0), line(1), line(2), line(3)],
    crates: DESIGN_TILES.filter((_, index) => /[A-Z]/.test(tiles.charAt(index))),
    blowers: [...blowers].map(Number),
  };
}
