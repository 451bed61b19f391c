// What each operator did in a battle. Only a battle that is shown has a meter, and no rule reads it.
import type { Field } from '../field.ts';
import type { Hit } from '../combat/hit.ts';
import { operatorBehind, type Ally, type Unit } from '../units/unit.ts';

export const TOTALS = ['dealt', 'taken', 'blocked', 'shielded', 'healed', 'received', 'kills'] as const;
export const DAMAGE_SOURCES = ['attack', 'skill', 'overTime', 'summon', 'bondOrItem'] as const;
export type DamageSource = (typeof DAMAGE_SOURCES)[number];

export interface MeterRow {
  playerId: string;
  /** Its summons count with it. Null for all the player's allies that no operator brought. */
  operator: { uid: number; id: string; golden: boolean } | null;
  totals: Record<(typeof TOTALS)[number], number>;
  /** The parts of `totals.dealt`. */
  sources: Record<DamageSource, number>;
}

export class Meter {
  /** By operator, or by player id for the rest. */
  readonly #rows = new Map<Ally | string, MeterRow>();
  /** What the code that is running belongs to. */
  #cause: DamageSource | null = null;

  /** Damage from the handlers, timers and traps that `run` leaves behind is put down to `cause` as well. */
  attribute<Result>(cause: DamageSource, run: () => Result): Result {
    const outer = this.#cause;
    this.#cause = cause;
    const result = run();
    this.#cause = outer;
    return result;
  }

  /** Makes a callback run under the present cause. An enemy's has none, and runs under its caller's. */
  carry<Args extends unknown[], Result>(callback: (...args: Args) => Result): (...args: Args) => Result {
    const cause = this.#cause;
    return cause ? (...args) => this.attribute(cause, () => callback(...args)) : callback;
  }

  /** `removed` is the HP that the target really lost. */
  hurt(hit: Hit, removed: number): void {
    if (hit.target.isAlly) this.add(hit.target, 'taken', removed);
    else if (hit.credit?.isAlly) this.deal(hit.credit, removed, hit);
  }

  /** Damage that an enemy's rule derives from a hit has that hit's source. */
  passOn(hit: Hit, run: () => void): void {
    this.attribute(hit.credit?.isAlly ? this.#sourceOf(hit.credit, hit) : 'attack', run);
  }

  deal(ally: Ally, amount: number, hit: Hit | null = null): void {
    const row = this.rowOf(ally);
    if (!row) return;
    row.totals.dealt += amount;
    row.sources[this.#sourceOf(ally, hit)] += amount;
  }

  add(unit: Unit | null, total: Exclude<keyof MeterRow['totals'], 'dealt'>, amount: number): void {
    const row = unit?.isAlly && amount > 0 && this.rowOf(unit);
    if (row) row.totals[total] += amount;
  }

  /** Null for a stage's device. */
  rowOf(ally: Ally): MeterRow | null {
    if (!ally.player) return null;
    const owner = operatorBehind(ally);
    const { role } = owner;
    const key = role.kind === 'operator' ? owner : ally.player.id;
    const row = this.#rows.get(key) ?? {
      playerId: ally.player.id,
      operator:
        role.kind === 'operator' ? { uid: role.spec.uid, id: role.def.id, golden: role.spec.golden } : null,
      totals: { dealt: 0, taken: 0, blocked: 0, shielded: 0, healed: 0, received: 0, kills: 0 },
      sources: { attack: 0, skill: 0, overTime: 0, summon: 0, bondOrItem: 0 },
    };
    this.#rows.set(key, row);
    return row;
  }

  get rows(): MeterRow[] {
    return [...this.#rows.values()];
  }

  #sourceOf(ally: Ally, hit: Hit | null): DamageSource {
    // An ally that no operator brought came with a bond or a tactic.
    if (ally.role.kind !== 'operator') return operatorBehind(ally) === ally ? 'bondOrItem' : 'summon';
    if (hit?.origin === 'tick' || hit?.origin === 'burst') return 'overTime';
    if (hit?.strike) return hit.strike.fromSkill ? 'skill' : 'attack';
    return this.#cause ?? 'attack';
  }
}

export function attribute(field: Field, cause: DamageSource, run: () => void): void {
  if (field.meter) field.meter.attribute(cause, run);
  else run();
}

/** Copies, with the most damage first. Empty for a headless battle. */
export function meterRows({ fields }: { fields: readonly Field[] }): MeterRow[] {
  for (const { meter, players } of fields) {
    for (const operator of players.flatMap(({ operators }) => operators)) meter?.rowOf(operator);
  }
  return fields
    .flatMap(({ meter }) => meter?.rows ?? [])
    .map((row) => ({ ...row, totals: { ...row.totals }, sources: { ...row.sources } }))
    .sort((a, b) => b.totals.dealt - a.totals.dealt);
}
