import { boardToField, type Dir } from '#sim/grid.ts';
import type { PieceView } from '#sim/match/view-types.ts';
import type { FigureBank } from '../bake/figure-bank.ts';
import type { Frame, Standing } from '../frame.ts';
import type { Place, Plot } from '../plot.ts';
import { bodyCovers, drawFigure, drawShadow } from '../puppet.ts';
import type { Guides, Pick, Pieces, Point, Spot } from '../types.ts';
import { crateOn } from '../world/fixtures.ts';
import { REEF_Z } from '../world/shore.ts';
import { drawRoutes, drawTempWarning } from './guides.ts';
import { layOutPen, type PenPlace } from './pen.ts';
import { PieceSprite } from './piece-sprite.ts';

const QUAY_FIGURE_SIZE = 0.77;
/** A carried piece hangs this many art units below the pointer. */
const GRIP = 36;

function standingPlace(plot: Plot, spot: Spot): Place {
  const place = plot.footOf(spot);
  return spot.area === 'board' ? place : { ...place, scale: place.scale * QUAY_FIGURE_SIZE };
}

/** The player's pieces and the coming wave. During a battle only the quay's pieces remain. */
export class PrepScene {
  inBattle = false;
  private pieces: Pieces | null = null;
  private sprites = new Map<number, PieceSprite>();
  private pen: PenPlace[] = [];
  private carried: PieceSprite | undefined;

  setPieces(pieces: Pieces, now: number): void {
    const homes: [PieceView, Spot][] = pieces.board.map((piece) => [
      piece,
      { area: 'board', row: piece.row, col: piece.col },
    ]);
    for (const area of ['temp', 'hand'] as const) {
      pieces[area].forEach((piece, idx) => piece && homes.push([piece, { area, idx }]));
    }
    const plain = homes.map(([piece]) => piece).filter(({ golden }) => !golden);
    const before = this.sprites;
    this.sprites = new Map();
    for (const [piece, home] of homes) {
      const sprite = before.get(piece.uid) ?? new PieceSprite(piece, home, this.pieces ? now : -Infinity);
      sprite.update(piece, home, now);
      sprite.paired = !piece.golden && plain.some(({ id, uid }) => id === piece.id && uid !== piece.uid);
      this.sprites.set(piece.uid, sprite);
    }
    this.pieces = pieces;
    this.pen = layOutPen(pieces.enemies);
  }

  drawRoutes(frame: Frame): void {
    if (this.pieces && !this.inBattle) drawRoutes(frame, this.pieces.routes);
  }

  /** Draws what lies on the ground, and adds what stands on it to `standing`. */
  drawGround(
    frame: Frame,
    { lifted, selectedUid }: Guides,
    toWorld: (point: Point) => Point,
    standing: Standing[],
  ): void {
    const { plot, figures, now, calm } = frame;
    if (this.pieces?.temp.some(Boolean)) drawTempWarning(frame);
    this.carried = undefined;
    for (const sprite of this.shown()) {
      const { uid, kind } = sprite.piece;
      const away = lifted?.uid === uid ? lifted : undefined;
      const at = away?.at ?? sprite.home;
      const facing = away?.dir ?? this.pieces?.board.find((piece) => piece.uid === uid)?.dir ?? 'RIGHT';
      sprite.dir =
        'area' in at && at.area === 'board' && kind === 'chess' ? this.drawnDir(plot, facing) : null;
      sprite.moveTo(
        'area' in at ? standingPlace(plot, at) : this.underPointer(plot, toWorld(at)),
        now,
        calm || !('area' in at),
      );
      sprite.drawGround(frame, uid === selectedUid);
      if (away) this.carried = sprite;
      else standing.push(sprite);
    }
    if (this.inBattle) return;
    for (const tile of plot.crates()) standing.push(crateOn(plot, tile));
    this.waiting(plot).forEach(({ enemyKey, place }, seed) => {
      const figure = figures.get(enemyKey, false);
      drawShadow(frame, figure.rig, place);
      standing.push({ depth: place.y, draw: () => drawFigure(frame, figure, place, { facing: -1, seed }) });
      figure.prepare();
    });
  }

  drawSigns(frame: Frame): void {
    for (const sprite of this.shown()) if (sprite !== this.carried) sprite.drawSigns(frame);
    this.carried?.draw(frame);
    this.carried?.drawSigns(frame);
  }

  pickAt(plot: Plot, figures: FigureBank, world: Point): Pick | null {
    const hits: [depth: number, pick: Pick][] = [];
    for (const sprite of this.shown()) {
      const place = standingPlace(plot, sprite.home);
      if (sprite.covers(figures, place, world))
        hits.push([place.y, { what: 'piece', uid: sprite.piece.uid }]);
    }
    for (const { enemyKey, place } of this.inBattle ? [] : this.waiting(plot)) {
      if (bodyCovers(figures.get(enemyKey, false).rig, place, world))
        hits.push([place.y, { what: 'preview', enemyKey }]);
    }
    return hits.sort(([a], [b]) => b - a)[0]?.[1] ?? null;
  }

  private shown(): PieceSprite[] {
    return [...this.sprites.values()].filter(({ home }) => !this.inBattle || home.area !== 'board');
  }

  private waiting(plot: Plot): { enemyKey: string; place: Place }[] {
    const penned = this.pen.map(({ enemyKey, x, y, size }) => {
      const place = plot.project(plot.cols + x, y, REEF_Z);
      return { enemyKey, place: { ...place, scale: place.scale * size } };
    });
    const fielded = (this.pieces?.enemies ?? []).flatMap(({ enemyKey, start }) =>
      start ? { enemyKey, place: plot.foot(...start) } : [],
    );
    return [...penned, ...fielded];
  }

  private drawnDir(plot: Plot, dir: Dir): Dir {
    return boardToField({ row: 0, col: 0, dir }, plot.kind, plot.side).dir;
  }

  private underPointer(plot: Plot, { x, y }: Point): Place {
    const { scale } = plot.project(0, plot.rows / 2);
    return { x, y: y + GRIP * scale, scale };
  }
}
