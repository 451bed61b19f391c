import { type Content } from '../content.ts';
import { stageOf } from '../custom-stage.ts';
import type { Side } from '../grid.ts';
import type { StageDef } from '../stage.ts';
import { fieldStage } from '../terrain.ts';
import type { SummonTile } from './units/summon-tiles.ts';
import { Cells, type Cell } from './movement/cells.ts';
import type { Census } from './units/census.ts';
import type { WatchedGoal } from './goals.ts';
import type { TileMask } from './light.ts';
import type { VisualEvent } from './output/frames.ts';
import { HookTable, noHookSlots } from './tick/hooks.ts';
import type { Mark } from './tick/zones.ts';
import { Meter } from './output/meter.ts';
import { Origins } from './output/buff-origins.ts';
import type { Flow } from './movement/pathing.ts';
import { compareAllies, compareEnemies, comparePatients } from './combat/priorities.ts';
import type { Projectile } from './combat/projectiles.ts';
import { Random } from './tick/random.ts';
import type { Leak } from './output/result-types.ts';
import { BestTargets } from './combat/best-targets.ts';
import type { PendingSpawn } from './tick/spawns.ts';
import type { BattleSpec, BondState, LinkedSpec, PlayerSpec } from './spec.ts';
import type { Ally, Enemy, Unit } from './units/unit.ts';

const FIRST_RIGHT_COL = 11;
const sideAt = (col: number): Side => (col >= FIRST_RIGHT_COL ? 'R' : 'L');

/** What the fields of a leader round share. */
export interface LeaderPool {
  hp: number;
  readonly max: number;
  /** The team's LP, less leaks but not overtime. */
  teamLp: number;
}

export class Player {
  readonly id: string;
  readonly side: Side;
  readonly spec: PlayerSpec;
  /** Copies of the spec's, as layers rise in battle. */
  readonly bonds: ReadonlyMap<string, BondState>;
  /** In deploy order. */
  readonly operators: Ally[] = [];
  readonly goals: WatchedGoal[] = [];
  dp = 0;

  readonly leaked: Leak[] = [];
  readonly layerGains: Record<string, number> = {};
  readonly tally = {
    killed: 0,
    total: 0,
    resolved: 0,
    leaks: 0,
    coins: 0,
    damageDealt: 0,
    bossDamage: 0,
    healingDone: 0,
    deaths: 0,
  };

  constructor(spec: PlayerSpec, dp: number) {
    this.id = spec.playerId;
    this.side = spec.side;
    this.spec = spec;
    this.bonds = new Map(spec.bonds.map((bond) => [bond.bondId, { ...bond }]));
    this.dp = dp;
  }
}

/** The state of one field. The steps of the tick, each in its own file, act on it. */
export class Field {
  readonly id: string;
  readonly spec: BattleSpec;
  readonly content: Content;
  /** With the players' changes to their boards. */
  readonly stage: StageDef;
  readonly cells: Cells;
  readonly random: Random;
  readonly players: readonly [Player, ...Player[]];
  readonly routes: LinkedSpec['routes'];
  readonly pool: LeaderPool | null;
  /** Null in a headless run. */
  readonly visuals: VisualEvent[] | null;
  readonly meter: Meter | null;
  readonly origins: Origins | null;
  /** The tick at which the leader last made each of its moves. */
  readonly moves: Map<string, number> | null;

  /** Null by day. `explored` has every tile that has been lit, and is only drawn. */
  light: { lit: TileMask; explored: TileMask } | null = null;

  tick = 0;
  /** How many buff steps have begun, so that a buff counts down from the first one after it is applied. */
  buffClock = 0;

  /** In creation order. Enemies and summons that left stay listed until the tick ends. */
  readonly units: Unit[] = [];
  readonly allies: Ally[] = [];
  readonly enemies: Enemy[] = [];
  /** Null until asked, and when an enemy has come, gone or been moved. */
  census: Census | null = null;
  hasDeparted = false;
  enemiesAlive = 0;
  /** For the enemies that heal, in the enemies' step: those below full HP. Null until asked, and when it may have grown. */
  woundedEnemies: Enemy[] | null = null;
  flyingAllies = 0;
  /** Latest first, so that the next is popped. */
  pending: PendingSpawn[] = [];
  readonly projectiles: Projectile[] = [];
  readonly marks = new Set<Mark>();
  /** The marks that wait for an enemy to enter. */
  traps: readonly Mark[] = [];
  readonly summonTiles: SummonTile[] = [];
  readonly timers = new Map<number, (() => void)[]>();
  /** By destination; emptied when an obstacle changes. */
  readonly flows = new Map<Cell, Flow>();
  readonly shortlists = {
    enemies: new BestTargets(compareEnemies),
    allies: new BestTargets(compareAllies),
    patients: new BestTargets(comparePatients),
  };

  readonly hooks = new HookTable();
  /** The hooks that anyone listens to. */
  readonly heard = noHookSlots();
  heardCount = 0;
  hookDepth = 0;

  handlerCount = 0;
  unitCount = 0;
  deployCount = 0;
  strikeCount = 0;
  markCount = 0;
  /** Scheduled enemies that died or leaked. Not the players' sum, as one can cross the halves. */
  resolved = 0;

  constructor(spec: BattleSpec, own: LinkedSpec, content: Content, pool: LeaderPool | null, visual: boolean) {
    const [first, ...others] = own.players.map((player) => new Player(player, spec.flags.dpInit));
    if (!first) throw new Error(`Field ${own.fieldId} has no player`);
    this.id = own.fieldId;
    this.spec = spec;
    this.content = content;
    this.stage = fieldStage(stageOf(content, spec.stageId), own.players);
    this.cells = new Cells(this.stage, spec.rect);
    this.random = new Random(own.seed);
    this.players = [first, ...others];
    this.routes = own.routes;
    this.pool = pool;
    this.visuals = visual ? [] : null;
    this.meter = visual ? new Meter() : null;
    this.moves = visual ? new Map() : null;
    this.origins = visual ? new Origins() : null;
    for (const cell of this.cells.all) cell.reserved = this.halfAt(cell.col).side !== sideAt(cell.col);
  }

  /** The player whose half holds a column. */
  halfAt(col: number): Player {
    const side = sideAt(col);
    return this.players.find((player) => player.side === side) ?? this.players[0];
  }
}
