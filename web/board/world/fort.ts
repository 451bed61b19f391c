// The tiles of any stage as one SVG drawing.
import { sameTile, type Tile } from '#sim/grid.ts';
import { MEDIC_TILE, TILE_RULES, TURRET_TILE, type TileKind } from '#sim/stage.ts';
import { terrain } from '#web/lib/art/coast.ts';
import { feature } from '#web/lib/art/features.ts';
import { repeat } from '#web/lib/art/svg.ts';
import { GARDEN_Z, type Patch, type BoardProjection } from '../projection.ts';
import { Strokes, type Corner } from './strokes.ts';

/** Unusable tiles are a walled garden where they join the keepers' shore, and water elsewhere. */
export type Surface = Exclude<TileKind, 'wall' | 'void'> | 'garden' | 'water';

const WATER_Z = -0.16;
const RAIL = { height: 0.17, sag: 0.1, inset: 0.05 };
const PAVINGS = 'abdacbd';
const CHECKER = '<rect width="100" height="100" fill="#3a2a5a" opacity=".09"/>';
const GROUND_TILES: Partial<Record<Surface, string>> = {
  floor: 'floor',
  goal: 'goal',
  gate: 'gate',
  portalIn: 'gate',
  portalOut: 'gate',
};
const HAZARDS: readonly Surface[] = ['mire', 'vent', 'ore', 'deep'];
const EDGE = 'stroke="#251c38" stroke-width="2" stroke-linejoin="round"';
/** A garden's tiles take these in turn, and the first only once: a prop, its place in the tile, and its size. */
const GARDEN_PROPS: readonly (readonly [id: string, x: number, y: number, size: number][])[] = [
  [
    ['banner', 0.16, 0.2, 0.62],
    ['cottage', 0.58, 0.78, 0.8],
  ],
  [
    ['bush', 0.36, 0.62, 0.9],
    ['bush', 0.74, 0.86, 0.6],
  ],
  [
    ['barrel', 0.36, 0.5, 0.85],
    ['barrel', 0.66, 0.58, 0.85],
    ['barrel', 0.46, 0.8, 0.85],
  ],
];
/** They leave room for a medic or a turret. */
const POST_PROPS: (typeof GARDEN_PROPS)[number] = [
  ['bush', 0.16, 0.36, 0.5],
  ['bush', 0.84, 0.3, 0.42],
];

const neighbours = ({ row, col }: Tile): Tile[] => [
  { row: row + 1, col },
  { row: row - 1, col },
  { row, col: col - 1 },
  { row, col: col + 1 },
];

export function surfacesOf(projection: BoardProjection): (tile: Tile) => Surface | null {
  const keyOf = ({ row, col }: Tile): string => `${row} ${col}`;
  const garden = new Set<string>();
  const spread = (tile: Tile): void => {
    if (projection.kindAt(tile) !== 'wall' || garden.has(keyOf(tile))) return;
    garden.add(keyOf(tile));
    neighbours(tile).forEach(spread);
  };
  projection
    .tiles()
    .filter((tile) => projection.kindAt(tile) === 'goal')
    .flatMap(neighbours)
    .forEach(spread);
  return (tile) => {
    const kind = projection.kindAt(tile);
    if (kind === 'void') return null;
    return kind !== 'wall' ? kind : garden.has(keyOf(tile)) ? 'garden' : 'water';
  };
}

