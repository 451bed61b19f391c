// Runs a spec, and notes what an analysis shows of one of its fields.
import type { Point } from '../../movement/cells.ts';
import type { Field } from '../../field.ts';
import { listen, type Signals } from '../../tick/hooks.ts';
import { advanceBattle, createBattle, drainEvents, meterRows } from '../../index.ts';
import type { Battle, MeterRow } from '../../index.ts';
import { TICKS_PER_SECOND, type BattleSpec, type UnitSpec } from '../../spec.ts';
import { secondsOf } from '../../tick/time.ts';
import { hpRatio, isCounted, type Enemy } from '../../units/unit.ts';
import type { Content } from '../../../content.ts';
import type { StageDef } from '../../../stage.ts';
import { FireWatch, type Fire } from './fire.ts';
import { causeOf, encounterOf, type Encounter, type LeakCause } from './leak-cause.ts';
import { Trail } from './trail.ts';
import { fieldOf } from '../snapshot.ts';

export interface Leak extends Point {
  enemyKey: string;
  /** Game seconds. */
  time: number;
  hpShare: number;
  cause: LeakCause;
  /** The way that it came, broken where it took a portal or blinked. */
  way: Point[][];
  // The rules of 0.1.0 give none of the rest.
  unitId?: number;
  /** What it counts as, before the round's limit. */
  lp?: number;
  /** In a unite, the player who first let it through. */
  leaker?: string;
  fire?: Fire;
}

/** Running totals at the end of a game second, or of what there was of the last one. */
export interface Sample {
  time: number;
  /** By `rowKey`. */
  dealt: Record<string, number>;
  taken: number;
}

export interface Figures {
  stage: StageDef;
  seconds: number;
  rows: MeterRow[];
  samples: Sample[];
  deaths: Point[];
  leaks: Leak[];
  /** The operators of the spec that were knocked out, once or more. */
  fallen: UnitSpec[];
  /** When each of those first fell, in game seconds. The rules of 0.1.0 give neither this nor `leader`. */
  fallenAt?: number[];
  leader?: Fire;
}

export const rowKey = ({ playerId, operator }: MeterRow): string => `${operator?.uid ?? ''}:${playerId}`;

export class Recorder {
  readonly battle: Battle;
  readonly #field: Field;
  readonly #trails = new WeakMap<Enemy, Trail>();
  readonly #encounters = new WeakMap<Enemy, Encounter>();
  readonly #samples: Sample[] = [];
  readonly #deaths: Point[] = [];
  readonly #leaks: Leak[] = [];
  readonly #fallen = new Map<UnitSpec, number>();
  readonly #fire: FireWatch;

  constructor(spec: BattleSpec, fieldId: string, content: Content) {
    this.battle = createBattle(spec, content, { visual: true });
    const field = fieldOf(this.battle, fieldId);
    this.#field = field;
    this.#fire = new FireWatch(field);
    // First in turn, since a handler can stop those after it.
    listen(field, field.hooks, 'enemyLeak', ({ source }) => this.#noteLeak(source), Infinity);
    listen(field, field.hooks, 'death', (signal) => this.#noteExit(signal), Infinity);
  }

  get seconds(): number {
    return secondsOf(this.battle.tick);
  }

  /** Runs one tick. False if the battle is over, or has reached `until` game seconds. */
  step(until = Infinity): boolean {
    const { battle } = this;
    if (battle.tick >= Math.round(until * TICKS_PER_SECOND) || advanceBattle(battle, 1) === 0) return false;
    // Nobody draws them, and they would pile up.
    for (const { id } of battle.fields) drainEvents(battle, id);
    for (const enemy of this.#field.enemies) if (!enemy.hidden) this.#follow(enemy);
    this.#fire.look();
    if (battle.tick % TICKS_PER_SECOND === 0) this.#samples.push(this.#sample());
    return true;
  }

  figures(): Figures {
    const { tick } = this.battle;
    return {
      stage: this.#field.stage,
      seconds: this.seconds,
      rows: meterRows({ fields: [this.#field] }),
      samples: [...this.#samples, ...(tick % TICKS_PER_SECOND > 0 ? [this.#sample()] : [])],
      deaths: [...this.#deaths],
      leaks: [...this.#leaks],
      fallen: [...this.#fallen.keys()],
      fallenAt: [...this.#fallen.values()],
      ...(this.battle.pool && { leader: this.#fire.leader }),
    };
  }

  #sample(): Sample {
    const rows = this.#field.meter?.rows ?? [];
    return {
      time: this.seconds,
      dealt: Object.fromEntries(rows.map((row) => [rowKey(row), row.totals.dealt])),
      taken: rows.reduce((total, { totals }) => total + totals.taken, 0),
    };
  }

  #trailOf(enemy: Enemy): Trail {
    const trail = this.#trails.get(enemy) ?? new Trail();
    this.#trails.set(enemy, trail);
    return trail;
  }

  #noteLeak(enemy: Enemy): void {
    const { x, y, lineage } = enemy;
    const { lpCost = 1 } = enemy.pastForms[0] ?? enemy.record;
    this.#leaks.push({
      ...{ x, y, enemyKey: enemy.record.id, hpShare: hpRatio(enemy) },
      time: this.seconds,
      cause: causeOf(enemy, this.#encounters.get(enemy), this.battle.reason === 'timeout'),
      way: this.#trailOf(enemy).endingAt(enemy),
      unitId: enemy.id,
      lp: this.battle.pool || isCounted(lineage.tag) ? lpCost : 0,
      leaker: lineage.sourcePlayerId,
      fire: this.#fire.at(enemy),
    });
  }

  #follow(enemy: Enemy): void {
    this.#trailOf(enemy).pass(enemy);
    const encounter = encounterOf(enemy);
    if (encounter) this.#encounters.set(enemy, encounter);
  }

  #noteExit({ target, reason }: Signals['death']): void {
    if (reason !== 'killed') return;
    if (!target.isAlly) this.#deaths.push({ x: target.x, y: target.y });
    else if (target.role.kind === 'operator' && !this.#fallen.has(target.role.spec))
      this.#fallen.set(target.role.spec, this.seconds);
  }
}
