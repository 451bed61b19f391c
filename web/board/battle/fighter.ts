import { content } from '#data/index.ts';
import { figures } from '#data/figures/index.ts';
import { ANIM, UNIT_FLAGS, type ExitReason, type UnitFrame, type UnitInfo } from '#sim/battle/index.ts';
import type { Motion } from '#web/lib/art/rig-types.ts';
import type { SkillFamily } from '#web/lib/art/sigils.ts';
import { scatter } from '#web/lib/art/svg.ts';
import { arch, clamp01, wave } from '../easing.ts';
import type { Place, BoardProjection } from '../projection.ts';
import { skillOf, type ShownSkill } from './skill-looks.ts';

/** Real milliseconds. */
const ATTACK = { windUp: 50, strike: 60, settle: 150 };
export const ENTRANCE_MS = 220;
const CAST_MS = 320;
const FLINCH_MS = 160;
/** Keeps flashes under three a second. */
const FLINCH_GAP_MS = 450;
const FLASH_MS = 60;
const TURN_BACK_MS = 1200;
const WING_BEAT_MS = 700;
const STRIDES_PER_TILE = 1.6;
/** Rows by which enemies stray from the middle of the road, so that a crowd can be counted. */
const STRAY = 0.22;
/** The share of full HP by which the pale trail on a bar shrinks in a game second. */
const TRAIL_DECAY = 0.25;
/** Nothing walks faster, in tiles a game second, or jitters further, in tiles. */
const JUMP = { speed: 4, slack: 0.1 };
/** Game seconds in which a body that was pushed or pulled catches up with its place. */
const SLIDE_SECONDS = 0.4;
/** Game seconds in which a body comes out of the dark, or sinks into it. */
const EMERGE_SECONDS = 0.3;
/** Game seconds over which the loss of HP is averaged. */
const LOSS_SECONDS = 1;
const HELD = UNIT_FLAGS.stunned | UNIT_FLAGS.frozen | UNIT_FLAGS.sleep;

/** Spread over `AT_REST`, motions would differ in shape, and reading them would be several times slower. */
function motionOf(stride: number, windUp: number, strike: number, cast = 0, flinch = 0): Motion {
  return { stride, windUp, strike, cast, flinch };
}

/** What the board remembers of one unit, to turn frames and events into movement. */
export class Fighter {
  readonly info: UnitInfo;
  readonly isEnemy: boolean;
  readonly isLeader: boolean;
  readonly isElite: boolean;
  readonly skill: ShownSkill | null;
  x: number;
  y: number;
  hp = 1;
  /** Where the HP stood a moment ago. Both are shares. */
  trail = 0;
  /** The share of its HP that it has lately lost in a game second, and the game seconds since it lost any. */
  hpLostPerSecond = 0;
  unhurtSeconds = Infinity;
  sp = 0;
  spMax = 0;
  flags = 0;
  /** How much of its body shows: from 0 in the dark to 1. */
  seen = 1;
  /** It is in the latest snapshot. */
  present = false;
  readonly statuses: Set<string>;
  form: string | null;
  deployedAt = -Infinity;
  /** Its next jump is a teleport. */
  blinks = false;
  /** One that has `vanished` is on its way through a portal. */
  exit: { reason: ExitReason | 'vanished'; at: number } | null = null;
  /** Rows from the middle of the road. */
  private readonly stray: number;
  private anim: number = ANIM.idle;
  private heading: 1 | -1;
  private aim: 1 | -1;
  private walked = 0;
  /** How far behind its place the body was thrown, in tiles, and the share of the slide that is left. */
  private slide = { x: 0, y: 0, left: 0 };
  private castAt = -Infinity;
  private attackedAt = -Infinity;
  private hitAt = -Infinity;

  constructor(info: UnitInfo) {
    this.info = info;
    const rank = content.enemies.get(info.defId)?.rank;
    this.isEnemy = info.side === 'enemy';
    this.isLeader = rank === 'leader';
    this.isElite = rank === 'elite';
    this.skill = skillOf(info);
    this.stray = (scatter(info.id, 1) - 0.5) * STRAY;
    this.x = info.x;
    this.y = info.y;
    this.heading = this.aim = info.facing;
    this.statuses = new Set(info.statuses);
    this.form = info.form ?? null;
  }

  get skillFamily(): SkillFamily {
    return this.skill?.look[0] ?? 'might';
  }

  get figureId(): string {
    return this.form !== null && this.form in figures ? this.form : this.info.defId;
  }

  /** It is in a form that has no figure of its own, such as a pack that lies dormant. */
  get isFaded(): boolean {
    return this.form !== null && this.form !== this.figureId;
  }

  get isWalking(): boolean {
    return this.anim === ANIM.move;
  }

