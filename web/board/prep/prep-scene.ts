import { boardToField, type Dir, type Placement, type Side, type Tile } from '#sim/grid.ts';
import type { PieceView } from '#sim/match/index.ts';
import type { FigureBank } from '../bake/figure-bank.ts';
import type { Frame, Standing } from '../frame.ts';
import { drawHitArea } from '../hit-area.ts';
import { lightBearers } from '../night/prep-light.ts';
import type { Place, BoardProjection } from '../projection.ts';
import {
  bodyCovers,
  depthOf,
  drawBountyMark,
  drawFigure,
  drawShadow,
  drawTargetMark,
} from '../figure-sprite.ts';
import type { Guides, Pick, Pieces, Point, Post, Spot } from '../types.ts';
import { crateOn } from '../world/fixtures.ts';
import { RewardEffects } from './reward-effects.ts';
import { drawLockedHand, drawRoutes, drawTempWarning } from './guides.ts';
import { PieceSprite } from './piece-sprite.ts';
import { postAt, postBody } from './posts.ts';
import { rewardsBetween } from './rewards.ts';
import { waitingOn, type Waiting } from './wave.ts';

type Sprites = ReadonlyMap<number, PieceSprite>;
type Homed = [PieceView, Spot];

const QUAY_FIGURE_SIZE = 0.77;
/** A carried piece hangs this many art units below the pointer. */
const GRIP = 36;
/** `drop` is in world pixels. */
const COUNT = { drop: 4, size: 1.15 };
/** Art units. At its usual height, a flyer in the pen would be among the row behind it. */
const PENNED_FLYER_DROP = 28;

const mateSide = ({ side }: BoardProjection): Side => (side === 'L' ? 'R' : 'L');

const onBoard = (piece: PieceView & Placement): Homed => [
  piece,
  { area: 'board', row: piece.row, col: piece.col },
];

function standingPlace(projection: BoardProjection, spot: Spot, side = projection.side): Place {
  const place = projection.footOf(spot, side);
  return spot.area === 'board' ? place : { ...place, scale: place.scale * QUAY_FIGURE_SIZE };
}

/** Under a figure of the pen, and as large whatever the figure's size. */
function drawCount({ paint, badges, signScale }: Frame, count: number, { x, y }: Place): void {
  const size = Math.sqrt(signScale);
  paint.put(badges.headcount(count), x, y + COUNT.drop * size, COUNT.size * size);
}

function underPointer(projection: BoardProjection, { x, y }: Point): Place {
  const { scale } = projection.project(0, projection.rows / 2);
  return { x, y: y + GRIP * scale, scale };
}

/** Shows a sprite as one that stands on a half's board, or with a null `dir` as one that does not. */
function turn(sprite: PieceSprite, projection: BoardProjection, side: Side, dir: Dir | null): void {
  sprite.dir = dir && boardToField({ row: 0, col: 0, dir }, projection.kind, side).dir;
  sprite.seat =
    dir && sprite.piece.kind === 'chess'
      ? projection.seatOf(projection.holderOf(side)?.playerId ?? null)
      : null;
}

/** With no sprites `before`, the pieces are simply there; otherwise a new one makes an entrance. */
function spritesFor(homes: readonly Homed[], before: Sprites | null, now: number): Sprites {
  return new Map(
    homes.map(([piece, home]) => {
      const sprite = before?.get(piece.uid) ?? new PieceSprite(piece, home, before ? now : -Infinity);
      sprite.update(piece, home, now);
      return [piece.uid, sprite];
    }),
  );
}

/** A player's pieces, their partner's, and the coming wave. During a battle only the quay's pieces remain. */
export class PrepScene {
  inBattle = false;
  private readonly rewardEffects = new RewardEffects();
  private pieces: Pieces | null = null;
  private sprites: Sprites = new Map();
  private mates: Sprites = new Map();
  private wave: { projection: BoardProjection; waiting: Waiting[] } | null = null;
  private carried: PieceSprite | undefined;

  setPieces(pieces: Pieces, now: number): void {
    const { ownerId, mode = 'acting', mate = [] } = pieces;
    const homes = pieces.board.map(onBoard);
    for (const area of ['temp', 'hand'] as const) {
      pieces[area].forEach((piece, idx) => piece && homes.push([piece, { area, idx }]));
    }
    const sameOwner = this.pieces !== null && this.pieces.ownerId === ownerId;
    if (this.pieces && sameOwner && !this.inBattle)
      this.rewardEffects.add(rewardsBetween(this.pieces, pieces), now);
    this.sprites = spritesFor(homes, sameOwner ? this.sprites : null, now);
    this.mates = spritesFor(mate.map(onBoard), sameOwner && this.pieces?.mate ? this.mates : null, now);
    const plain = homes.map(([piece]) => piece).filter(({ golden }) => !golden);
    for (const sprite of this.sprites.values()) {
      const { piece, home } = sprite;
      const hasTwin =
        piece.kind !== 'token' &&
        !piece.golden &&
        plain.some(({ id, uid }) => id === piece.id && uid !== piece.uid);
      sprite.paired = hasTwin && mode === 'acting';
      sprite.dimmed = mode === 'ready' && home.area !== 'board';
      sprite.marked = piece.kind === 'chess' && piece.id === pieces.goal?.operatorId;
    }
    this.pieces = pieces;
    this.wave = null;
  }

  /** The field tiles from which operators would give light. */
  lightBearers(projection: BoardProjection, { lifted }: Guides): Tile[] {
    return this.pieces ? lightBearers(projection, this.pieces, lifted) : [];
  }

