import type { AllyStats, EnemyDef, Motion, OperatorDef, SummonDef } from '../../content.ts';
import type { Dir, Range } from '../../grid.ts';
import type { AttackDef } from '../combat/attack-def.ts';
import type { Buff } from './buffs.ts';
import type { Cell, TerrainKind } from '../movement/cells.ts';
import type { Field, Player } from '../field.ts';
import type { Element } from '../output/frames.ts';
import { HookTable } from '../tick/hooks.ts';
import { UNTOUCHED } from './modifiers.ts';
import type { Skill } from './skills.ts';
import type { RouteSpec, SpawnSpec, UnitSpec } from '../spec.ts';

export interface BaseStats {
  hp: number;
  atk: number;
  def: number;
  res: number;
  block: number;
  speed: number;
  weight: number;
  attackTime: number;
}

// Numeric fields all start with a number: one that starts undefined would allocate on every write.
abstract class Combatant {
  readonly id: number;
  readonly field: Field;
  readonly defId: string;
  readonly base: BaseStats;
  /** On the field. A knocked-out operator is not. */
  alive = false;
  /** How often it has come onto the field. */
  arrivals = 0;
  x = 0;
  y = 0;
  cell: Cell;
  hp = 1;

  // Derived by `deriveStats` whenever a buff changes.
  maxHp = 1;
  atk = 0;
  def = 0;
  res = 0;
  interval = 0;
  intervalTicks = 0;
  regenPerTick = 0;
  regenerates = false;
  flags = 0;
  totals = UNTOUCHED;

  buffs: readonly Buff[] = [];
  /** The buff clock at which one of its buffs next pulses or ends. */
  nextBuffEvent = Infinity;
  /** Ticks until it may attack. */
  cooldown = 0;
  lastAttackTick = -Infinity;
  gauges: Record<Element, number> | null = null;
  /** The terrain that acts on it, and whether it goes with (1) or against (-1) a blower. */
  terrain: TerrainKind | null = null;
  wind = 0;
  readonly asSource = new HookTable();
  readonly asTarget = new HookTable();

  constructor(field: Field, defId: string, base: BaseStats, cell: Cell) {
    this.id = ++field.unitCount;
    this.field = field;
    this.defId = defId;
    this.base = base;
    this.cell = cell;
    this.x = cell.col;
    this.y = cell.row;
  }
}

/** An operator's `def` is the record that it fights as, which may be its stand-in's. A placed summon has a `uid`. */
export type AllyRole =
  | { kind: 'operator'; def: OperatorDef; spec: UnitSpec; stats: AllyStats }
  | { kind: 'summon'; def: SummonDef; owner: Ally | null; uid?: number }
  | { kind: 'device' };

export interface AllyKit {
  defId: string;
  base: BaseStats;
  range: Range;
  attack: AttackDef | null;
}

export class Ally extends Combatant {
  readonly isAlly = true;
  readonly role: AllyRole;
  /** Null for a stage's device. */
  readonly player: Player | null;
  readonly kit: AllyKit;
  readonly dir: Dir;
  /** Takes no tile, and may move. */
  readonly flies: boolean;
  /** The tile that it started on. */
  readonly home: Cell;
  skill: Skill | null = null;
  /** Later deployments have higher ranks. */
  deployRank = 0;
  deployedAt = 0;
  /** While an operator lies knocked out: when it fell, and when it may return. */
  downAt = 0;
  returnsAt = Infinity;
  /** When a timed summon expires. */
  expiresAt = Infinity;

  blockCount = 0;
  /** In the order they were blocked. */
  readonly blocking: Enemy[] = [];
  blockLoad = 0;
  /** It could block one more, and the tiles around it count it so. */
  vacant = false;

  /** Its attack and range now, with its skill's changes, and the range that triggers its skill. */
  attack: AttackDef | null;
  range: Range;
  rangeCells: readonly Cell[] = [];
  initialCells: readonly Cell[] = [];
  /** Summons whose ranges join its own. */
  relays: readonly Ally[] = [];
  storedAttacks = 0;
  /** As a healer, it also picks the unhurt if they have something in a gauge. */
  tendsGauges = false;

  /** What is shown of it. No rule reads these. */
  form: string | null = null;
  readonly readouts: {
    coins?: [left: number, cap: number];
    wolves?: [left: number, cap: number];
    neg?: number;
  } = {};

