// All that a renderer reads of a battle: the bodies of `m.field`, `b.snap` and `b.ev`.
import type { Dir, FieldKind, Range, Rect } from '../../grid.ts';
import type { TileMask } from '../light.ts';
import type { PlayerSpec } from '../spec.ts';
import type { StaggerPhase } from '../units/stagger.ts';

export const DAMAGE_TYPES = ['physical', 'arts', 'true', 'elemental'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** In the order that breaks a tie between two gauges. */
export const ELEMENTS = ['neural', 'erosion', 'burn', 'decay'] as const;
export type Element = (typeof ELEMENTS)[number];

/** How an attack reaches its target. `melee`, `beam`, `chain` and `heal` are instant. */
export const DELIVERIES = [
  'melee',
  'beam',
  'chain',
  'heal',
  'arrow',
  'bolt',
  'orb',
  'bomb',
  'drone',
  'boomerang',
  'enemy',
] as const;
export type Delivery = (typeof DELIVERIES)[number];

/** Tiles per game second. */
export const PROJECTILE_SPEEDS = {
  arrow: 14,
  bolt: 11,
  orb: 10,
  bomb: 8,
  drone: 16,
  boomerang: 15,
  enemy: 10,
} as const satisfies Partial<Record<Delivery, number>>;

export interface UnitInfo {
  /** Unique on its field. */
  id: number;
  kind: 'chess' | 'token' | 'device' | 'enemy';
  side: 'ally' | 'enemy';
  ownerId: string | null;
  /** The operator, summon or enemy id, or `crate` or `turret`. */
  defId: string;
  /** An operator's or a placed summon's piece on its owner's board. */
  uid?: number;
  tier: number;
  golden: boolean;
  x: number;
  y: number;
  /** 1 looks right, -1 left. */
  facing: 1 | -1;
  dir: Dir;
  maxHp: number;
  skillIndex?: number;
  items?: string[];
  ammoSkill?: boolean;
  /** The form that it has taken, as in the `form` effect. */
  form?: string;
  /** On a bounty's enemy: the funds that its kill pays. */
  bounty?: number;
  statuses?: string[];
}

export interface FieldMeta {
  fieldId: string;
  kind: FieldKind;
  rect: Rect;
  stageId: string;
  night?: true;
  /** For `fieldStage`: the players who have changed their half. */
  changes?: Pick<PlayerSpec, 'side' | 'terrain'>[];
  /** Those on the field, and operators that lie knocked out. */
  units: UnitInfo[];
}

export const UNIT_FLAGS = {
  blocked: 1,
  stunned: 2,
  frozen: 4,
  stealth: 8,
  skillActive: 16,
  shielded: 32,
  invulnerable: 64,
  cold: 128,
  sleep: 256,
  flying: 512,
  /** An enemy that no light shows. */
  dark: 1024,
} as const;

export const ANIM = { idle: 0, move: 1, attack: 2, skill: 3, die: 4, stun: 5, deploy: 6 } as const;

/** While a timed skill runs, `sp` and `spMax` are its time left and its length. */
export type UnitFrame = [
  id: number,
  x: number,
  y: number,
  hp: number,
  maxHp: number,
  sp: number,
  spMax: number,
  flags: number,
  anim: number,
];

export const DOWN_STATE = { counting: 0, needsDp: 1, tileTaken: 2 } as const;

/** Lists only living, visible units. The optional lists are absent when empty. */
export interface Snapshot {
  fieldId: string;
  /** Game seconds. */
  gt: number;
  units: UnitFrame[];
  /** By player id. */
  dp: Record<string, number>;
  killed: number;
  total: number;
  resolved: number;
  down?: [id: number, respawnAt: number, respawnTime: number, state: number, row: number, col: number][];
  elem?: [id: number, element: Element, fill: number, cooldownEnd: number, cooldown: number][];
  ammo?: [id: number, left: number, magazine: number][];
  coins?: [id: number, left: number, cap: number][];
  wolves?: [id: number, left: number, cap: number][];
  /** The share of its negative-HP pool that is filled, from 0.01 to 1. */
  neg?: [id: number, fill: number][];
  /** In a stream: when each enemy's recovery from an attack ends, and when one was last cut short. */
  stand?: [id: number, until: number][];
  standCut?: [id: number, at: number][];
  /** From 0 to 1: how full a stagger gauge is, or how much of the stagger or of the rest after it is left. */
  stagger?: [id: number, phase: StaggerPhase, share: number][];
  /** The leader's recent moves, each with the game second at which it last came, oldest first. */
  moves?: [move: string, at: number][];
  marks?: MarkFrame[];
  /** A leader's part, and the leader that it is chained to. */
  links?: [id: number, toId: number][];
  /** The units that a running challenge is about. */
  targets?: number[];
  /** Enemies near a goal that nobody is set to block, soonest first, and the game seconds that each needs. */
  leaking?: [id: number, seconds: number][];
  /** At night: the tiles that are lit now, and those that have been lit in this battle. */
  lit?: TileMask;
  explored?: TileMask;
}

export const MARK_LOOKS = ['pool', 'storm', 'cloud', 'flask', 'vortex', 'mine', 'barrier', 'portal'] as const;
export type MarkLook = (typeof MARK_LOOKS)[number];
export type ZoneLook = Exclude<MarkLook, 'mine' | 'barrier' | 'portal'>;

/** Something that lies on the field for a time. It acts in pulses, or when an enemy enters its tiles. */
export type MarkFrame = [
  id: number,
  look: MarkLook,
  x: number,
  y: number,
  radius: number,
  endsAt: number,
  startsAt: number,
  ownerId: number | null,
  trigger: 'pulse' | 'enter',
  tiles: [row: number, col: number][],
];

export const EXIT_REASONS = ['killed', 'leak', 'retreat', 'expired', 'forcedExit'] as const;
export type ExitReason = (typeof EXIT_REASONS)[number];

export const FX_KINDS = [
  'burst',
  'dodge',
  'blink',
  'save',
  'elementBurst',
  'coldWave',
  'hitCap',
  'form',
] as const;
export type FxKind = (typeof FX_KINDS)[number];

export interface FxExtra {
  id?: number;
  radius?: number;
  type?: DamageType;
  element?: Element;
  /** The unit's look from now on; null for its own. */
  form?: string | null;
}

export type VisualEvent =
  | [kind: 'spawn', unit: UnitInfo]
  | [kind: 'deploy', id: number]
  /** A chain's later jumps name the previous target as their source. */
  | [kind: 'atk', sourceId: number, targetId: number, delivery: Delivery]
  | [kind: 'dmg', targetId: number, amount: number, type: DamageType]
  | [kind: 'heal', targetId: number, amount: number]
  | [kind: 'skill', id: number, on: 0 | 1]
  | [kind: 'die', id: number, reason: ExitReason]
  | [kind: 'status', id: number, status: string, on: 0 | 1]
  | [kind: 'fx', fx: FxKind, x: number, y: number, extra: FxExtra]
  | [kind: 'layer', playerId: string, bondId: string, layers: number, sourceId: number | null]
  | [kind: 'bounty', playerId: string, coins: number, enemyId: number];

/** By player and bond. */
export type LayersGained = Record<string, Record<string, number>>;

export function countLayers(gained: LayersGained, events: readonly VisualEvent[]): void {
  for (const event of events) {
    if (event[0] !== 'layer') continue;
    const [, playerId, bondId, layers] = event;
    const own = (gained[playerId] ??= {});
    own[bondId] = (own[bondId] ?? 0) + layers;
  }
}

export interface ShownStats {
  maxHp: number;
  atk: number;
  def: number;
  res: number;
  interval: number;
  blockCnt: number;
  moveSpeed: number;
}

/** A unit's live stats beside its base ones, for its card. */
export interface UnitStatsEntry extends ShownStats {
  id: number;
  uid: number | null;
  defId: string;
  hp: number;
  alive: boolean;
  base: ShownStats;
  /** An ally's range as it would face RIGHT, and its real facing. */
  range?: Range;
  dir?: Dir;
}
