import { createContext } from 'svelte';
import type { MeterRow } from '#sim/battle/index.ts';
import type { BattleSpec } from '#sim/battle/spec.ts';

export interface MeteredBattle extends Pick<BattleSpec, 'battleId' | 'round' | 'kind'> {
  rows: readonly MeterRow[];
}

/** The battles of one match that this page has shown, oldest first. */
export class BattleLog {
  battles = $state.raw<readonly MeteredBattle[]>([]);

  /** A battle that is in the log already is brought up to date. */
  note({ battleId, round, kind }: BattleSpec, rows: readonly MeterRow[]): void {
    const battle = { battleId, round, kind, rows };
    const index = this.battles.findIndex((other) => other.battleId === battleId);
    this.battles = index < 0 ? [...this.battles, battle] : this.battles.with(index, battle);
  }
}

export const [getBattleLog, setBattleLog] = createContext<BattleLog>();
