import type { Dir } from '#sim/grid.ts';
import { bodyIdOf, type PieceView } from '#sim/match/index.ts';
import type { FigureBank } from '../bake/figure-bank.ts';
import { GOLD } from '#web/lib/art/paint.ts';
import { arch, easeOut, fadeAfter, mix, wave } from '../easing.ts';
import type { Frame, Standing } from '../frame.ts';
import { ROW_DEPTH, TILE, type Place } from '../projection.ts';
import { bodyCovers, chipSide, drawFigure, drawStand, drawTargetMark, drawWedge } from '../figure-sprite.ts';
import type { Point, Spot } from '../types.ts';

const GLIDE_MS = 140;
const ARRIVAL = { ms: 320, hop: 22 };
const PROMOTION_MS = 800;
const MEDAL = { height: 36, radius: 32, bob: 2, periodMs: 2200 };
const SPARKLE = { x: 34, y: -80, size: 1.3, twinkle: 0.3, periodMs: 1300 };
const DIMMED_ALPHA = 0.55;
const BENCHED_ALPHA = 0.35;
const CHIP = { x: 38, y: 8 };
/** Pips stack above the chip, clear of the face of whoever stands in front. */
const PIP = { lift: 19, crown: 10, pitch: 18 };

/** An operator, summon or item outside a battle. It glides to wherever it is told to stand. */
export class PieceSprite implements Standing {
  piece: PieceView;
  home: Spot;
  /** As drawn; null off the board. */
  dir: Dir | null = null;
  /** Another copy is owned, so that one more would merge. */
  paired = false;
  dimmed = false;
  /** It sits out a battle, and should not draw the eye from it. */
  benched = false;
  /** A challenge is about it. */
  marked = false;
  /** The seat to mark it with, if any. */
  seat: number | null = null;
  depth = 0;
  private place: Place = { x: 0, y: 0, scale: 0 };
  private glide: { from: Place; to: Place; startedAt: number } | null = null;
  private arrivedAt: number;

  constructor(piece: PieceView, home: Spot, arrivedAt: number) {
    this.piece = piece;
    this.home = home;
    this.arrivedAt = arrivedAt;
  }

  private get alpha(): number {
    return this.benched ? BENCHED_ALPHA : this.dimmed ? DIMMED_ALPHA : 1;
  }

  update(piece: PieceView, home: Spot, now: number): void {
    if (piece.golden && !this.piece.golden) this.arrivedAt = now;
    this.piece = piece;
    this.home = home;
  }

  moveTo(to: Place, now: number, atOnce: boolean): void {
    if (!this.glide || atOnce) this.glide = { from: to, to, startedAt: now };
    else if (to.x !== this.glide.to.x || to.y !== this.glide.to.y)
      this.glide = { from: this.place, to, startedAt: now };
    const { from, startedAt } = this.glide;
    const share = easeOut((now - startedAt) / GLIDE_MS);
    this.place = {
      x: mix(from.x, to.x, share),
      y: mix(from.y, to.y, share),
      scale: mix(from.scale, to.scale, share),
    };
    this.depth = this.place.y;
  }

  covers(figures: FigureBank, place: Place, world: Point): boolean {
    const { kind, golden } = this.piece;
    if (kind !== 'item') return bodyCovers(figures.get(bodyIdOf(this.piece), golden).rig, place, world);
    return (
      Math.hypot(world.x - place.x, world.y - place.y + MEDAL.height * place.scale) <=
      MEDAL.radius * place.scale
    );
  }

  drawGround(frame: Frame, selected: boolean): void {
    const { paint, pictures, badges, now } = frame;
    if (selected) paint.at(pictures.chosen, this.place);
    if (this.dir && this.piece.kind === 'chess') drawStand(frame, this.place, this.dir, this.seat);
    else paint.at(pictures.shadow, this.place);
    if (this.dir && this.piece.kind !== 'chess') drawWedge(frame, this.place, this.dir);

    const share = (now - this.arrivedAt) / PROMOTION_MS;
    if (!this.piece.golden || share >= 1) return;
    const { x, y, scale } = this.place;
    const reach = scale * mix(0.6, 2.4, easeOut(share));
    paint.put(badges.shock(GOLD), x, y, reach, (reach * ROW_DEPTH) / TILE, 0, 1 - share);
    paint.at(pictures.skill, this.place, 0, 0, 1.2, fadeAfter(share, 0.5));
  }

  draw(frame: Frame): void {
    const { kind, id, uid, golden, tier } = this.piece;
    const lift = frame.calm ? 0 : ARRIVAL.hop * arch((frame.now - this.arrivedAt) / ARRIVAL.ms);
    const { alpha } = this;
    if (kind === 'item') {
      const bob = MEDAL.bob * wave(frame.ambient, MEDAL.periodMs, uid / 3);
      frame.paint.at(
        frame.badges.item(id, tier, golden),
        this.place,
        0,
        bob - MEDAL.height - lift,
        1.1,
        alpha,
      );
      return;
    }
    const figure = frame.figures.get(bodyIdOf(this.piece), golden);
    drawFigure(frame, figure, this.place, { facing: this.dir === 'LEFT' ? -1 : 1, seed: uid, lift, alpha });
    if (this.home.area === 'board') figure.prepare();
  }

  drawSigns(frame: Frame): void {
    if (this.benched) return;
    const { paint, pictures, badges, ambient, signScale } = frame;
    const { kind, uid, tier, golden, count, items = [] } = this.piece;
    const { place, seat, alpha } = this;
    const x = CHIP.x * chipSide(this.dir);
    if (kind === 'chess') paint.at(badges.chip(tier, golden), place, x, CHIP.y, signScale, alpha);
    if (count) paint.at(badges.stack(count), place, x, CHIP.y, signScale, alpha);
    const pips = items.map((item) => badges.pip(item.id, item.golden));
    if (seat !== null) pips.unshift(badges.emblem(seat));
    pips.forEach((pip, index) => {
      const lift = PIP.lift + (golden ? PIP.crown : 0) + index * PIP.pitch;
      paint.at(pip, place, x, CHIP.y - lift * signScale, signScale, alpha);
    });
    if (this.marked) drawTargetMark(frame, frame.figures.get(bodyIdOf(this.piece), golden).rig, place);
    if (!this.paired) return;
    const twinkle = SPARKLE.twinkle * wave(ambient, SPARKLE.periodMs, uid / 3);
    paint.at(pictures.mote, this.place, SPARKLE.x, SPARKLE.y, signScale * (SPARKLE.size + twinkle));
  }
}
