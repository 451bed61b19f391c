// What surrounds the tiles: the keepers' crag on the left, the reefs or a second crag on the right, and the quay in front.
import { gull, LAMP_FLARE, LAMP_Y, terrain } from '#web/lib/art/coast.ts';
import { place, repeat } from '#web/lib/art/svg.ts';
import { BOARD_COLS, HAND_PADS, QUAY_Z, TEMP_PADS, type Place, type BoardProjection } from '../projection.ts';
import type { Reefs } from '../prep/wave-layout.ts';
import { fortMarkup } from './fort.ts';
import { Strokes, type Corner } from './strokes.ts';

export const HORIZON_Y = 196;
export const REEF_Z = -0.2;
export const LAMP_POSTS: readonly Corner[] = [
  [-0.22, 3.75, 0],
  [0.06, 5.3, QUAY_Z],
];

const LIGHTHOUSE: Corner = [-0.95, 3.36, 0.24];
const LIGHTHOUSE_SIZE = 0.87;
const SEA_Z = -0.7;
/** The reefs that lie before a twinned field, with x counted from its centre. */
export const FRONT_REEFS: Reefs = {
  upper: { x: -1.35, y: 7.1 },
  lower: { x: 1.35, y: 7.25 },
  width: 2.05,
  depth: 1.3,
};
/** The reefs behind the gates of any other, with x counted from its right edge. */
export const SIDE_REEFS: Reefs = {
  upper: { x: 1, y: 0.85 },
  lower: { x: 0.98, y: 3.1 },
  width: 1.3,
  depth: 2.2,
};
/** Such a reef is two rocks, this many rows from its middle. */
const SIDE_ROCKS = [-0.42, 0.55];
export const LANDING_DEPTH = 0.84;
const DECK = { depth: 0.68, front: 5.35, posts: 6 };

/** An end of the field with a lighthouse. */
export interface Keep {
  /** -1 at the right end. */
  mirror: 1 | -1;
  /** Turns a board x at the left end into the same at this end. */
  across(x: number): number;
}

export function keeps({ twinned, cols }: BoardProjection): Keep[] {
  const left: Keep = { mirror: 1, across: (x) => x };
  return twinned ? [left, { mirror: -1, across: (x) => cols - x }] : [left];
}

const atEachKeep = (projection: BoardProjection, markup: string): string =>
  markup + (projection.twinned ? place(2 * projection.centreX, 0, markup, 'scale(-1 1)') : '');

export function lampOf(projection: BoardProjection, { across }: Keep): Place {
  const { x, y, scale } = projection.project(across(LIGHTHOUSE[0]), LIGHTHOUSE[1], LIGHTHOUSE[2]);
  return { x, y: y + LAMP_Y * scale * LIGHTHOUSE_SIZE, scale: scale * LIGHTHOUSE_SIZE };
}

/** The stone ledge of each portal, which juts out over the quay. */
function landings(projection: BoardProjection, draw: Strokes): string {
  return projection
    .portals()
    .map((tile) => {
      const patch = { ...projection.tilePatch(tile), depth: LANDING_DEPTH };
      return (
        draw.face('staging', patch.x, patch.y + LANDING_DEPTH, 0) + draw.flat(terrain('tile-portal'), patch)
      );
    })
    .join('');
}

function quay(projection: BoardProjection, draw: Strokes): string {
  const { cols, rows } = projection;
  const { x: left, y: edge } = projection.project(0, DECK.front, QUAY_Z);
  const width = projection.project(cols, DECK.front).x - left;
  const posts = Math.round((DECK.posts * cols) / BOARD_COLS);
  const planks = (x: number, y: number): string =>
    draw.flat(terrain('tile-deck'), { x, y, z: QUAY_Z, width: 1, depth: DECK.depth });
  return [
    draw.prop('rock-a', -0.3, 4.9, SEA_Z, 0.9) + draw.prop('rock-a', cols + 0.3, 4.8, -0.6, 0.7),
    `<rect x="${left + 8}" y="${edge}" width="${width}" height="52" fill="#070c22" opacity=".5"/>`,
    repeat(cols, (x) => planks(x, rows) + planks(x, DECK.front - DECK.depth)),
    draw.polygon(
      'fill="#141030" opacity=".45"',
      [0, rows, QUAY_Z],
      [cols, rows, QUAY_Z],
      [cols, rows + 0.14, QUAY_Z],
      [0, rows + 0.14, QUAY_Z],
    ),
    `<rect x="${left}" y="${edge}" width="${width}" height="15" fill="#4a3238" stroke="#1c1834" stroke-width="2.5"/>`,
    repeat(posts, (index) =>
      draw.prop('post', 0.03 + (index * (cols - 0.06)) / (posts - 1), 5.42, QUAY_Z - 0.16, 0.8),
    ),
    repeat(TEMP_PADS, (idx) => draw.flat(terrain('pad-temp'), projection.patchOf({ area: 'temp', idx }))),
    repeat(HAND_PADS, (idx) => draw.flat(terrain('pad-hand'), projection.patchOf({ area: 'hand', idx }))),
  ].join('');
}

