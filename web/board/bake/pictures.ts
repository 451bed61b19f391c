// The effects and standing props, baked once.
import { BACKDROP_DEFS, BEAM, LIGHTNING, terrain, TERRAIN_DEFS } from '#web/art/coast.ts';
import { feature } from '#web/art/features.ts';
import effectSheet from '#web/art/parts/effects.svg?raw';
import { defsOf, readParts } from '#web/art/sheet.ts';
import type { Atlas, Stamp } from './atlas.ts';
import { grow, measure } from './raster.ts';

// prettier-ignore
const EFFECTS = [
  'slash', 'rake', 'spark', 'burst', 'pierce', 'heal', 'skill', 'splash', 'splinters', 'puff', 'dodge', 'mote',
  'harpoon', 'tracer', 'fireball', 'spit', 'orb', 'dart', 'ray', 'balm',
  'shadow', 'stand', 'chosen', 'wedge', 'ice', 'daze', 'ward', 'shell', 'link', 'whirl', 'streak', 'step',
  'area-pool', 'area-storm', 'area-cloud', 'area-flask',
  'tile-legal', 'tile-hover', 'tile-merge', 'tile-warn', 'tile-range', 'tile-art', 'tile-locked',
] as const;
// prettier-ignore
const FEATURES = [
  'blower', 'fan', 'gust', 'ripple', 'bubble', 'ember', 'smoke', 'turret', 'post',
  'mine', 'barrier', 'area-vortex', 'boomerang', 'tile-lair',
] as const;
const PROPS = ['crate', 'goal', 'gate'] as const;

export type PictureName = (typeof EFFECTS | typeof FEATURES | typeof PROPS)[number] | 'beam' | 'lightning';
export type Pictures = Record<PictureName, Stamp>;

const STROKE_MARGIN = 5;
/** These are stretched lengthwise, so their ends may not be padded. */
const LINES: readonly PictureName[] = ['ray', 'balm'];
const LINE_BOX = { x: 0, y: -8, width: 100, height: 16 };
/** The sky's pictures are large and soft; areas are drawn several tiles wide. */
const DETAILS: Partial<Record<PictureName, number>> = {
  beam: 0.3,
  lightning: 0.5,
  'area-pool': 2,
  'area-storm': 2,
  'area-cloud': 2,
  'area-flask': 2,
  'area-vortex': 2,
};

export async function bakePictures(atlas: Atlas): Promise<Pictures> {
  const effect = readParts(effectSheet);
  const drawings: [PictureName, string][] = [
    ...EFFECTS.map((name): [PictureName, string] => [name, effect(`fx-${name}`).markup]),
    ...FEATURES.map((name): [PictureName, string] => [name, feature(name)]),
    ...PROPS.map((name): [PictureName, string] => [name, terrain(`prop-${name}`)]),
    ['beam', BEAM],
    ['lightning', LIGHTNING],
  ];
  const boxes = measure(drawings.map(([, markup]) => markup));
  const stamps = await atlas.bake(
    drawings.map(([name, markup], index) => {
      const box = LINES.includes(name) ? undefined : boxes[index];
      return { markup, box: box ? grow(box, STROKE_MARGIN) : LINE_BOX, detail: DETAILS[name] };
    }),
    defsOf(effectSheet) + TERRAIN_DEFS + BACKDROP_DEFS,
  );
  return Object.fromEntries(drawings.map(([name], index) => [name, stamps[index]])) as Pictures;
}
