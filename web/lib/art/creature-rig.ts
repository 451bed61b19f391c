import { ANCHORS, type CreatureFigure, type Marks } from '#data/figures/types.ts';
import { figurePart, layerOf } from './figure-parts.ts';
import type { Rig } from './rig-types.ts';
import { numbersOf, type Box, type Group } from './sheet.ts';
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
/** How far a mark of scale 1 stands out from its anchor. */
const MARK_REACH = 28;

interface WornMark {
  markup: string;
  x: number;
  y: number;
  reach: number;
}

function marksOn({ data }: Group, marks: Marks): WornMark[] {
  return ANCHORS.filter((anchor) => marks[anchor] && data[anchor]).map((anchor) => {
    const [x = 0, y = 0, angle = 0, scale = 1] = numbersOf(data[anchor]);
    const mark = layerOf(figurePart(`mark-${marks[anchor]}`));
    return { markup: place(x, y, mark, `rotate(${angle}) scale(${scale})`), x, y, reach: MARK_REACH * scale };
  });
}

/** The square around a drawing and its marks. */
function squareAround({ data }: Group, marks: WornMark[]): Box {
  const [x = 0, y = 0, width = 0, height = 0] = numbersOf(data.box);
  const left = Math.min(x, ...marks.map((mark) => mark.x - mark.reach));
  const right = Math.max(x + width, ...marks.map((mark) => mark.x + mark.reach));
  const top = Math.min(y, ...marks.map((mark) => mark.y - mark.reach));
  const bottom = y + height;
  const side = Math.max(right - left, bottom - top);
  return { x: (left + right - side) / 2, y: (top + bottom - side) / 2, width: side, height: side };
}

export function creatureRig({ part: id, marks = {}, without = [], scale = 1, palette }: CreatureFigure): Rig {
  const part = figurePart(id);
  const layers = [...part.layers].filter(([name]) => !without.includes(name));
  const bones = layers.map(([name, layer]) => {
    const [x = 0, y = 0] = numbersOf(layer.data.pivot);
    // Not `x` first: V8 would give a bone the shape of a box, and stop optimising `pose` once a box held a fraction.
    return {
      markup: place(-x, -y, [layer, ...marksOn(layer, marks)].map(({ markup }) => markup).join('')),
      x,
      y,
      stride: LAYER_TURNS[name]?.stride ?? 0,
      strike: LAYER_TURNS[name]?.strike ?? 0,
      joint: { x, y, angle: 0 },
    };
  });
  const joints = bones.map(({ joint }) => joint);
  const [faceX = 0, faceY = 0, faceSize = 0] = numbersOf(part.data.face);
  const whole = squareAround(
    part,
    layers.flatMap(([, layer]) => marksOn(layer, marks)),
  );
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
