import { createContext } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { ServerMessageOf } from '#protocol/index.ts';
import type { RoundOutcome } from '#protocol/round-outcome.ts';
import { fieldsOf, type BattleSpec, type MeterRow } from '#sim/battle/index.ts';
import { activeLayers, type PublicView } from '#sim/match/index.ts';
import type { Standing } from '#sim/replay/index.ts';
import type { Readout } from '#web/lib/battle/source.ts';

export interface MeteredBattle extends Pick<BattleSpec, 'battleId' | 'round' | 'kind'> {
  spec: BattleSpec;
  /** The field that was shown last, or else the viewer's. */
  fieldId: string;
  /** How far it is known, in game seconds. */
  seconds: number;
  ended: boolean;
  /** Null if the page did not see it to its end, and knows it from the room. Running the spec gives them. */
  rows: readonly MeterRow[] | null;
  /** Dealt, by player. */
  damage: Readonly<Record<string, number>>;
  /** As they last were in that round. */
  seats: readonly Omit<Standing, 'boardValue'>[];
}

/** A settled round, as the room tells it. */
export interface RoundRecord extends RoundOutcome {
  round: number;
  /** A unite comes last. */
  specs: BattleSpec[];
  /** Of the viewer's own funds. */
  unspent: number;
}

function damageOf(rows: readonly MeterRow[]): Record<string, number> {
  const damage: Record<string, number> = {};
  for (const { playerId, totals } of rows) damage[playerId] = (damage[playerId] ?? 0) + totals.dealt;
  return damage;
}

const inOrder = (a: MeteredBattle, b: MeteredBattle): number =>
  a.round - b.round || Number(a.kind === 'unite') - Number(b.kind === 'unite');

/** The battles of one match, oldest first. */
export class BattleLog {
  battles = $state.raw<readonly MeteredBattle[]>([]);
  /** The past rounds that the room was asked for. Null for one that was not fought. */
  records = $state.raw<ReadonlyMap<number, RoundRecord | null>>(new SvelteMap());

  /** Of the battle on screen. One that is in the log already is brought up to date. */
  note(
    { spec, fieldId, gt, done }: Pick<Readout, 'spec' | 'fieldId' | 'gt' | 'done'>,
    rows: readonly MeterRow[],
  ): void {
    const { battleId, round, kind } = spec;
    const known = this.#find(battleId);
    // It is being watched anew, and has yet to get as far.
    if (known && known.spec.rules === spec.rules && gt < known.seconds) return;
    const seats = known?.seats ?? [];
    const same = known?.spec.rules === spec.rules ? known.spec : spec;
    this.#put({
      battleId,
      round,
      kind,
      spec: same,
      fieldId,
      seconds: gt,
      ended: done,
      rows,
      damage: damageOf(rows),
      seats,
    });
  }

  /** They go with the round's latest battle, so a round counts only once it is being fought. */
  noteSeats({ round, players }: Pick<PublicView, 'round' | 'players'>): void {
    const latest = this.battles.at(-1);
    if (latest?.round !== round) return;
    const seats = players.map(({ seat, lp, alive, bonds }) => ({
      seat,
      lp,
      layers: alive ? activeLayers(bonds) : 0,
    }));
    this.#put({ ...latest, seats });
  }

  noteHistory({ battles, standings: seats }: ServerMessageOf<'m.history'>, viewerId: string): void {
    for (const { spec, seconds, damage } of battles) {
      const { battleId, round, kind } = spec;
      const known = this.#find(battleId);
      const rows = known?.spec.rules === spec.rules && known.seconds >= seconds ? known.rows : null;
      const own = fieldsOf(spec).find(({ players }) => players.some(({ playerId }) => playerId === viewerId));
      const { fieldId } = known ?? own ?? spec;
      this.#put({ battleId, round, kind, spec, fieldId, seconds, ended: true, rows, damage, seats });
    }
  }

  noteRecord({ round, battles, outcome, unspent = 0 }: ServerMessageOf<'m.history'>): void {
    const record = outcome && { ...outcome, round, unspent, specs: battles.map(({ spec }) => spec) };
    this.records = new SvelteMap([...this.records, [round, record ?? null]]);
  }

  hasEndOf(round: number): boolean {
    const battles = this.battles.filter((battle) => battle.round === round);
    return battles.length > 0 && battles.every(({ ended }) => ended);
  }

  #find(battleId: string): MeteredBattle | undefined {
    return this.battles.find((battle) => battle.battleId === battleId);
  }

  #put(battle: MeteredBattle): void {
    const index = this.battles.findIndex(({ battleId }) => battleId === battle.battleId);
    this.battles = index < 0 ? [...this.battles, battle].sort(inOrder) : this.battles.with(index, battle);
  }
}

export const [getBattleLog, setBattleLog] = createContext<BattleLog>();
