// The plates that point at a unit: the next leak, and the name of a skill that has just been cast.
import type { Box } from '#web/lib/art/sheet.ts';
import { SIGILS } from '#web/lib/art/sigils.ts';
import type { Stamp } from '../bake/atlas.ts';
import { POINTER_LENGTH } from '../bake/plates.ts';
import { COLOURS } from '../colours.ts';
import type { Frame } from '../frame.ts';
import { chestOf, heightOfUnit } from './bodies.ts';
import { placeCallout } from './callout-layout.ts';
import { alphaOf, type Cast } from './casts.ts';
import type { Fighter } from './fighter.ts';

interface Wanted {
  /** The same object in each frame in which it is the same plate. */
  key: object;
  fighter: Fighter;
  plate: Stamp;
  colour: string;
  alpha: number;
}

/** World pixels for a unit of a plate. On a small screen it is a CSS pixel instead. */
const LEAST_SIZE = 1.55;
/** The share of a flyer's height at which its body begins. */
const UNDER_FLYER = 0.35;
/** Art units. */
const BODY_WIDTH = 70;

export class Callouts {
  private readonly slots = new WeakMap<object, number>();

  /** `seen` is every unit that shows. Gives the boxes that the plates and their units take. */
  draw(frame: Frame, seen: readonly Fighter[], leak: Fighter | null, casts: readonly Cast[]): Box[] {
    const { plates, now } = frame;
    const wanted: Wanted[] = [];
    if (leak)
      wanted.push({ key: leak, fighter: leak, plate: plates.leak(), colour: COLOURS.white, alpha: 1 });
    for (const cast of casts) {
      const fighter = seen.find(({ info }) => info.id === cast.casterId);
      if (!fighter?.skill) continue;
      const { colour } = SIGILS[fighter.skillFamily];
      wanted.push({
        key: cast,
        fighter,
        plate: plates.skill(fighter.skill),
        colour,
        alpha: alphaOf(cast, now),
      });
    }
    const taken: Box[] = [];
    const bodies = wanted.flatMap((each) => this.drawOne(frame, each, seen, taken) ?? []);
    return [...taken, ...bodies];
  }

  /** Adds the plate's box to `taken`, and gives the box of the body that it points at. */
  private drawOne(frame: Frame, wanted: Wanted, seen: readonly Fighter[], taken: Box[]): Box | null {
    const { paint, plates, projection, figures, pixel, free } = frame;
    const { key, fighter, plate, colour, alpha } = wanted;
    const size = Math.max(LEAST_SIZE, pixel);
    const feet = fighter.place(projection);
    const tallness = heightOfUnit(figures, fighter) * feet.scale;
    const top = feet.y - tallness;
    const bottom = feet.y - (fighter.has('flying') ? UNDER_FLYER * tallness : 0);
    const [width, height, gap] = [plate.box.width * size, plate.box.height * size, POINTER_LENGTH * size];
    const callout = placeCallout(
      { x: feet.x, top, bottom, width, height, gap, slot: this.slots.get(key) },
      { free, taken, bodies: () => seen.map((each) => chestOf(projection, figures, each)) },
    );
    if (!callout) return null;
    this.slots.set(key, callout.slot);
    const { isAbove } = callout;
    taken.push({ ...callout, y: callout.y - (isAbove ? 0 : gap), height: height + gap });
    paint.put(plates.pointer(colour), feet.x, isAbove ? top : bottom, size, isAbove ? size : -size, 0, alpha);
    paint.put(plate, callout.x, callout.y, size, size, 0, alpha);
    const breadth = BODY_WIDTH * feet.scale;
    return { x: feet.x - breadth / 2, y: top, width: breadth, height: bottom - top };
  }
}
