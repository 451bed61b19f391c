// What the rest of the site knows of the board. It only draws: input and rules live elsewhere.
import type { BondState, FieldMeta, GoalSpec, Snapshot, VisualEvent } from '#sim/battle/index.ts';
import type { TileFeature } from '#sim/effects/index.ts';
import type { Dir, FieldKind, Placement, Side, Tile } from '#sim/grid.ts';
import type { EnemyPreview, PieceView } from '#sim/match/index.ts';
import type { StageDef } from '#sim/stage.ts';

/** A place where a piece can stand. Board tiles are the player's own: rows 9-12, whatever the field. */
export type Spot = ({ area: 'board' } & Tile) | { area: 'hand'; idx: number } | { area: 'temp'; idx: number };

/** CSS pixels from the top left of the viewport. */
export interface Point {
  x: number;
  y: number;
}

/** On top of the camera: magnified = screen * scale + (x, y). */
export interface Zoom extends Point {
  scale: number;
}

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** A player whose board is part of the field. */
export interface Holder {
  playerId: string;
  /** From 0. It picks the colour and emblem of the player's operators on a shared field. */
  seat: number;
  side: Side;
}

export interface Setting {
  /** As the holders' terrain changes leave it. */
  stage: StageDef;
  kind: FieldKind;
  /** The half that `Pieces`, `Guides` and spots refer to. */
  side: Side;
  /** With one on the right, both halves are drawn. */
  holders?: readonly Holder[];
  /** The leader that waits on the horizon; null once it is on the field. */
  omen: string | null;
  /** The field is dark, but for its lights. */
  night?: boolean | undefined;
}

/** `board` is the half of `Setting.side`. On a field of one half, all but `pen` are the same. */
export type Focus = 'board' | 'pen' | 'left' | 'overview' | 'right';

export type Post = Tile & Record<'defId', string>;

export interface Pieces {
  /** Whose they are. When it changes, the new pieces appear without an entrance. */
  ownerId?: string;
  /** `ready` dims the hand and temp; `watching` drops the hints that are for the owner. */
  mode?: 'acting' | 'ready' | 'watching';
  /** The partner's operators in a leader prep, on the partner's own board tiles. */
  mate?: readonly (PieceView & Placement)[];
  /** The shop's level and the bonds. The board celebrates a rise in either. */
  level?: number;
  bonds?: readonly BondState[];
  board: readonly (PieceView & Placement)[];
  hand: readonly (PieceView | null)[];
  temp: readonly (PieceView | null)[];
  /** The medic or turret that an effect sets up beside the board. */
  posts?: readonly Post[];
  /** Idle in the pen; one with `start` stands on the field. */
  enemies: readonly EnemyPreview[];
  /** The challenge that was taken, whose enemy or operator is marked. */
  goal?: GoalSpec;
  /** The ways that walkers will take, in board tiles. */
  routes: readonly (readonly Tile[])[];
}

/** Hints drawn for the gesture under way. Tiles are board tiles. */
export interface Guides {
  legal?: readonly Spot[];
  hover?: Spot;
  range?: readonly Tile[];
  /** The half whose board `range` is on, if it is not `Setting.side`. */
  rangeSide?: Side;
  /** The tiles that an art would act on. */
  artTiles?: readonly Tile[];
  selectedUid?: number;
  /** In a battle. */
  selectedUnitId?: number;
  /** A field tile, on either half. */
  selectedTile?: Tile;
  /** Where the elite of an armed card would stand. */
  mergeTile?: Tile;
  /** A piece shown away from its home: under the pointer, or snapped to a spot and turned. */
  lifted?: { uid: number; at: Point | Spot; dir?: Dir };
}

export type Pick =
  | { what: 'piece'; uid: number }
  | { what: 'mate'; uid: number }
  | { what: 'preview'; enemyKey: string }
  | { what: 'unit'; id: number }
  | { what: 'post'; defId: string }
  | ({ what: 'tile'; features: TileFeature[] } & Tile);

/** An attack that came before the picture began, and its game second. */
export type PastAttack = [gt: number, event: Extract<VisualEvent, ['atk', ...unknown[]]>];

export interface BoardOptions {
  damageNumbers: boolean;
  quality: 'high' | 'medium';
}

export interface Board {
  setSetting(setting: Setting): void;
  /** Fits the board and hand into what the HUD leaves free. `focus: 'pen'` pans to the coming wave. */
  setCamera(insets: Insets, focus: Focus): void;
  setZoom(zoom: Zoom): void;
  /** While a battle is shown, only the hand and temp of these are drawn. */
  setPieces(pieces: Pieces): void;
  setGuides(guides: Guides): void;
  setOptions(options: BoardOptions): void;

  /** Starts showing a battle from any moment, or with null returns to the pieces. */
  setField(meta: FieldMeta | null, attacks?: readonly PastAttack[]): void;
  /** Calls `feed` just before each frame that it draws, and stays awake, until it is given null. */
  setFeed(feed: (() => void) | null): void;
  /** Called once a frame with what happened since the last call. `speed` is game seconds per real second. */
  showFrame(snapshot: Snapshot, events: readonly VisualEvent[], speed: number): void;

  spotAt(point: Point): Spot | null;
  /** A tile of the field, on either half. */
  tileAt(point: Point): Tile | null;
  /**
   * The figure drawn under a point; a moving enemy is hit within 0.6 tile. Failing that, a special tile.
   * `byFeet` takes the fighter that stands nearest, whoever is drawn over it.
   */
  pickAt(point: Point, byFeet?: boolean): Pick | null;
  /** The centre of a spot and the width of a tile there, once the camera has come to rest. */
  locate(spot: Spot, side?: Side): Point & { tileSize: number };
  /** The same for the first of a kind that waits in the pen; null if none does. */
  locateEnemy(enemyKey: string): (Point & { tileSize: number }) | null;
  /** Between the screen and the ground, once the camera has come to rest. A field's x is a column, and its y a row. */
  fieldPointAt(point: Point): Point;
  locateFieldPoint(point: Point): Point;
  /** All of a kind that can be seen in a battle, or else the first in the pen. */
  locateEnemies(enemyKey: string): (Point & { tileSize: number })[];
  destroy(): void;
}