  drawRoutes(frame: Frame): void {
    if (!this.pieces || this.inBattle) return;
    for (const { enemyKey, start } of this.pieces.enemies) {
      if (start) drawHitArea(frame, enemyKey, { x: start[1], y: start[0] });
    }
    drawRoutes(frame, this.pieces.routes);
  }

  /** Draws what lies on the ground, and adds what stands on it to `standing`. */
  drawGround(frame: Frame, guides: Guides, toWorld: (point: Point) => Point, standing: Standing[]): void {
    const { projection, figures, now, calm } = frame;
    const mode = this.inBattle && projection.isShared ? 'watching' : this.pieces?.mode;
    if (mode === 'ready') drawLockedHand(frame);
    if (mode !== 'watching' && this.pieces?.temp.some(Boolean)) drawTempWarning(frame);
    this.drawOwn(frame, guides, toWorld, standing);
    for (const sprite of this.shownMates()) {
      const side = mateSide(projection);
      turn(
        sprite,
        projection,
        side,
        this.pieces?.mate?.find(({ uid }) => uid === sprite.piece.uid)?.dir ?? null,
      );
      sprite.moveTo(standingPlace(projection, sprite.home, side), now, calm);
      sprite.drawGround(frame, false);
      standing.push(sprite);
    }
    if (!this.inBattle) for (const tile of projection.crates()) standing.push(crateOn(projection, tile));
    for (const post of this.posts) standing.push(postBody(frame, post));
    this.waiting(projection).forEach(({ enemyKey, count, place, facing }, seed) => {
      const figure = figures.get(enemyKey, false);
      drawShadow(frame, figure.rig, place);
      const lift = count !== null && figure.rig.flies ? -PENNED_FLYER_DROP : 0;
      const draw = (): void => drawFigure(frame, figure, place, { facing, seed, lift });
      standing.push({ depth: depthOf(figure.rig, place), draw });
      figure.prepare();
    });
  }

  drawSigns(frame: Frame): void {
    for (const { enemyKey, bounty, count, place } of this.waiting(frame.projection)) {
      if (count !== null) drawCount(frame, count, place);
      const { rig } = frame.figures.get(enemyKey, false);
      if (bounty) drawBountyMark(frame, rig, place);
      if (enemyKey === this.pieces?.goal?.enemyKey) drawTargetMark(frame, rig, place, bounty);
    }
    for (const sprite of [...this.shownMates(), ...this.shown(frame.projection)])
      if (sprite !== this.carried) sprite.drawSigns(frame);
    this.carried?.draw(frame);
    this.carried?.drawSigns(frame);
    this.rewardEffects.draw(frame, (uid) => {
      const home = this.sprites.get(uid)?.home;
      return home && standingPlace(frame.projection, home);
    });
  }

  pickAt(projection: BoardProjection, figures: FigureBank, world: Point): Pick | null {
    const hits: [depth: number, pick: Pick][] = [];
    const halves = [
      ['piece', this.shown(projection), projection.side],
      ['mate', this.shownMates(), mateSide(projection)],
    ] as const;
    for (const [what, sprites, side] of halves) {
      for (const sprite of sprites) {
        const place = standingPlace(projection, sprite.home, side);
        if (sprite.covers(figures, place, world)) hits.push([place.y, { what, uid: sprite.piece.uid }]);
      }
    }
    for (const { enemyKey, place } of this.waiting(projection)) {
      const { rig } = figures.get(enemyKey, false);
      if (bodyCovers(rig, place, world)) hits.push([depthOf(rig, place), { what: 'preview', enemyKey }]);
    }
    const post = postAt(projection, this.posts, world);
    if (post) hits.push([0, { what: 'post', defId: post.defId }]);
    return hits.sort(([a], [b]) => b - a)[0]?.[1] ?? null;
  }

  placeOfEnemy(projection: BoardProjection, enemyKey: string): Place | undefined {
    return this.waiting(projection).find((each) => each.enemyKey === enemyKey)?.place;
  }

  private get posts(): readonly Post[] {
    return this.inBattle ? [] : (this.pieces?.posts ?? []);
  }

  private drawOwn(
    frame: Frame,
    { lifted, selectedUid }: Guides,
    toWorld: (point: Point) => Point,
    standing: Standing[],
  ): void {
    const { projection, now, calm } = frame;
    this.carried = undefined;
    for (const sprite of this.shown(projection)) {
      const { uid, kind } = sprite.piece;
      const away = lifted?.uid === uid ? lifted : undefined;
      const at = away?.at ?? sprite.home;
      const placed = this.pieces?.board.find((piece) => piece.uid === uid);
      const dir = away?.dir ?? (kind !== 'item' ? (placed?.dir ?? 'RIGHT') : null);
      turn(sprite, projection, projection.side, 'area' in at && at.area === 'board' ? dir : null);
      const place = 'area' in at ? standingPlace(projection, at) : underPointer(projection, toWorld(at));
      sprite.moveTo(place, now, calm || !('area' in at));
      sprite.benched = this.inBattle && uid !== selectedUid;
      sprite.drawGround(frame, uid === selectedUid);
      if (away) this.carried = sprite;
      else standing.push(sprite);
    }
  }

  private shown(projection: BoardProjection): PieceSprite[] {
    // On a shared field the quay may be another's, and a hand would hide its portal.
    if (this.inBattle && projection.isShared) return [];
    return [...this.sprites.values()].filter(({ home }) => !this.inBattle || home.area !== 'board');
  }

  private shownMates(): PieceSprite[] {
    return this.inBattle ? [] : [...this.mates.values()];
  }

  private waiting(projection: BoardProjection): Waiting[] {
    if (this.inBattle || !this.pieces) return [];
    if (this.wave?.projection !== projection)
      this.wave = { projection, waiting: waitingOn(projection, this.pieces.enemies) };
    return this.wave.waiting;
  }
}
