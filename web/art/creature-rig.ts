import { ANCHORS, type CreatureFigure, type Marks } from '#data/figures/types.ts';
import { figurePart, layerOf } from './figure-parts.ts';
import type { Rig } from './rig-types.ts';
import { numbersOf, type Group } from './sheet.ts';
import { place } from './svg.ts';

/** Degrees that a layer turns about its pivot, by its name. A wind-up is half a strike, backwards. */
const LAYER_TURNS: Record<string, { stride?: number; strike?: number }> = {
  leg: { stride: 26 },
  'leg-far': { stride: -26 },
  legs: { stride: 8 },
  'legs-far': { stride: -5 },
  tendrils: { stride: 8, strike: -12 },
  tail: { stride: 11, strike: -12 },
  wing: { stride: 16, strike: 14 },
  'wing-far': { stride: -14, strike: -12 },
  cloak: { stride: 3, strike: -10 },
  body: { stride: 1.5, strike: -7 },
  shell: { stride: -2, strike: -6 },
  stack: { stride: 2, strike: -3 },
  head: { stride: -3, strike: -8 },
  lure: { stride: -7, strike: -14 },
  jaw: { stride: 3, strike: -22 },
  arm: { stride: -9, strike: -14 },
  'arm-far': { stride: 9, strike: -48 },
  claw: { stride: 6, strike: 30 },
  'claw-far': { stride: -6, strike: -24 },
  staff: { stride: 3, strike: -18 },
  sword: { stride: 3, strike: -44 },
  cannon: { stride: -1.5, strike: 12 },
  boom: { stride: 4, strike: 14 },
  coil: { stride: 7, strike: 6 },
  neck: { stride: -3, strike: -10 },
  mantle: { stride: 3, strike: -8 },
  arms: { stride: 7, strike: -6 },
  'arms-far': { stride: -7, strike: 6 },
  fronds: { stride: 5, strike: -10 },
  roots: { stride: 3 },
  mast: { stride: -3, strike: -5 },
  hull: { stride: 2, strike: -5 },
  tower: { stride: -1.5, strike: -3 },
  flame: { stride: 6, strike: -10 },
  ring: { stride: 12, strike: 30 },
  wheel: { stride: 20, strike: 45 },
  corona: { stride: 4, strike: 16 },
  bell: { stride: 3, strike: -9 },
  tongue: { stride: -8, strike: 24 },
  chimes: { stride: 1, strike: 3 },
  lid: { strike: 20 },
};
const WIND_UP_SHARE = 0.5;
/** Units that the whole body moves. */
const LUNGE = 9;
const RECOIL = 5;
const CAST_LIFT = 5;

/** The marks whose anchors lie on a layer. */
const marksOn = ({ data }: Group, marks: Marks): string =>
  ANCHORS.map((anchor) => {
    if (!marks[anchor] || !data[anchor]) return '';
    const [x = 0, y = 0, angle = 0, scale = 1] = numbersOf(data[anchor]);
    return place(x, y, layerOf(figurePart(`mark-${marks[anchor]}`)), `rotate(${angle}) scale(${scale})`);
  }).join('');

export function creatureRig({ part: id, marks = {}, without = [], scale = 1, palette }: CreatureFigure): Rig {
  const part = figurePart(id);
  for (const name of without) {
    if (!part.layers.has(name)) throw new Error(`The part "${id}" has no layer "${name}"`);
  }
  const layers = [...part.layers].filter(([name]) => !without.includes(name));
  for (const anchor of Object.keys(marks)) {
    if (!layers.some(([, { data }]) => data[anchor]))
      throw new Error(`The part "${id}" has no anchor "${anchor}"`);
  }
  const bones = layers.map(([name, layer]) => {
    const [x = 0, y = 0] = numbersOf(layer.data.pivot);
    return {
      x,
      y,
      markup: place(-x, -y, layer.markup + marksOn(layer, marks)),
      stride: 0,
      strike: 0,
      ...LAYER_TURNS[name],
      joint: { x, y, angle: 0 },
    };
  });
  const joints = bones.map(({ joint }) => joint);
  const [x = 0, y = 0, width = 0, height = 0] = numbersOf(part.data.box);
  const [faceX = 0, faceY = 0, faceSize = 0] = numbersOf(part.data.face);
  const side = Math.max(width, height);
  const whole = { x: x - (side - width) / 2, y: y - (side - height) / 2, width: side, height: side };
  return {
    pieces: bones.map(({ markup }) => markup),
    pose({ stride, windUp, strike, cast, flinch }) {
      const blow = strike - windUp * WIND_UP_SHARE;
      for (const bone of bones) {
        bone.joint.x = bone.x - blow * LUNGE + flinch * RECOIL;
        bone.joint.y = bone.y - cast * CAST_LIFT;
        bone.joint.angle = stride * bone.stride + blow * bone.strike;
      }
      return joints;
    },
    palette,
    looks: -1,
    flies: part.data.flies === 'true',
    scale,
    crops: { face: { x: faceX, y: faceY, width: faceSize, height: faceSize }, card: whole, full: whole },
  };
}
