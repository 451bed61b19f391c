// What a map shows of a field. Places are in tiles from the map's top left corner.
import {
  fieldsOf,
  inMask,
  isInDark,
  sum,
  type BattleSpec,
  type Field,
  type Point,
  type Unit,
} from '#sim/battle/index.ts';
import type { Content } from '#sim/content.ts';
import { stageOf } from '#sim/custom-stage.ts';
import { tilesOf, type Rect, type Side } from '#sim/grid.ts';
import type { TileKind } from '#sim/stage.ts';
import { fieldStage } from '#sim/terrain.ts';
import { BOARD_COLS, BoardProjection } from '#web/board/projection.ts';

export interface Terrain {
  /** In field tiles. */
  rect: Rect;
  cols: number;
  rows: number;
  tiles: (Point & { kind: TileKind })[];
}

/** In the order in which they are drawn. */
const BLIP_KINDS = ['crate', 'eyes', 'walker', 'summon', 'operator', 'flyer', 'champion', 'leader'] as const;
export type BlipKind = (typeof BLIP_KINDS)[number];

export interface Blip extends Point {
  kind: BlipKind;
  /** Of an ally's owner. */
  seat?: number;
}

export interface MapState {
  blips: Blip[];
  /** The tiles that no light reaches, at night. */
  dark: Point[];
  leaks: number;
  /** The share of the wave that has been killed or has got through. */
  progress: number;
}

/** The tiles that the board would draw, or one half of them. */
export function terrainOf(content: Content, spec: BattleSpec, fieldId: string, half: Side | null): Terrain {
  const players = fieldsOf(spec).find((field) => field.fieldId === fieldId)?.players ?? [];
  const stage = fieldStage(stageOf(content, spec.stageId), players);
  const projection = new BoardProjection(stage, spec.kind, 'L', players);
  const cols = half ? BOARD_COLS : projection.cols;
  const c0 = projection.rect.c0 + projection.leftOf(half ?? 'L');
  const rect = { ...projection.rect, c0, c1: c0 + cols - 1 };
  const tiles = tilesOf(rect).map((tile) => ({
    x: tile.col - c0,
    y: rect.r1 - tile.row,
    kind: projection.kindAt(tile),
  }));
  return { rect, cols, rows: projection.rows, tiles };
}

export const toMap = ({ c0, r1 }: Rect, { x, y }: Point): Point => ({ x: x - c0 + 0.5, y: r1 - y + 0.5 });
export const toField = ({ c0, r1 }: Rect, { x, y }: Point): Point => ({ x: x + c0 - 0.5, y: r1 - y + 0.5 });

function kindOf(unit: Unit, leaders: readonly { champion?: string }[]): BlipKind {
  if (unit.isAlly) return unit.role.kind === 'device' ? 'crate' : unit.role.kind;
  if (isInDark(unit)) return 'eyes';
  if (unit.lineage.tag === 'boss') return 'leader';
  if (leaders.some(({ champion }) => champion === (unit.pastForms[0] ?? unit.record).id)) return 'champion';
  return unit.inAir ? 'flyer' : 'walker';
}

export function mapStateOf(field: Field, { rect, cols, rows, tiles }: Terrain): MapState {
  const { light, content } = field;
  const leaders = [...content.leaders.values()];
  const blips: Blip[] = [];
  for (const unit of [...field.allies, ...field.enemies]) {
    if (!unit.alive || (!unit.isAlly && unit.hidden)) continue;
    const { x, y } = toMap(rect, unit);
    if (x < 0 || x > cols) continue;
    const seat = unit.isAlly ? unit.player?.spec.seat : undefined;
    // A leader's field has ground before and behind the rows that are drawn.
    blips.push({ kind: kindOf(unit, leaders), x, y: Math.min(rows, Math.max(0, y)), seat });
  }
  const total = sum(field.players, ({ tally }) => tally.total);
  return {
    blips: blips.sort((a, b) => BLIP_KINDS.indexOf(a.kind) - BLIP_KINDS.indexOf(b.kind)),
    dark: light ? tiles.filter(({ x, y }) => !inMask(light.lit, { row: rect.r1 - y, col: rect.c0 + x })) : [],
    leaks: sum(field.players, ({ tally }) => tally.leaks),
    progress: total > 0 ? Math.min(1, field.resolved / total) : 0,
  };
}