export function fortMarkup(projection: BoardProjection): string {
  const draw = new Strokes(projection);
  const surfaceAt = surfacesOf(projection);
  const tiles = projection.tiles();
  const offCentre = ({ col }: Tile): number => col - (projection.rect.c0 + projection.rect.c1) / 2;
  // A raised tile hides the flank and shadow of its neighbour nearer the edge of the screen.
  const inward = tiles.toSorted((a, b) => b.row - a.row || Math.abs(offCentre(b)) - Math.abs(offCentre(a)));

  function water(tile: Tile): string {
    if (surfaceAt(tile) !== 'water') return '';
    const patch = projection.tilePatch(tile);
    // In the front row the sea wall holds it back.
    const depth = tile.row === projection.rect.r0 ? 0.85 : 1.02;
    return draw.flat(terrain('tile-water'), { ...patch, y: patch.y - 0.1, z: WATER_Z, depth });
  }

  function ground(tile: Tile): string {
    const surface = surfaceAt(tile);
    if (!surface || surface === 'water') return '';
    const { row, col } = tile;
    const { x, y } = projection.tilePatch(tile);
    const id = GROUND_TILES[surface] ?? `ground-${PAVINGS[(x * 3 + y * 5) % PAVINGS.length]}`;
    const bank = surfaceAt({ row: row - 1, col }) === 'water' ? draw.face('bank', x, y + 1, 0) : '';
    const side =
      surfaceAt({ row, col: col + 1 }) === 'water'
        ? draw.polygon(
            'fill="#332b48"',
            [x + 0.9, y, 0],
            [x + 1.05, y, 0],
            [x + 1.05, y + 1, 0],
            [x + 0.9, y + 1, 0],
          )
        : '';
    const face = HAZARDS.includes(surface)
      ? feature(`tile-${surface}`)
      : terrain(`tile-${id}`) + ((x + y) % 2 ? CHECKER : '');
    return side + bank + draw.flat(face, { x, y, z: 0, width: 1, depth: 1 });
  }

  /** The shadow of a raised tile, and the flank that it shows to the middle of the screen. */
  function plinth({ x, y, z }: Patch, flankColour: string): string {
    const flank = x + 0.5 < projection.cols / 2 ? x + 1 : x;
    const cast = z * 0.6;
    return (
      draw.polygon(
        'fill="#241a5a" fill-opacity=".36"',
        [x, y + 1, 0],
        [x + 1, y, 0],
        [x + 1 + cast, y + cast, 0],
        [x + 1 + cast, y + 1 + cast, 0],
        [x + cast, y + 1 + cast, 0],
      ) +
      draw.polygon(
        `fill="${flankColour}" ${EDGE}`,
        [flank, y, 0],
        [flank, y, z],
        [flank, y + 1, z],
        [flank, y + 1, 0],
      )
    );
  }

  /** The sides of a tile that pass a test, each as its two ends, back to front. */
  function sidesOf(
    tile: Tile,
    z: number,
    inset: number,
    test: (beyond: Tile) => boolean,
  ): [Corner, Corner][] {
    const { x, y } = projection.tilePatch(tile);
    const [left, right, back, front] = [x + inset, x + 1 - inset, y + inset, y + 1 - inset];
    const { row, col } = tile;
    const sides: [Tile, Corner, Corner][] = [
      [{ row: row + 1, col }, [left, back, z], [right, back, z]],
      [{ row, col: col - 1 }, [left, back, z], [left, front, z]],
      [{ row, col: col + 1 }, [right, back, z], [right, front, z]],
      [{ row: row - 1, col }, [left, front, z], [right, front, z]],
    ];
    return sides.filter(([beyond]) => test(beyond)).map(([, from, to]) => [from, to]);
  }

  const inked = (path: string, colour: string, width: number): string =>
    `<g fill="none" stroke-linecap="round"><path d="${path}" stroke="#251c38" stroke-width="${width + 3}"/><path d="${path}" stroke="${colour}" stroke-width="${width}"/></g>`;

  function rail([[x0, y0, z], [x1, y1]]: [Corner, Corner]): string {
    const top = z + RAIL.height;
    const rope = `M${draw.point([x0, y0, top])}Q${draw.point([(x0 + x1) / 2, (y0 + y1) / 2, top - 2 * RAIL.sag])} ${draw.point([x1, y1, top])}`;
    const post = (x: number, y: number): string => `M${draw.point([x, y, z])}L${draw.point([x, y, top])}`;
    return inked(rope, '#e2483c', 3.4) + inked(post(x0, y0) + post(x1, y1), '#b97c46', 6);
  }

  function garden(tile: Tile): string {
    const patch = { ...projection.tilePatch(tile), z: GARDEN_Z };
    const kerb = sidesOf(tile, GARDEN_Z, 0, (beyond) => surfaceAt(beyond) !== 'garden').map(
      ([from, to]) => `M${draw.point(from)}L${draw.point(to)}`,
    );
    const wall = `<svg width="100" height="${GARDEN_Z * 100 + 1}">${terrain('face-high')}</svg>`;
    return (
      plinth(patch, '#54384a') +
      draw.upright(wall, patch.x, patch.y + 1, GARDEN_Z) +
      draw.flat(terrain('tile-turf'), patch) +
      inked(kerb.join(''), '#e3cba0', 6)
    );
  }

  function raised(tile: Tile): string {
    const patch = projection.tilePatch(tile);
    const { x, y, z } = patch;
    switch (surfaceAt(tile)) {
      case 'high':
        return (
          plinth(patch, '#54384a') + draw.face('high', x, y + 1, z) + draw.flat(terrain('tile-high'), patch)
        );
      case 'fence':
        return (
          plinth(patch, '#5c3830') +
          draw.face('staging', x, y + 1, z) +
          draw.flat(terrain('tile-staging'), patch)
        );
      case 'garden':
        return garden(tile);
      default:
        return '';
    }
  }

  const posts = [MEDIC_TILE, TURRET_TILE].flatMap((post) => [
    projection.toField(post, 'L'),
    projection.toField(post, 'R'),
  ]);
  const isPost = (tile: Tile): boolean => posts.some((post) => sameTile(post, tile));

  function gardenProps(tile: Tile): (typeof GARDEN_PROPS)[number] {
    if (isPost(tile)) return POST_PROPS;
    const atSameEnd = (other: Tile): boolean => !projection.twinned || offCentre(other) * offCentre(tile) > 0;
    const turn = inward
      .filter((other) => surfaceAt(other) === 'garden' && !isPost(other) && atSameEnd(other))
      .indexOf(tile);
    return GARDEN_PROPS[turn && 1 + ((turn - 1) % (GARDEN_PROPS.length - 1))] ?? [];
  }

  function ornaments(tile: Tile): string {
    const { x, y, z } = projection.tilePatch(tile);
    switch (surfaceAt(tile)) {
      case 'fence':
        return sidesOf(tile, z, RAIL.inset, (beyond) => TILE_RULES[projection.kindAt(beyond)].walkable)
          .map(rail)
          .join('');
      case 'garden':
        return gardenProps(tile)
          .map(([id, dx, dy, size]) => draw.prop(id, x + dx, y + dy, GARDEN_Z, size))
          .join('');
      case 'water':
        return neighbours(tile).some((beyond) => surfaceAt(beyond) === 'water')
          ? ''
          : draw.prop('buoy', x + 0.52, y + 0.6, WATER_Z, 0.6);
      default:
        return '';
    }
  }

  return [
    repeat(projection.cols, (x) => draw.prop('parapet', x + 0.5, 0)),
    repeat(projection.cols, (x) => draw.face(x % 3 ? 'wall-b' : 'wall-a', x, projection.rows, 0)),
    ...tiles.map(water),
    ...tiles.map(ground),
    repeat(projection.rows, (y) => {
      const row = inward.filter((tile) => tile.row === projection.rect.r1 - y);
      return row.map(raised).join('') + row.map(ornaments).join('');
    }),
  ].join('');
}
