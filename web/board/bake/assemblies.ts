// A jointed figure in one of a few postures, which a 2D canvas can then copy whole.
import type { Motion, Rig } from '#web/lib/art/rig-types.ts';
import type { Box } from '#web/lib/art/sheet.ts';
import { boundsOf, type Matrix } from '../render/pose.ts';
import type { Stamp } from './atlas.ts';

/** Postures between rest and each key pose. At 30 frames a second a move has about as many frames. */
const STEPS = 3;
const RADIANS = Math.PI / 180;

/** Stamps that are drawn as one, in art units about its origin. */
export interface Assembly {
  box: Box;
  parts: { stamp: Stamp; x: number; y: number; turn: Matrix }[];
}

const stepOf = (share: number): number => Math.round(share * STEPS);

const roundMotion = ({ stride, windUp, strike, cast, flinch }: Motion): Motion => ({
  stride: stepOf(stride) / STEPS,
  windUp: stepOf(windUp) / STEPS,
  strike: stepOf(strike) / STEPS,
  cast: stepOf(cast) / STEPS,
  flinch: stepOf(flinch) / STEPS,
});

function assemble(passes: readonly Stamp[][], joints: ReturnType<Rig['pose']>): Assembly {
  const parts = passes.flatMap((stamps) =>
    joints.flatMap(({ x, y, angle }, index): Assembly['parts'] => {
      const stamp = stamps[index];
      const [cos, sin] = [Math.cos(angle * RADIANS), Math.sin(angle * RADIANS)];
      return stamp ? [{ stamp, x, y, turn: [cos, sin, -sin, cos] }] : [];
    }),
  );
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { stamp, x, y, turn } of parts) {
    const bounds = boundsOf(stamp.box, turn);
    left = Math.min(left, x + bounds.x);
    top = Math.min(top, y + bounds.y);
    right = Math.max(right, x + bounds.x + bounds.width);
    bottom = Math.max(bottom, y + bounds.y + bounds.height);
  }
  return { parts, box: { x: left, y: top, width: right - left, height: bottom - top } };
}

/** One figure's postures, each made on first need. */
export class Assemblies {
  private readonly rig: Rig;
  private readonly made = new Map<number, Assembly>();

  constructor(rig: Rig) {
    this.rig = rig;
  }

  of(passes: readonly Stamp[][], motion: Motion): Assembly {
    const { stride, windUp, strike, cast, flinch } = motion;
    const key = [windUp, strike, cast, flinch].reduce(
      (sum, share) => sum * (STEPS + 1) + stepOf(share),
      stepOf(stride),
    );
    let assembly = this.made.get(key);
    if (!assembly) this.made.set(key, (assembly = assemble(passes, this.rig.pose(roundMotion(motion)))));
    return assembly;
  }
}
