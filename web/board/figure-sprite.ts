// Draws one figure, and the marks that go with it on the ground.
import type { Dir } from '#sim/grid.ts';
import { AT_REST, type Motion, type Rig } from '#web/lib/art/rig-types.ts';
import type { BakedFigure } from './bake/figure-bank.ts';
import { wave } from './easing.ts';
import type { Frame } from './frame.ts';
import type { Place } from './projection.ts';
import type { Point } from './types.ts';

export interface Stance {
  /** 1 looks right, -1 left. */
  facing: 1 | -1;
  /** Keeps neighbours out of step. */
  seed: number;
  /** Absent at rest. */
  motion?: Motion;
  /** Art units above the ground. */
  lift?: number;
  /** Above 0 it is wider and shorter. */
  squash?: number;
  alpha?: number;
  flash?: boolean;
  /** A white edge sets it off from a crowd. */
  outlined?: boolean;
}

export const FIGURE_SCALE = 0.86;
const FLIGHT = { height: 16, bob: 4, periodMs: 1400 };
const BREATH = { depth: 0.02, periodMs: 1600 };
const BOUNTY = { lift: 4, bob: 2.5, periodMs: 1100 };
const TARGET_LIFT = 16;
const SEED_PHASE = 0.37;
const FLASH_ALPHA = 0.75;
/** A figure is nearly always baked sooner, and a pawn before it would only flicker. */
const PAWN_AFTER_MS = 400;
/** The share of a figure's portrait that its body fills. */
const BODY = { width: 0.5, height: 0.76 };
/** Art units: an operator's height, and the height above which a figure is a leader. */
export const USUAL_HEIGHT = 100;
export const GIANT_HEIGHT = 150;
/** World pixels. */
const GIANT_YIELD = 50;

// Facing up or down, the wedge moves beside the figure, where neither body nor bars hide it.
const WEDGES: Record<Dir, { dx: number; dy: number; length: number; width: number; angle: number }> = {
  RIGHT: { dx: 0, dy: 0, length: 0.96, width: 0.6, angle: 0 },
  LEFT: { dx: 0, dy: 0, length: 0.96, width: 0.6, angle: Math.PI },
  DOWN: { dx: 43, dy: -44, length: 0.9, width: 0.7, angle: Math.PI / 2 },
  UP: { dx: 42, dy: 30, length: 0.9, width: 0.7, angle: -Math.PI / 2 },
};

export function drawFigure(
  { paint, badges, now, ambient }: Frame,
  figure: BakedFigure,
  place: Place,
  stance: Stance,
): void {
  const { rig } = figure;
  const { facing, seed, motion, lift = 0, squash = 0, alpha = 1 } = stance;
  const flight = rig.flies
    ? FLIGHT.height + FLIGHT.bob * wave(ambient, FLIGHT.periodMs, seed * SEED_PHASE)
    : 0;
  const size = place.scale * FIGURE_SCALE * rig.scale;
  const mirror = facing * rig.looks;
  const y = place.y - (lift + flight) * place.scale;
  const still = figure.look('still');
  // Seen through, the pieces would show their overlaps.
  const isSolid = alpha === 1 && !squash;
  const passes = motion && isSolid ? figure.look('pieces') : undefined;
  const halo = stance.outlined && isSolid ? figure.look('halo') : undefined;
  const posture = (passes && motion) ?? AT_REST;
  // A leader is large enough for the steps between its postures to show.
  const isWhole = paint.takesAssemblies && heightOf(rig) <= GIANT_HEIGHT;

  if (halo && isWhole) paint.whole(figure.haloAssemblies.of(halo, posture), place.x, y, size * mirror, size);
  else if (halo) paint.pieces(halo, rig.pose(posture), place.x, y, size * mirror, size);
  if (passes && isWhole) {
    paint.whole(figure.assemblies.of(passes, posture), place.x, y, size * mirror, size);
  } else if (passes) {
    paint.pieces(passes, rig.pose(posture), place.x, y, size * mirror, size);
  } else if (still) {
    const breath = BREATH.depth * (0.5 + wave(ambient, BREATH.periodMs, seed * SEED_PHASE) / 2);
    paint.put(still, place.x, y, size * mirror * (1 + squash), size * (1 + breath - squash), 0, alpha);
  } else if (now - figure.wantedAt > PAWN_AFTER_MS) {
    paint.put(badges.pawn(), place.x, y, size, size, 0, alpha);
  }
  const flash = stance.flash ? figure.look('flash') : undefined;
  if (flash) paint.put(flash, place.x, y, size * mirror, size, 0, FLASH_ALPHA * alpha);
}

/** Art units from the ground to the top of the head. */
export const heightOf = (rig: Rig): number =>
  rig.crops.full.height * BODY.height * rig.scale * FIGURE_SCALE + (rig.flies ? FLIGHT.height : 0);

/** A leader sorts behind those who stand beside it, or it would hide them. */
export const depthOf = (rig: Rig, { y }: Place): number =>
  heightOf(rig) > GIANT_HEIGHT ? y - GIANT_YIELD : y;

export function bodyCovers(rig: Rig, place: Place, world: Point): boolean {
  const reach = (rig.crops.full.width * BODY.width * rig.scale * FIGURE_SCALE) / 2;
  const up = (place.y - world.y) / place.scale;
  return Math.abs(world.x - place.x) <= reach * place.scale && up >= 0 && up <= heightOf(rig);
}

export function drawShadow({ paint, pictures }: Frame, rig: Rig, place: Place): void {
  paint.at(pictures.shadow, place, 0, 0, heightOf(rig) / USUAL_HEIGHT);
}

/** An operator's chip keeps to its back, clear of its wedge: 1 on the right, -1 on the left. */
export const chipSide = (dir: Dir | null): 1 | -1 => (dir === 'LEFT' ? 1 : -1);

export function drawWedge({ paint, pictures }: Frame, { x, y, scale }: Place, dir: Dir): void {
  const { dx, dy, length, width, angle } = WEDGES[dir];
  paint.put(pictures.wedge, x + dx * scale, y + dy * scale, length * scale, width * scale, angle);
}

/** An operator's shadow, ring and facing wedge. On a shared field the ring has its seat's colour. */
export function drawStand(frame: Frame, place: Place, dir: Dir, seat: number | null): void {
  frame.paint.at(seat === null ? frame.pictures.stand : frame.badges.seatRing(seat), place);
  drawWedge(frame, place, dir);
}

/** The coin over the head of an enemy that carries a bounty. */
export function drawBountyMark({ paint, badges, ambient, signScale }: Frame, rig: Rig, place: Place): void {
  const lift = heightOf(rig) + BOUNTY.lift + BOUNTY.bob * wave(ambient, BOUNTY.periodMs);
  paint.at(badges.bounty(), place, 0, -lift, Math.sqrt(signScale));
}

/** The pin over a unit that a challenge is about. It clears a bounty's coin. */
export function drawTargetMark(
  { paint, badges, signScale }: Frame,
  rig: Rig,
  place: Place,
  overCoin = false,
): void {
  const size = Math.sqrt(signScale);
  paint.at(badges.target(), place, 0, -heightOf(rig) - TARGET_LIFT * size * (overCoin ? 2.5 : 1), size);
}