  readonly tally = { dealt: 0, taken: 0, healed: 0, kills: 0 };

  constructor(field: Field, role: AllyRole, kit: AllyKit, player: Player | null, cell: Cell, dir: Dir) {
    super(field, kit.defId, kit.base, cell);
    this.role = role;
    this.kit = kit;
    this.player = player;
    this.dir = dir;
    this.home = cell;
    this.flies = role.kind === 'summon' && role.def.flies === true;
    this.attack = kit.attack;
    this.range = kit.range;
  }
}

/** Where an enemy came from. Offspring keep their parent's multipliers and leaker. */
export type Lineage = Pick<SpawnSpec, 'mods' | 'tag' | 'bounty' | 'sourcePlayerId'> & {
  scheduled: boolean;
  /** The player on whose half it spawned. */
  half: Player;
};

export class Enemy extends Combatant {
  readonly isAlly = false;
  readonly record: EnemyDef;
  readonly lineage: Lineage;
  /** Its HP is the leader pool. */
  readonly pooled: boolean;
  /** Copied from the record, whose shape varies, for the tick loop. */
  readonly attack: AttackDef | null;
  readonly reach: number;
  readonly blockWeight: number;
  readonly attacksOnTheMove: boolean;
  readonly huge: boolean;
  motion: Motion;
  /** The records that it has been before, the first first. */
  pastForms: readonly EnemyDef[] = [];
  /** It has left the field for good. */
  gone = false;

  /** Derived with the other stats. */
  tilesPerTick = 0;
  weight = 0;
  inAir = false;
  windUpTicks = 0;
  recoveryTicks = 0;

  blocker: Ally | null = null;
  /** The ally that it last had in reach, which is the first to be looked for. */
  sighted: Ally | null = null;
  /** Only drawn. */
  chainedTo: Enemy | null = null;
  /** A stealthed enemy can be hit until this tick, after a block. */
  exposedUntil = 0;
  hidden = false;
  windingUp = false;
  standTicks = 0;
  /** Seconds of control in its stagger gauge, and the buff clock at its last stagger. */
  staggerFill = 0;
  staggeredAt = -Infinity;

  route: RouteSpec;
  /** The step of the route under way; one past the last is the way to its end. */
  stepIndex = -1;
  waitTicks = 0;
  /** Where that step, or a fear or a lure, takes it. */
  destinationX = 0;
  destinationY = 0;
  /** The straight leg that it walks now. */
  waypointX = 0;
  waypointY = 0;
  headingX = -1;
  headingY = 0;
  legLeft = 0;
  /** The length of its route after this leg. */
  routeBeyond = 0;
  /** Where its fear may take it, and where its lure does. */
  refuges: readonly Cell[] = [];
  lure: { x: number; y: number } | null = null;

  constructor(
    field: Field,
    record: EnemyDef,
    base: BaseStats,
    lineage: Lineage,
    route: RouteSpec,
    cell: Cell,
  ) {
    super(field, record.id, base, cell);
    this.record = record;
    this.lineage = lineage;
    this.route = route;
    this.pooled = lineage.tag === 'boss' && field.pool !== null;
    this.attack = record.attack;
    this.reach = record.reach ?? 0;
    this.blockWeight = record.blockWeight ?? 1;
    this.attacksOnTheMove = record.attacksOnTheMove === true;
    this.huge = record.huge === true;
    this.motion = record.motion;
  }
}

export type Unit = Ally | Enemy;

export const hpRatio = (unit: Unit): number => unit.hp / unit.maxHp;

export const isCounted = (tag: Lineage['tag']): boolean => tag !== 'boss' && tag !== 'part';

/** The operator whose totals an ally's deeds add to. */
export function operatorBehind(ally: Ally): Ally {
  return (ally.role.kind === 'summon' && ally.role.owner) || ally;
}

/** The piece of a player's board that a unit is. */
export function uidOf(unit: Unit): number | undefined {
  if (!unit.isAlly || unit.role.kind === 'device') return undefined;
  return unit.role.kind === 'operator' ? unit.role.spec.uid : unit.role.uid;
}

export function showForm(ally: Ally, form: string | null): void {
  ally.form = form;
  ally.field.visuals?.push(['fx', 'form', ally.x, ally.y, { id: ally.id, form }]);
}
