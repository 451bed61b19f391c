// The upright things of a stage, which figures walk in front of and behind.
import { inMask } from '#sim/battle/index.ts';
import { inRect, type Tile } from '#sim/grid.ts';
import type { TileKind } from '#sim/stage.ts';
import { wave } from '../easing.ts';
import type { Frame, Standing } from '../frame.ts';
import { TILE, type Place, type BoardProjection } from '../projection.ts';
import { LANDING_DEPTH } from './shore.ts';

/** World pixels by which a fixture yields to a figure on its own tile. */
const YIELD = 20;
const GATE_SHIFT = 0.12;
const CRATE_SHIFT = 0.24;
/** A crate yields even to a leader. */
const CRATE_YIELD = 75;
/** Radians. */
const RECOIL = 0.16;
const WHIRL = { turnMs: 2600, size: 0.9 };
const PULSE = { depth: 0.015, gateMs: 2600, goalMs: 900 };

export const isGate = (kind: TileKind): boolean => kind === 'gate' || kind === 'portalOut';

export function goalsAndGates(projection: BoardProjection): Standing[] {
  return projection.tiles().flatMap(({ row, col }): Standing[] => {
    const kind = projection.kindAt({ row, col });
    if (kind !== 'goal' && !isGate(kind)) return [];
    const name = kind === 'goal' ? 'goal' : 'gate';
    const { x, y, scale } = projection.foot(
      row,
      name === 'gate' && !projection.twinned ? col + GATE_SHIFT : col,
    );
    const draw = ({ paint, pictures, ambient }: Frame): void =>
      paint.put(
        pictures[name],
        x,
        y,
        scale,
        scale * (1 + PULSE.depth * wave(ambient, PULSE[`${name}Ms`], row / 2)),
      );
    return [{ depth: y - YIELD, draw }];
  });
}

export function portalPlace(projection: BoardProjection, tile: Tile): Place {
  const { x, y } = projection.tilePatch(tile);
  return projection.project(x + 0.5, y + LANDING_DEPTH / 2);
}

/** The whirlpools that swallow walkers. */
export function drawPortals({ paint, pictures, projection, ambient }: Frame): void {
  for (const tile of projection.portals()) {
    const at = portalPlace(projection, tile);
    const flatness = (LANDING_DEPTH * projection.rowDepth) / TILE;
    paint.spin(pictures.whirl, at, WHIRL.size, flatness, (ambient / WHIRL.turnMs) * 2 * Math.PI);
  }
}

export function turretAt(place: Place, facing: 1 | -1, recoil = 0): Standing {
  const { x, y, scale } = place;
  return {
    depth: y,
    draw: ({ paint, pictures }) =>
      paint.put(pictures.turret, x, y, scale * facing, scale, -RECOIL * recoil * facing),
  };
}

export function crateOn(projection: BoardProjection, { row, col }: Tile): Standing {
  const place: Place = projection.foot(row - CRATE_SHIFT, col);
  return {
    depth: place.y - CRATE_YIELD,
    draw({ paint, pictures, lit }) {
      // A lone player's leader field has crates on the half that is not drawn.
      if (!inRect(projection.rect, row, col)) return;
      paint.at(pictures[lit && !inMask(lit, { row, col }) ? 'crate-dark' : 'crate'], place);
    },
  };
}
