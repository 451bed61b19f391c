// The signs under a unit: at most a chip, a row for HP and one for its skill, and some badges.
import { DOWN_STATE, STATUSES, type Snapshot } from '#sim/battle/index.ts';
import { INK } from '#web/lib/art/paint.ts';
import { CONTENT_ICONS } from '#web/lib/icons/names.ts';
import { COLOURS } from '../colours.ts';
import { clamp01 } from '../easing.ts';
import type { Frame } from '../frame.ts';
import type { Place } from '../projection.ts';
import { chipSide, drawBountyMark, drawTargetMark, GIANT_HEIGHT } from '../figure-sprite.ts';
import { figureOf, heightOfUnit } from './bodies.ts';
import type { Fighter } from './fighter.ts';
import { drawNumber } from './numbers.ts';
import type { Signs } from './shown-signs.ts';

export type Down = NonNullable<Snapshot['down']>[number];

/** Art units from the feet. */
const BAR = {
  top: 18,
  overLeader: 22,
  underFlyer: -22,
  edge: 1.5,
  hp: 6,
  enemyHp: 5,
  sp: 4,
  allyWidth: 56,
  enemyWidth: 46,
  leaderWidth: 120,
};
/** A seat's emblem, over the chip or its crown. */
const EMBLEM = { y: -13, overCrown: -23, besideRing: -27 };
const CHIP_GAP = 10;
const CHIP_Y = 5.5;
const BADGE_PITCH = 22;
const MOST_CELLS = 12;
const CELL_GAP = 1.4;
/** A count of coins or wolves sits on the bar's far end. */
const COUNT = { y: -11, size: 17, sign: 0.8, gap: 15 };
const RING_Y = -58;
/** An emptier gauge is only clutter. */
const LEAST_GAUGE = 0.1;
const ENEMY_BADGE_SIZE = 0.8;
const STAGGER_COLOURS = { filling: COLOURS.frost, staggered: COLOURS.lamp, resting: COLOURS.resting };
const HELPFUL = new Set(Object.entries(STATUSES).flatMap(([name, { friendly }]) => (friendly ? name : [])));

const rowOf = <Row extends [number, ...unknown[]]>(rows: Row[] | undefined, id: number): Row | undefined =>
  rows?.find((row) => row[0] === id);

function drawSkillRow({ paint, badges }: Frame, fighter: Fighter, at: Place, snapshot: Snapshot): void {
  const left = -BAR.allyWidth / 2;
  const top = BAR.hp + BAR.edge;
  paint.block(
    badges.swatch(INK),
    at,
    left - BAR.edge,
    top - BAR.edge,
    BAR.allyWidth + 2 * BAR.edge,
    BAR.sp + 2 * BAR.edge,
  );
  const ammo = rowOf(snapshot.ammo, fighter.info.id);
  if (ammo && ammo[2] <= MOST_CELLS) {
    const [, loaded, magazine] = ammo;
    const pitch = (BAR.allyWidth + CELL_GAP) / magazine;
    for (let cell = 0; cell < magazine; cell++) {
      paint.block(
        badges.swatch(cell < loaded ? COLOURS.spActive : COLOURS.empty),
        at,
        left + cell * pitch,
        top,
        pitch - CELL_GAP,
        BAR.sp,
      );
    }
    return;
  }
  const share = ammo ? ammo[1] / ammo[2] : fighter.spMax > 0 ? fighter.sp / fighter.spMax : 0;
  const colour = fighter.has('skillActive') ? COLOURS.spActive : COLOURS.sp;
  paint.block(badges.swatch(colour), at, left, top, BAR.allyWidth * clamp01(share), BAR.sp);
}

/** Under the HP bar: it fills with control, and drains through the stagger and again through the rest. */
function drawStagger(
  { paint, badges }: Frame,
  id: number,
  at: Place,
  width: number,
  snapshot: Snapshot,
): void {
  const row = rowOf(snapshot.stagger, id);
  if (!row || row[2] === 0) return;
  const [, phase, share] = row;
  const [left, top] = [-width / 2, BAR.enemyHp + BAR.edge];
  paint.block(
    badges.swatch(INK),
    at,
    left - BAR.edge,
    top - BAR.edge,
    width + 2 * BAR.edge,
    BAR.sp + 2 * BAR.edge,
  );
  paint.block(badges.swatch(COLOURS.empty), at, left, top, width, BAR.sp);
  paint.block(badges.swatch(STAGGER_COLOURS[phase]), at, left, top, width * share, BAR.sp);
}

function drawCount(frame: Frame, { info }: Fighter, at: Place, side: number, snapshot: Snapshot): void {
  const { paint, badges } = frame;
  const coins = rowOf(snapshot.coins, info.id);
  const count = (coins ?? rowOf(snapshot.wolves, info.id))?.[1];
  if (count === undefined) return;
  const x = (-side * BAR.allyWidth) / 2;
  paint.at(coins ? badges.coin() : badges.paw(), at, x - COUNT.gap, COUNT.y, COUNT.sign);
  const beside = { ...at, x: at.x + (x + 2) * at.scale, y: at.y + COUNT.y * at.scale };
  drawNumber(frame, String(count), coins ? 'funds' : 'true', beside, COUNT.size, 1, null);
}

