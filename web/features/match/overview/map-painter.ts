import type { Point } from '#sim/battle/index.ts';
import { TILE_FILLS } from '#web/lib/art/tile-fills.ts';
import type { Blip, BlipKind, MapState, Terrain } from './map-model.ts';

const INK = '#141428';
const SEA = '#161c3a';
const DARK = '#05071ab8';
const LEAK = '#ff2a48';
const ENEMY = '#ff4438';
const PROGRESS = '#fbf0d8';
/** The ground is dimmed, so that the blips stand out. */
const GROUND_ALPHA = 0.55;

type Corners = readonly (readonly [x: number, y: number])[];
const polygon = (count: number, turn = 0): Corners =>
  Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + turn)) / count;
    return [Math.sin(angle), -Math.cos(angle)];
  });
const SQUARE = polygon(4, 0.5);
const STAR: Corners = polygon(10).map(([x, y], index) => (index % 2 ? [x / 2, y / 2] : [x, y]));

/** Each kind has a shape as well as a colour. A radius is in tiles, and an ally has its seat's colour. */
const LOOKS: Record<BlipKind, { corners: Corners; radius: number; fill: string }> = {
  crate: { corners: SQUARE, radius: 0.4, fill: '#8a5630' },
  summon: { corners: SQUARE, radius: 0.34, fill: PROGRESS },
  operator: { corners: SQUARE, radius: 0.52, fill: PROGRESS },
  eyes: { corners: [], radius: 0.3, fill: '#ffb0a0' },
  walker: { corners: polygon(8), radius: 0.3, fill: ENEMY },
  flyer: { corners: polygon(3), radius: 0.44, fill: '#e6c8ff' },
  champion: { corners: polygon(4), radius: 0.52, fill: ENEMY },
  leader: { corners: STAR, radius: 1, fill: ENEMY },
};

/** Draws one map at one size. The terrain and each kind of blip are drawn once, and then only copied. */
export class MapPainter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #terrain: Terrain;
  readonly #ground = document.createElement('canvas');
  /** A tile's size in pixels. */
  readonly #tile: Point;
  readonly #line = Math.max(1, devicePixelRatio * 0.75);
  readonly #seatColours: string[];
  readonly #stamps = new Map<string, HTMLCanvasElement>();

  constructor(pen: CanvasRenderingContext2D, terrain: Terrain) {
    const { width, height } = pen.canvas;
    const style = getComputedStyle(pen.canvas);
    this.#pen = pen;
    this.#terrain = terrain;
    this.#tile = { x: width / terrain.cols, y: height / terrain.rows };
    this.#seatColours = [1, 2, 3, 4].map((seat) => style.getPropertyValue(`--seat-${seat}`));
    const ground = Object.assign(this.#ground, { width, height }).getContext('2d');
    if (!ground) return;
    ground.fillStyle = SEA;
    ground.fillRect(0, 0, width, height);
    ground.globalAlpha = GROUND_ALPHA;
    for (const tile of terrain.tiles) this.#fillTile(ground, tile, TILE_FILLS[tile.kind] ?? SEA);
  }

  /** With `alarm`, an enemy has just got through. */
  paint({ blips, dark, leaks, progress }: MapState, alarm: boolean): void {
    const pen = this.#pen;
    const { width, height } = pen.canvas;
    pen.drawImage(this.#ground, 0, 0);
    for (const tile of dark) this.#fillTile(pen, tile, DARK);
    for (const tile of this.#terrain.tiles) {
      if (tile.kind === 'goal' && leaks > 0) this.#fillTile(pen, tile, LEAK);
    }
    for (const blip of blips) {
      const stamp = this.#stampOf(blip);
      const [x, y] = [blip.x * this.#tile.x, blip.y * this.#tile.y];
      pen.drawImage(stamp, Math.round(x) - stamp.width / 2, Math.round(y) - stamp.height / 2);
    }
    pen.fillStyle = PROGRESS;
    pen.fillRect(0, height - 2 * this.#line, width * progress, 2 * this.#line);
    if (!alarm) return;
    pen.lineWidth = 6 * this.#line;
    pen.strokeStyle = LEAK;
    pen.strokeRect(0, 0, width, height);
  }

  #fillTile(pen: CanvasRenderingContext2D, { x, y }: Point, fill: string): void {
    const tile = this.#tile;
    pen.fillStyle = fill;
    pen.fillRect(x * tile.x, y * tile.y, tile.x - this.#line / 2, tile.y - this.#line / 2);
  }

  #stampOf({ kind, seat = -1 }: Blip): HTMLCanvasElement {
    const key = `${kind} ${seat}`;
    const stamp = this.#stamps.get(key) ?? this.#drawStamp(kind, this.#seatColours[seat]);
    this.#stamps.set(key, stamp);
    return stamp;
  }

  #drawStamp(kind: BlipKind, seatColour?: string): HTMLCanvasElement {
    const { corners, radius, fill } = LOOKS[kind];
    const size = radius * Math.sqrt(this.#tile.x * this.#tile.y);
    const half = Math.ceil(size + this.#line);
    const stamp = Object.assign(document.createElement('canvas'), { width: 2 * half, height: 2 * half });
    const pen = stamp.getContext('2d');
    if (!pen) return stamp;
    pen.translate(half, half);
    pen.fillStyle = seatColour ?? fill;
    if (kind === 'eyes') {
      const eye = Math.ceil(size / 2);
      const gap = Math.ceil(eye / 2);
      for (const x of [-gap - eye, gap]) pen.fillRect(x, -gap, eye, eye);
      return stamp;
    }
    for (const [x, y] of corners) pen.lineTo(x * size, y * size);
    pen.closePath();
    pen.fill();
    pen.lineWidth = this.#line;
    pen.strokeStyle = INK;
    pen.stroke();
    return stamp;
  }
}
