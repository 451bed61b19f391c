// How a unit's body is drawn, from its entrance to its exit.
import type { Motion, Rig } from '#web/lib/art/rig-types.ts';
import type { BakedFigure, FigureBank } from '../bake/figure-bank.ts';
import { clamp01, easeOut, fadeAfter, wave } from '../easing.ts';
import type { Frame, Standing } from '../frame.ts';
import type { Place, BoardProjection } from '../projection.ts';
import {
  bodyCovers,
  depthOf,
  drawFigure,
  drawShadow,
  drawStand,
  FIGURE_SCALE,
  GIANT_HEIGHT,
  heightOf,
  USUAL_HEIGHT,
} from '../figure-sprite.ts';
import { crateOn, turretAt } from '../world/fixtures.ts';
import { drawStatus } from './status-looks.ts';
import { LEADER_MS } from './leader-effects.ts';
import { ENTRANCE_MS, type Fighter } from './fighter.ts';

const EXIT_MS = 250;
/** How flat a leader is as it breaks the surface, and how far it shudders as it dies, in art units. */
const LEADER = { submerged: 0.75, shudder: 5, shudderMs: 110 };
const ENTRANCE_DROP = 40;
const HOP = 3;
/** World pixels that put a flyer in front of what shares its tile. */
const FLYER_DEPTH = 20;
const ALOFT = 30;
/** Shares of a unit's height. */
const CHEST = { walking: 0.48, flying: 0.68 };
const STEALTH_ALPHA = 0.5;
const SEEN_THROUGH_ALPHA = 0.65;
const DEVICE_HEIGHT = 60;
const FADED = { alpha: 0.6, squash: 0.2 };
/** How a knocked-out operator lies on its tile. */
const FALLEN = { x: 40, y: -17, angle: -1.43, size: 0.85 };

export const figureOf = (figures: FigureBank, { figureId, info }: Fighter): BakedFigure =>
  figures.get(figureId, info.golden);

export const heightOfUnit = (figures: FigureBank, fighter: Fighter): number =>
  fighter.info.kind === 'device' ? DEVICE_HEIGHT : heightOf(figureOf(figures, fighter).rig);

/** Where blows land and shots start. */
export function chestOf(projection: BoardProjection, figures: FigureBank, fighter: Fighter): Place {
  const place = fighter.place(projection);
  place.y -=
    heightOfUnit(figures, fighter) * CHEST[fighter.has('flying') ? 'flying' : 'walking'] * place.scale;
  return place;
}

/** Where numbers start. A leader's start no higher than an operator's. */
export function headOf(projection: BoardProjection, figures: FigureBank, fighter: Fighter): Place {
  const place = fighter.place(projection);
  place.y -= Math.min(heightOfUnit(figures, fighter), USUAL_HEIGHT) * place.scale;
  return place;
}

/** A flying summon keeps above the enemy that it harries, and a walker in the air is levitated. */
function liftOf(fighter: Fighter, rig: Rig, motion: Motion | undefined): number {
  if (rig.flies && fighter.isEnemy) return 0;
  return fighter.has('flying') ? ALOFT : HOP * Math.abs(motion?.stride ?? 0);
}

