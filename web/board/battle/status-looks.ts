// What a status looks like on a body. The badge beside the bar names it; this is for the glance.
import type { StatusName } from '#sim/battle/index.ts';
import type { PictureName } from '../bake/pictures.ts';
import { wave } from '../easing.ts';
import type { Frame } from '../frame.ts';
import type { Place } from '../projection.ts';
import { USUAL_HEIGHT } from '../figure-sprite.ts';
import type { Fighter } from './fighter.ts';

interface Look {
  picture: PictureName;
  /** On the head it bobs at its own size; elsewhere it grows with the body. */
  on: 'feet' | 'chest' | 'head';
  statuses: readonly StatusName[];
}

/** A body shows only the first that applies, so that a crowd stays legible. */
export const STATUS_LOOKS: readonly Look[] = [
  { picture: 'ice', on: 'feet', statuses: ['freeze'] },
  { picture: 'snore', on: 'head', statuses: ['sleep'] },
  { picture: 'updraught', on: 'feet', statuses: ['levitate', 'airborne'] },
  { picture: 'daze', on: 'head', statuses: ['stun', 'staggered'] },
  { picture: 'ropes', on: 'feet', statuses: ['bind', 'groundBind'] },
  { picture: 'sweat', on: 'head', statuses: ['fear', 'tremble'] },
  { picture: 'charm', on: 'head', statuses: ['lure'] },
  { picture: 'zap', on: 'chest', statuses: ['palsy'] },
  { picture: 'hush', on: 'head', statuses: ['silence', 'disarm'] },
  { picture: 'rime', on: 'feet', statuses: ['cold'] },
  { picture: 'tar', on: 'feet', statuses: ['sluggish', 'slow', 'aspdDown'] },
  {
    picture: 'crack',
    on: 'chest',
    statuses: ['fragile', 'physicalFragile', 'artsFragile', 'elementalFragile'],
  },
  { picture: 'sapped', on: 'chest', statuses: ['weaken', 'defDown', 'resDown'] },
  { picture: 'eye', on: 'head', statuses: ['revealed'] },
  { picture: 'rage', on: 'head', statuses: ['taunt'] },
  { picture: 'bolstered', on: 'chest', statuses: ['shelter', 'resist'] },
  { picture: 'veil', on: 'feet', statuses: ['camouflage', 'untargetable', 'stealth'] },
];
const CHEST = 0.46;
const BOB = { units: 3, periodMs: 900 };

function lookOf(fighter: Fighter): Pick<Look, 'picture' | 'on'> | undefined {
  const look = STATUS_LOOKS.find(({ statuses }) => statuses.some((status) => fighter.statuses.has(status)));
  // A unit's own skill can hold it without any status.
  if (fighter.has('frozen')) return { picture: 'ice', on: 'feet' };
  return look ?? (fighter.has('stunned') ? { picture: 'daze', on: 'head' } : undefined);
}

export function drawStatus(
  { paint, pictures, ambient }: Frame,
  fighter: Fighter,
  place: Place,
  height: number,
): void {
  const size = height / USUAL_HEIGHT;
  const look = fighter.statuses.size > 0 || fighter.has('stunned') ? lookOf(fighter) : undefined;
  if (look?.on === 'head')
    paint.at(pictures[look.picture], place, BOB.units * wave(ambient, BOB.periodMs), -height);
  else if (look) paint.at(pictures[look.picture], place, 0, look.on === 'chest' ? -height * CHEST : 0, size);
  // A summon on a countdown is invulnerable for all its life, and the bubble would only hide it.
  if (fighter.info.kind === 'token' ? fighter.has('shielded') : fighter.isWarded)
    paint.at(pictures[fighter.isEnemy ? 'shell' : 'ward'], place, 0, -height * CHEST, size);
}