export function drawBars(frame: Frame, fighter: Fighter, snapshot: Snapshot, signs: Signs): void {
  const { paint, badges, figures, projection, signScale } = frame;
  const { info, hp, trail, isEnemy } = fighter;
  const feet = fighter.place(projection);
  const tallness = heightOfUnit(figures, fighter);
  const isLeader = tallness > GIANT_HEIGHT;
  // A leader's feet are lost in the melee, so its bar is over its head.
  const top = isLeader ? -tallness - BAR.overLeader : fighter.has('flying') ? BAR.underFlyer : BAR.top;
  const at = { x: feet.x, y: feet.y + top * feet.scale, scale: feet.scale * Math.sqrt(signScale) };
  const isOperator = info.kind === 'chess';
  const enemyWidth = isLeader ? BAR.leaderWidth : BAR.enemyWidth;
  const hasSkillRow = isOperator || fighter.spMax > 0;
  const width = hasSkillRow ? BAR.allyWidth : enemyWidth;
  const height = hasSkillRow ? BAR.hp : BAR.enemyHp;
  const left = -width / 2;
  const side = isOperator ? chipSide(info.dir) : -1;
  const chipX = (width / 2 + CHIP_GAP) * side;

  // HP below zero fills the bar from the other end.
  const debt = rowOf(snapshot.neg, info.id)?.[1] ?? 0;
  if (signs.hp || debt > 0) {
    const colour = info.kind === 'device' ? COLOURS.brass : isEnemy ? COLOURS.enemyHp : COLOURS.allyHp;
    paint.block(
      badges.swatch(INK),
      at,
      left - BAR.edge,
      -BAR.edge,
      width + 2 * BAR.edge,
      height + 2 * BAR.edge,
    );
    paint.block(badges.swatch(COLOURS.paper), at, left + width * hp, 0, width * (trail - hp), height);
    paint.block(badges.swatch(colour), at, left, 0, width * hp, height);
    paint.block(badges.swatch(COLOURS.debt), at, left + width * (1 - debt), 0, width * debt, height);
  }
  if (hasSkillRow && signs.skill) drawSkillRow(frame, fighter, at, snapshot);
  if (isEnemy) drawStagger(frame, info.id, at, width, snapshot);
  if (isOperator && signs.chip) paint.at(badges.chip(info.tier, info.golden), at, chipX, CHIP_Y);
  if (!isEnemy) drawCount(frame, fighter, at, side, snapshot);
  const seat = projection.seatOf(info.ownerId);
  if (seat !== null)
    paint.at(
      badges.emblem(seat),
      at,
      chipX,
      signs.chip ? (info.golden ? EMBLEM.overCrown : EMBLEM.y) : CHIP_Y,
    );
  if (info.bounty !== undefined) drawBountyMark(frame, figures.get(info.defId, false).rig, feet);
  if (snapshot.targets?.includes(info.id))
    drawTargetMark(frame, figureOf(figures, fighter).rig, feet, info.bounty !== undefined);

  if (signs.badges === 0) return;
  const badgeSize = isEnemy ? ENEMY_BADGE_SIZE : 1;
  let slot = 0;
  const slotX = (): number => -side * (width / 2 + BAR.edge + BADGE_PITCH * badgeSize * (0.5 + slot++));
  const gauge = rowOf(snapshot.elem, info.id);
  if (gauge && gauge[2] >= LEAST_GAUGE) {
    const [, element, fill, cooldownEnd, cooldown] = gauge;
    const share = cooldownEnd > snapshot.gt ? (cooldownEnd - snapshot.gt) / cooldown : fill;
    paint.at(badges.gauge(element, clamp01(share)), at, slotX(), height - 1, badgeSize);
  }
  for (const status of fighter.statuses) {
    if (slot < signs.badges && status in CONTENT_ICONS.status)
      paint.at(badges.status(status, HELPFUL.has(status)), at, slotX(), height - 1, badgeSize);
  }
}

/** The seconds until a knocked-out operator may return, then what it still waits for. */
export function drawCountdown(
  frame: Frame,
  [, respawnAt, respawnTime, state]: Down,
  feet: Place,
  gt: number,
  seat: number | null,
): void {
  const { paint, badges, signScale } = frame;
  const at = { x: feet.x, y: feet.y + RING_Y * feet.scale, scale: feet.scale * Math.sqrt(signScale) };
  const left = Math.max(0, respawnAt - gt);
  paint.at(badges.countdown(left > 0 ? 1 - clamp01(left / respawnTime) : 1), at);
  if (seat !== null) paint.at(badges.emblem(seat), at, EMBLEM.besideRing);
  if (state === DOWN_STATE.counting)
    drawNumber(frame, String(Math.ceil(left)), 'true', at, left > 99 ? 15 : 19, 1, null);
  else paint.at(badges.waiting(state === DOWN_STATE.needsDp ? 'dp' : 'wait'), at);
}
