// Where a plate that points at a unit goes. All is in world pixels.
import { clamp } from '#sim/battle/index.ts';
import type { Box } from '#web/lib/art/sheet.ts';
import type { Point } from '../types.ts';

export interface Request {
  /** The middle of the unit, and the top and bottom of its body. */
  x: number;
  top: number;
  bottom: number;
  width: number;
  height: number;
  /** The length of the pointer. */
  gap: number;
  /** The slot that it had in the last frame, which it keeps while it can. */
  slot?: number | undefined;
}

export interface Surroundings {
  /** What the HUD leaves free. */
  free: Box;
  /** Other plates. */
  taken: readonly Box[];
  /** The chests of the units, of which it covers as few as it can. */
  bodies(): readonly Point[];
}

export interface Callout extends Box {
  slot: number;
  isAbove: boolean;
}

/** The best first. `shift` is a share of the plate's width. */
const SLOTS = [0, -0.3, 0.3].flatMap((shift) => [true, false].map((isAbove) => ({ shift, isAbove })));

export const intersect = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Null if the unit is out of view, or every slot is taken. */
export function placeCallout(request: Request, { free, taken, bodies }: Surroundings): Callout | null {
  const { x, top, bottom, width, height, gap } = request;
  if (x < free.x || x > free.x + free.width) return null;
  const open = SLOTS.map(({ shift, isAbove }, slot) => ({
    x: clamp(x + (shift - 0.5) * width, free.x, free.x + free.width - width),
    y: isAbove ? top - gap - height : bottom + gap,
    ...{ width, height, slot, isAbove },
  })).filter(
    (box) =>
      box.y >= free.y &&
      box.y + height <= free.y + free.height &&
      !taken.some((each) => intersect(each, box)),
  );
  const kept = open.find(({ slot }) => slot === request.slot);
  if (kept) return kept;
  const chests = bodies();
  const hides = (box: Box): number =>
    chests.filter((chest) => intersect(box, { ...chest, width: 0, height: 0 })).length;
  return open.sort((a, b) => hides(a) - hides(b))[0] ?? null;
}
