import type { KeeperFigure } from '#data/figures/types.ts';
import { figurePart, layerOf } from './figure-parts.ts';
import type { Joint, Motion, Rig } from './rig-types.ts';
import { numbersOf, type Part } from './sheet.ts';
import { place } from './svg.ts';

const HIP_Y = -21;
const LEG_X = 7;
const REAR_LEG_SPLAY = 3;
const ARM_LENGTH = 17;
/** From the hip. */
const NECK = { x: 1, y: -31 };
const BACK_Y = -32;
const ARMS_AT_REST = { one: { lead: -58, rear: 24 }, two: { lead: -72, rear: -38 } };
const RADIANS = Math.PI / 180;

const CROPS: Rig['crops'] = {
  face: { x: -31, y: -104, width: 66, height: 66 },
  card: { x: -54, y: -124, width: 120, height: 116 },
  full: { x: -66, y: -140, width: 150, height: 150 },
};

/** Degrees added to the rest pose; `lift` is in units. */
type Pose = Partial<Record<'lean' | 'nod' | 'step' | 'lead' | 'rear' | 'swing' | 'lift', number>>;
type KeyPoses = Record<keyof Motion, Pose>;

const SWINGING: KeyPoses = {
  stride: { step: 26, rear: 22, lead: 10 },
  windUp: { lean: -9, lead: -50, swing: -42, rear: -10, step: 8, nod: -4 },
  strike: { lean: 12, lead: -14, swing: 56, rear: 30, step: 22, nod: -6 },
  cast: { lean: -4, lead: -56, swing: -2, rear: 52, step: 12, lift: 5, nod: -7 },
  flinch: { lean: -15, lead: -22, swing: -10, rear: 36, nod: -10, step: -8 },
};
const SHOOTING: KeyPoses = {
  ...SWINGING,
  windUp: { lean: 2, step: 8 },
  strike: { lean: -8, swing: -5, step: 14, nod: 4 },
};
const POINTING: KeyPoses = {
  ...SWINGING,
  windUp: { lean: -4, lead: -24, swing: -12 },
  strike: { lean: 6, lead: -24, swing: 18, step: 14 },
};

type Side = 'lead' | 'rear';

/** `fallen` shuts its eyes and empties its hands. */
export function keeperRig(figure: KeeperFigure, fallen: boolean): Rig {
  const optional = (slot: 'head' | 'hair' | 'hat' | 'off' | 'back'): Part | undefined =>
    figure[slot] === undefined ? undefined : figurePart(`${slot}-${figure[slot]}`);
  const [head, hair, hat, off, back] = (['head', 'hair', 'hat', 'off', 'back'] as const).map(optional);
  const body = figurePart(`body-${figure.body}`);
  const weapon = figurePart(`weapon-${figure.weapon}`);
  const arm = figurePart(`arm-${body.data.arm}`);
  const leg = layerOf(figurePart(body.data.leg ?? 'leg-boot'));

  const hidden = [hat, head].flatMap((part) => part?.data.hides?.split(' ') ?? []);
  const unless = (name: string, markup: string): string => (hidden.includes(name) ? '' : markup);
  const eyelids = fallen ? unless('eyes-shut', layerOf(figurePart('eyes-shut'))) : '';
  const heldIn = (side: Side): Part | undefined =>
    fallen ? undefined : [weapon, off].find((part) => part?.data.hand === side);
  const held = { lead: heldIn('lead'), rear: heldIn('rear') };
  const hand = (side: Side): string =>
    layerOf(held[side]) +
    (held[side]?.data.covers === 'hand' ? '' : place(0, -ARM_LENGTH, layerOf(arm, 'hand')));

  const twoHanded = weapon.data.grip === 'two';
  const keyPoses = twoHanded ? SHOOTING : weapon.data.use === 'point' ? POINTING : SWINGING;
  const [shoulderX = 0, shoulderY = 0] = numbersOf(body.data.shoulder);
  let motion: Motion;
  const angleOf = (name: keyof Pose): number =>
    motion.stride * (keyPoses.stride[name] ?? 0) +
    motion.windUp * (keyPoses.windUp[name] ?? 0) +
    motion.strike * (keyPoses.strike[name] ?? 0) +
    motion.cast * (keyPoses.cast[name] ?? 0) +
    motion.flinch * (keyPoses.flinch[name] ?? 0);

  function onHip(joint: Joint, x: number, y: number, angle: number): void {
    const lean = angleOf('lean');
    const sin = Math.sin(lean * RADIANS);
    const cos = Math.cos(lean * RADIANS);
    joint.x = x * cos - y * sin;
    joint.y = HIP_Y - angleOf('lift') + x * sin + y * cos;
    joint.angle = lean + angle;
  }
  function onGround(joint: Joint, x: number, angle: number): void {
    joint.x = x;
    joint.y = HIP_Y + 1 - angleOf('lift');
    joint.angle = angle;
  }
  const onNeck = (joint: Joint): void => onHip(joint, NECK.x, NECK.y, angleOf('nod'));
  const shoulderOf = (side: Side): number => (side === 'lead' ? shoulderX : -shoulderX);
  const armAngle = (side: Side): number =>
    twoHanded ? ARMS_AT_REST.two[side] : ARMS_AT_REST.one[side] + angleOf(side);
  const onShoulder = (joint: Joint, side: Side): void =>
    onHip(joint, shoulderOf(side), shoulderY, armAngle(side));
  // A held part keeps its own angle, whatever the arm does.
  function inHand(joint: Joint, side: Side): void {
    const reach = armAngle(side) * RADIANS;
    const turn = Number(held[side]?.data.angle ?? 0) + (held[side] === weapon ? angleOf('swing') : 0);
    onHip(
      joint,
      shoulderOf(side) - Math.sin(reach) * ARM_LENGTH,
      shoulderY + Math.cos(reach) * ARM_LENGTH,
      turn,
    );
  }

  const skeleton: [markup: string, move: (joint: Joint) => void][] = [
    [layerOf(back), (joint) => onHip(joint, 0, BACK_Y, 0)],
    [unless('hair', unless('hair-back', layerOf(hair, 'back'))) + layerOf(hat, 'back'), onNeck],
    [leg, (joint) => onGround(joint, LEG_X, -angleOf('step'))],
    [leg, (joint) => onGround(joint, -LEG_X, angleOf('step') + REAR_LEG_SPLAY)],
    [layerOf(arm), (joint) => onShoulder(joint, 'lead')],
    [layerOf(body), (joint) => onHip(joint, 0, 0, 0)],
    [layerOf(arm), (joint) => onShoulder(joint, 'rear')],
    [unless('head', layerOf(head) + eyelids) + unless('hair', layerOf(hair)) + layerOf(hat), onNeck],
    [hand('rear'), (joint) => inHand(joint, 'rear')],
    [hand('lead'), (joint) => inHand(joint, 'lead')],
  ];
  const bones = skeleton
    .filter(([markup]) => markup)
    .map(([markup, move]) => ({ markup, move, joint: { x: 0, y: 0, angle: 0 } }));
  const joints = bones.map(({ joint }) => joint);
  return {
    pieces: bones.map(({ markup }) => markup),
    pose(next) {
      motion = next;
      for (const { move, joint } of bones) move(joint);
      return joints;
    },
    palette: figure.palette,
    looks: 1,
    flies: false,
    scale: figure.scale ?? 1,
    crops: CROPS,
  };
}
