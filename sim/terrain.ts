// Changes that a player makes to their own half of the stage.
import type { PlayerSpec } from './battle/spec.ts';
import { sameTile, type Side, type Tile } from './grid.ts';
import { lampsOf } from './lamps.ts';
import { boardTile, TILE_RULES, tileKindAt, type StageDef } from './stage.ts';

export const TERRAIN_CHANGES = [
  'clearCrates',
  'clearLeftCrates',
  'raiseCrates',
  'flattenRightPlatforms',
  'drain',
  'stopBlowers',
] as const;
export type TerrainChange = (typeof TERRAIN_CHANGES)[number];

type Changes = readonly TerrainChange[];

const MIDDLE_COL = 6;

const CHANGES: Record<TerrainChange, (stage: StageDef, original: StageDef) => StageDef> = {
  clearCrates: (stage) => ({ ...stage, crates: [] }),
  clearLeftCrates: (stage) => ({ ...stage, crates: stage.crates.filter(({ col }) => col > MIDDLE_COL) }),
  // Platforms rise even where the crates were cleared. One on the floor stays, as nothing is built there.
  raiseCrates(stage, original) {
    const raised = original.crates.filter(
      (crate) => TILE_RULES[tileKindAt(stage, crate)].footing === 'ground',
    );
    return {
      ...repainted(stage, (letter, tile) => (raised.some((crate) => sameTile(crate, tile)) ? 'h' : letter)),
      crates: stage.crates.filter((crate) => !raised.includes(crate)),
    };
  },
  flattenRightPlatforms: (stage) =>
    repainted(stage, (letter, { col }) => (letter === 'h' && col >= MIDDLE_COL ? 'r' : letter)),
  drain: (stage) => repainted(stage, (letter) => (letter === 'm' || letter === 'd' ? 'r' : letter)),
  stopBlowers: (stage) => ({ ...stage, blowers: [] }),
};

const variants = new WeakMap<StageDef, Map<string, StageDef>>();

/** The same changes give the same object, so what is cached by stage stays cached. */
export function alteredStage(stage: StageDef, left: Changes = [], right: Changes = left): StageDef {
  if (left.length + right.length === 0) return stage;
  const known = variants.get(stage) ?? new Map<string, StageDef>();
  const key = `${left.join()}|${right.join()}`;
  const apply = (changes: Changes): StageDef =>
    changes.reduce((from, change) => CHANGES[change](from, stage), stage);
  // The lamps were chosen for the ground as it was, and stay where they are.
  const variant = known.get(key) ?? { ...apply(left), lamps: lampsOf(stage), right: apply(right) };
  variants.set(stage, known.set(key, variant));
  return variant;
}

/** The stage as the players of one field have changed it. */
export function fieldStage(
  stage: StageDef,
  players: readonly Pick<PlayerSpec, 'side' | 'terrain'>[],
): StageDef {
  const changesOn = (side: Side): Changes => players.find((player) => player.side === side)?.terrain ?? [];
  return alteredStage(stage, changesOn('L'), changesOn('R'));
}

function repainted(stage: StageDef, paint: (letter: string, tile: Tile) => string): StageDef {
  const line = (index: 0 | 1 | 2 | 3): string =>
    [...stage.board[index]].map((letter, col) => paint(letter, boardTile(index, col))).join('');
  return { ...stage, board: [line(0), line(1), line(2), line(3)] };
}