/** The reefs where the coming wave waits: what lies behind the fort, and what lies in front of it. */
function reefs(projection: BoardProjection, draw: Strokes): [behind: string, inFront: string] {
  if (projection.twinned) {
    const middle = projection.cols / 2;
    const inFront = [FRONT_REEFS.upper, FRONT_REEFS.lower].map(({ x, y }) =>
      draw.prop('reef', middle + x, y + 0.2, REEF_Z, 0.86),
    );
    return [
      '',
      inFront.join('') +
        draw.prop('tentacle', middle + 3.1, 7.6, REEF_Z, 0.7) +
        draw.prop('coral', middle - 2.4, 7.4, REEF_Z, 0.6),
    ];
  }
  const right = projection.cols;
  return [
    [
      draw.prop('rock-a', right + 0.3, 0.3, -0.3, 0.8),
      draw.prop('rock-b', right + 2.55, 0.7, -0.3, 0.66),
      draw.prop('wreck', right + 2.25, 1.15, REEF_Z, 0.72),
      ...[SIDE_REEFS.upper, SIDE_REEFS.lower].flatMap(({ x, y }) =>
        SIDE_ROCKS.map((dy) => draw.prop('reef', right + x, y + dy, REEF_Z, 0.62)),
      ),
      draw.prop('rock-c', right + 2.3, 3.5, -0.3, 0.8),
    ].join(''),
    [
      draw.prop('tentacle', right + 3.05, 0.2, REEF_Z, 0.7),
      draw.prop('coral', right + 1.85, 1.6, REEF_Z, 0.6),
      draw.prop('coral', right + 1.95, 3.8, REEF_Z, 0.6),
    ].join(''),
  ];
}

/** All that takes the dusk light. */
export function landMarkup(projection: BoardProjection): string {
  const draw = new Strokes(projection);
  const [reefsBehind, reefsInFront] = reefs(projection, draw);
  const crags = [
    draw.prop('crag', -0.6, 1.75, -0.75, 0.85),
    draw.prop('crag', -0.9, 3.85, -0.75, 1.06),
    draw.prop('bush', -0.45, 1.1, 0.03, 0.6),
  ];
  return [
    atEachKeep(projection, crags.join('')),
    reefsBehind,
    fortMarkup(projection),
    quay(projection, draw),
    landings(projection, draw),
    reefsInFront,
    atEachKeep(
      projection,
      draw.prop('rock-b', -1.75, 6.2, SEA_Z, 0.9) + draw.prop('rock-c', -1.2, 6.5, SEA_Z),
    ),
    draw.prop('boat', 1.15, 6.75, SEA_Z),
    draw.prop('rock-c', 2.75, 7.3, SEA_Z, 0.8),
    draw.prop('buoy', 2.62, 6.35, SEA_Z, 0.6),
  ].join('');
}

/** All that gives light, and so takes none. */
export function lightsMarkup(projection: BoardProjection): string {
  const draw = new Strokes(projection);
  const lamps = [
    draw.upright(terrain('prop-lighthouse') + place(0, LAMP_Y, LAMP_FLARE), ...LIGHTHOUSE, LIGHTHOUSE_SIZE),
    ...LAMP_POSTS.map((corner) => draw.prop('lamp', ...corner, 0.66)),
  ];
  return (
    atEachKeep(projection, lamps.join('')) + gull(330, 74, 0.8) + gull(372, 54, 0.6) + gull(62, 130, 0.6)
  );
}