/** Draws a living unit's marks on the ground, and gives its body. */
export function livingBody(frame: Frame, fighter: Fighter, jointed: boolean, outlined = false): Standing {
  const { paint, pictures, figures, projection, now, ambient, calm } = frame;
  const { info } = fighter;
  const tile = { row: fighter.y, col: fighter.x };
  if (info.defId === 'crate') return crateOn(projection, tile);

  const place = fighter.place(projection);
  const motion = fighter.motion(now, ambient);
  if (!fighter.isEnemy && !fighter.has('flying') && projection.kindAt(tile) === 'wall')
    paint.at(pictures.post, place);
  if (info.kind === 'device') return turretAt(place, info.facing, motion?.strike);

  const figure = figureOf(figures, fighter);
  if (info.kind === 'chess') drawStand(frame, place, info.dir, projection.seatOf(info.ownerId));
  else if (!fighter.has('dark')) drawShadow(frame, figure.rig, place);
  if (fighter.has('skillActive'))
    paint.at(pictures[`aura-${fighter.skillFamily}`], place, 0, 0, 0.95, 0.85 + 0.15 * wave(ambient, 900));

  const entered = clamp01((now - fighter.deployedAt) / ENTRANCE_MS);
  const submerged =
    fighter.isLeader && !calm ? 1 - easeOut((now - fighter.deployedAt) / LEADER_MS.arrival) : 0;
  const stance = {
    facing: fighter.facing(now),
    seed: info.id,
    motion: jointed ? motion : undefined,
    lift:
      liftOf(fighter, figure.rig, motion) +
      (fighter.isEnemy || calm ? 0 : ENTRANCE_DROP * (1 - entered * entered)),
    squash: fighter.isFaded ? FADED.squash : LEADER.submerged * submerged,
    alpha:
      entered * fighter.seen * (fighter.has('stealth') ? STEALTH_ALPHA : fighter.isFaded ? FADED.alpha : 1),
    flash: !calm && !outlined && fighter.flashes(now),
    outlined,
  };
  return {
    depth: depthOf(figure.rig, place) + (fighter.has('flying') ? FLYER_DEPTH : 0),
    draw() {
      drawFigure(frame, figure, place, stance);
      if (!fighter.has('dark')) drawStatus(frame, fighter, place, heightOfUnit(figures, fighter));
    },
  };
}

/** Operators show through a leader that stands in front of them. */
export function drawHiddenOperators(frame: Frame, fighters: readonly Fighter[]): void {
  const { projection, figures, now } = frame;
  const giants = fighters.filter((fighter) => heightOfUnit(figures, fighter) > GIANT_HEIGHT);
  for (const fighter of giants.length > 0 ? fighters : []) {
    const { kind, id } = fighter.info;
    if (kind !== 'chess') continue;
    const place = fighter.place(projection);
    const hidden = giants.some((giant) => {
      const { rig } = figures.get(giant.info.defId, false);
      const feet = giant.place(projection);
      return depthOf(rig, feet) > place.y && bodyCovers(rig, feet, chestOf(projection, figures, fighter));
    });
    const stance = { facing: fighter.facing(now), seed: id, alpha: SEEN_THROUGH_ALPHA };
    if (hidden) drawFigure(frame, figureOf(figures, fighter), place, stance);
  }
}

const diesInState = ({ isLeader, exit }: Fighter): boolean => isLeader && exit?.reason === 'killed';

export const exitMsOf = (fighter: Fighter): number => (diesInState(fighter) ? LEADER_MS.death : EXIT_MS);

/** An enemy squashes into its splash or a portal; anything else fades. */
export function leavingBody(frame: Frame, fighter: Fighter, age: number): Standing {
  const { info, exit } = fighter;
  const place = fighter.place(frame.projection);
  // A leader stands shuddering for most of its time.
  const share = diesInState(fighter) ? 1 - fadeAfter(age, 0.7) : age;
  if (diesInState(fighter)) place.x += LEADER.shudder * wave(frame.ambient, LEADER.shudderMs);
  const squash =
    fighter.isEnemy && (exit?.reason === 'killed' || exit?.reason === 'vanished') ? easeOut(share) * 0.7 : 0;
  const stance = { facing: fighter.facing(frame.now), seed: info.id, squash, alpha: 1 - share };
  return {
    depth: place.y,
    draw: () => drawFigure(frame, figureOf(frame.figures, fighter), place, stance),
  };
}

/** A knocked-out operator tips over, and lies under everything that stands. */
export function drawFallen(
  { paint, figures, now }: Frame,
  { info, exit }: Fighter,
  { x, y, scale }: Place,
): void {
  const figure = figures.get(info.defId, info.golden);
  const stamp = figure.look('fallen') ?? figure.look('still');
  if (!stamp) return;
  const tipped = exit && exit.reason !== 'forcedExit' ? easeOut((now - exit.at) / EXIT_MS) : 1;
  const size = scale * FIGURE_SCALE * FALLEN.size;
  const side = info.facing;
  paint.put(
    stamp,
    x + FALLEN.x * tipped * scale * side,
    y + FALLEN.y * tipped * scale,
    size * side,
    size,
    FALLEN.angle * tipped * side,
  );
}