  get isWarded(): boolean {
    return this.has('shielded') || this.has('invulnerable');
  }

  has(flag: keyof typeof UNIT_FLAGS): boolean {
    return (this.flags & UNIT_FLAGS[flag]) !== 0;
  }

  /** True if it was pushed, pulled or leapt. */
  update(unit: UnitFrame, gameSeconds: number): boolean {
    // By index, since taking a list apart runs an iterator.
    const { 1: x, 2: y, 3: hp, 4: maxHp, 5: sp, 6: spMax, 7: flags, 8: anim } = unit;
    const moved = Math.sqrt((x - this.x) ** 2 + (y - this.y) ** 2);
    const thrown = this.present && !this.blinks && moved > JUMP.speed * gameSeconds + JUMP.slack;
    if (thrown) this.slide = { x: this.x - x, y: this.y - y, left: 1 };
    else this.slide.left = Math.max(0, this.slide.left - gameSeconds / SLIDE_SECONDS);
    this.blinks = false;
    if (anim === ANIM.move && !thrown && x !== this.x) this.heading = x > this.x ? 1 : -1;
    this.walked += moved;
    this.x = x;
    this.y = y;
    const lost = this.hp - clamp01(hp / maxHp);
    this.hpLostPerSecond *= Math.exp(-gameSeconds / LOSS_SECONDS);
    // What it had lost before it was first seen says nothing of the present.
    if (this.present) this.hpLostPerSecond += lost / LOSS_SECONDS;
    this.unhurtSeconds = lost > 0 ? 0 : this.unhurtSeconds + gameSeconds;
    this.hp = clamp01(hp / maxHp);
    this.trail = Math.max(this.hp, this.trail - TRAIL_DECAY * gameSeconds);
    this.sp = sp;
    this.spMax = spMax;
    this.flags = flags;
    const emerged = this.present ? gameSeconds / EMERGE_SECONDS : 1;
    this.seen = clamp01(this.seen + (this.has('dark') ? -emerged : emerged));
    this.anim = anim;
    this.present = true;
    this.exit = null;
    return thrown;
  }

  /** An operator has aimed at it, so it is lit, even if it does not live to the next snapshot. */
  spot(): void {
    this.flags &= ~UNIT_FLAGS.dark;
  }

  /** The clip plays in full, however soon the skill ends or comes again, and not before the unit has landed. */
  cast(now: number): void {
    if (now - this.castAt >= CAST_MS) this.castAt = Math.max(now, this.deployedAt + ENTRANCE_MS);
  }

  attack(target: Fighter, now: number): void {
    this.aim = target.x === this.x ? this.heading : target.x > this.x ? 1 : -1;
    // A faster attack would never show its strike.
    if (now - this.attackedAt > ATTACK.windUp + ATTACK.strike) this.attackedAt = now;
  }

  flinch(now: number): void {
    if (now - this.hitAt >= FLINCH_GAP_MS) this.hitAt = now;
  }

  flashes(now: number): boolean {
    return now - this.hitAt < FLASH_MS;
  }

  facing(now: number): 1 | -1 {
    return now - this.attackedAt < TURN_BACK_MS && !this.isWalking ? this.aim : this.heading;
  }

  /** Undefined at rest. A hit never cuts an attack. */
  motion(now: number, ambient: number): Motion | undefined {
    if (this.flags & HELD) return undefined;
    const flying = this.has('flying');
    const stride = flying
      ? wave(ambient, WING_BEAT_MS, this.info.id / 3)
      : this.isWalking
        ? wave(this.walked * STRIDES_PER_TILE, 1)
        : 0;
    const cast = arch((now - this.castAt) / CAST_MS);
    if (cast) return motionOf(stride, 0, 0, cast);

    const wound = now - this.attackedAt - ATTACK.windUp;
    if (wound < 0) return motionOf(stride, 1 + wound / ATTACK.windUp, 0);
    if (wound < ATTACK.strike) return motionOf(stride, 1 - wound / ATTACK.strike, wound / ATTACK.strike);
    const settled = (wound - ATTACK.strike) / ATTACK.settle;
    if (settled < 1) return motionOf(stride, 0, 1 - settled * settled);

    const flinch = arch((now - this.hitAt) / FLINCH_MS);
    return stride || flinch ? motionOf(stride, 0, 0, 0, flinch) : undefined;
  }

  place(projection: BoardProjection): Place {
    const behind = this.slide.left * this.slide.left;
    const row = this.y + this.slide.y * behind;
    const col = this.x + this.slide.x * behind;
    if (this.isEnemy) return projection.foot(row + this.stray, col);
    return this.has('flying') ? projection.foot(row, col) : projection.standOn({ row, col });
  }
}
