import { createContext } from 'svelte';
import type { MeterRow } from '#sim/battle/index.ts';
import type { BattleSpec } from '#sim/battle/spec.ts';
import { activeLayers } from '#sim/match/bonds.ts';
import type { PublicView } from '#sim/match/view-types.ts';
import type { Standing } from '#sim/replay/replay.ts';
import type { Readout } from '#web/battle/runner.ts';

export interface MeteredBattle extends Pick<BattleSpec, 'battleId' | 'round' | 'kind'> {
  spec: BattleSpec;
  /** The field that was shown last. */
  fieldId: string;
  /** How far it was shown, in game seconds. */
  seconds: number;
  rows: readonly MeterRow[];
  /** As the page last saw them in that round. */
  seats: readonly Omit<Standing, 'boardValue'>[];
}

/** The battles of one match that this page has shown, oldest first. */
export class BattleLog {
  battles = $state.raw<readonly MeteredBattle[]>([]);

  /** A battle that is in the log already is brought up to date. */
  note({ spec, fieldId, gt }: Pick<Readout, 'spec' | 'fieldId' | 'gt'>, rows: readonly MeterRow[]): void {
    const { battleId, round, kind } = spec;
    const known = this.battles.find((other) => other.battleId === battleId);
    const battle = {
      ...(known ?? { battleId, round, kind, spec, seats: [] }),
      ...{ fieldId, rows, seconds: Math.max(gt, known?.seconds ?? 0) },
    };
    this.battles = known ? this.battles.with(this.battles.indexOf(known), battle) : [...this.battles, battle];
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
    this.battles = this.battles.with(-1, { ...latest, seats });
  }
}

export const [getBattleLog, setBattleLog] = createContext<BattleLog>();
