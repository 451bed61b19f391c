// The effects and standing props, baked once.
import { BACKDROP_DEFS, BEAM, LIGHTNING, terrain, TERRAIN_DEFS } from '#web/lib/art/coast.ts';
import { feature } from '#web/lib/art/features.ts';
import effectSheet from '#web/lib/art/parts/effects.svg?raw';
import flourishSheet from '#web/lib/art/parts/flourishes.svg?raw';
import { auraMarkup, sigilMarkup, SKILL_FAMILIES, type SkillFamily } from '#web/lib/art/sigils.ts';
import { defsOf, readParts, type Box } from '#web/lib/art/sheet.ts';
import type { Atlas, Stamp } from './atlas.ts';
import { grow, measure } from './raster.ts';

// prettier-ignore
const EFFECTS = [
  'slash', 'rake', 'spark', 'burst', 'pierce', 'heal', 'skill', 'splash', 'splinters', 'puff', 'dodge', 'mote',
  'harpoon', 'tracer', 'fireball', 'spit', 'orb', 'dart', 'ray', 'balm',
  'shadow', 'stand', 'chosen', 'wedge', 'ice', 'daze', 'ward', 'shell', 'link', 'whirl', 'streak', 'step',
  'area-pool', 'area-storm', 'area-cloud', 'area-flask',
  'tile-legal', 'tile-hover', 'tile-merge', 'tile-warn', 'tile-range', 'tile-art', 'tile-locked',
  'flake', 'ash', 'cinder', 'firefly', 'leaf',
  'snore', 'updraught', 'ropes', 'sweat', 'charm', 'zap', 'hush', 'rime', 'tar', 'crack', 'sapped', 'bolstered',
  'eye', 'rage', 'veil', 'surge', 'burst-burn', 'burst-neural', 'burst-erosion', 'burst-decay',
  'thread', 'glory', 'confetti', 'pillar', 'eyes',
] as const;
// prettier-ignore
const FEATURES = [
  'blower', 'fan', 'gust', 'ripple', 'bubble', 'ember', 'smoke', 'turret', 'post',
  'mine', 'barrier', 'area-vortex', 'boomerang', 'tile-lair',
] as const;
const PROPS = ['crate', 'goal', 'gate', 'lamp'] as const;

export type PictureName =
  | (typeof EFFECTS | typeof FEATURES | typeof PROPS)[number]
  | 'crate-dark'
  | 'beam'
  | 'lightning'
  | `${'sigil' | 'aura'}-${SkillFamily}`;
export type Pictures = Record<PictureName, Stamp>;

const STROKE_MARGIN = 5;
const NIGHT_WASH = '#12143ca8';
/** These are stretched lengthwise, so their ends may not be padded. */
const LINES: readonly PictureName[] = ['ray', 'balm', 'thread'];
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

function drawPictures(): [PictureName, string][] {
  const effect = readParts(effectSheet, flourishSheet);
  return [
    ...EFFECTS.map((name): [PictureName, string] => [name, effect(`fx-${name}`).markup]),
    ...FEATURES.map((name): [PictureName, string] => [name, feature(name)]),
    ...PROPS.map((name): [PictureName, string] => [name, terrain(`prop-${name}`)]),
    ...SKILL_FAMILIES.map((name): [PictureName, string] => [`sigil-${name}`, sigilMarkup(name)]),
    ...SKILL_FAMILIES.map((name): [PictureName, string] => [`aura-${name}`, auraMarkup(name)]),
    ['crate-dark', terrain('prop-crate')],
    ['beam', BEAM],
    ['lightning', LIGHTNING],
  ];
}

const drawings = drawPictures();

/** Plain shapes for what a player must see to play: marked tiles, facing and props. All else is clear. */
export function placeholderPictures(atlas: Atlas): Pictures {
  const block = (box: Box, colour: string): Stamp =>
    atlas.draw(box, (pen) => {
      pen.fillStyle = colour;
      pen.fillRect(box.x, box.y, box.width, box.height);
    });
  const clear = block({ x: 0, y: 0, width: 1, height: 1 }, 'transparent');
  const tile = block({ x: 6, y: 6, width: 88, height: 88 }, '#fffbe866');
  const prop = block({ x: -24, y: -48, width: 48, height: 48 }, '#8d5a3b');
  const wedge = block({ x: 36, y: -10, width: 18, height: 20 }, '#ffd76a');
  const stampOf = (name: PictureName): Stamp => {
    if (name.startsWith('tile-')) return tile;
    return name === 'wedge' ? wedge : name.startsWith('crate') || name === 'turret' ? prop : clear;
  };
  return Object.fromEntries(drawings.map(([name]) => [name, stampOf(name)])) as Pictures;
}

export async function bakePictures(atlas: Atlas): Promise<Pictures> {
  const boxes = measure(drawings.map(([, markup]) => markup));
  const stamps = await atlas.bake(
    drawings.map(([name, markup], index) => {
      const box = LINES.includes(name) ? undefined : boxes[index];
      const wash = name === 'crate-dark' ? NIGHT_WASH : undefined;
      return { markup, box: box ? grow(box, STROKE_MARGIN) : LINE_BOX, detail: DETAILS[name], wash };
    }),
    defsOf(effectSheet) + TERRAIN_DEFS + BACKDROP_DEFS,
  );
  return Object.fromEntries(drawings.map(([name], index) => [name, stamps[index]])) as Pictures;
}
