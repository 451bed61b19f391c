import type { ShownStats } from '#sim/battle/index.ts';

/** `hp` is present only for a unit in battle. */
export type StatSheet = ShownStats & { base: ShownStats; hp?: number };

export interface StatLine {
  stat: keyof ShownStats;
  value: number;
  /** From the base value, as rounded for the card. */
  change: number;
  better: boolean;
}

export const ALLY_STATS = ['maxHp', 'atk', 'interval', 'def', 'res', 'blockCnt'] as const;
export const ENEMY_STATS = ['maxHp', 'atk', 'interval', 'def', 'res', 'moveSpeed'] as const;

export function statLines(sheet: StatSheet, shown: readonly (keyof ShownStats)[]): StatLine[] {
  return shown.map((stat) => {
    const scale = stat === 'interval' || stat === 'moveSpeed' ? 100 : 1;
    const value = Math.round(sheet[stat] * scale);
    const change = value - Math.round(sheet.base[stat] * scale);
    return {
      stat,
      value: value / scale,
      change: change / scale,
      better: stat === 'interval' ? change < 0 : change > 0,
    };
  });
}
