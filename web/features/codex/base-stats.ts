// Stats that follow from a record, with no battle to ask.
import type { BattleSpec, Multipliers, ShownStats } from '#sim/battle/index.ts';
import { formOf, lookup, type Content, type OperatorDef } from '#sim/content.ts';
import type { StatSheet } from '#web/features/match/cards/parts/stat-lines.ts';

const unchanged = (base: ShownStats): StatSheet => ({ ...base, base });

export function shownStatsOf({ branch }: OperatorDef, stats: OperatorDef['normal']['stats']): ShownStats {
  const { hp, atk, def, res, block } = stats;
  return { maxHp: hp, atk, def, res, interval: branch.attackTime, blockCnt: block, moveSpeed: 0 };
}

export const operatorSheet = (operator: OperatorDef, elite: boolean): StatSheet =>
  unchanged(shownStatsOf(operator, formOf(operator, elite).stats));

interface Sending {
  mods: Multipliers;
  /** A leader's HP, which is not scaled. */
  pool?: number;
  overrides?: BattleSpec['enemyOverrides'][string];
}

/** As a battle sends it, or else as its record has it. */
export function enemySheet(content: Content, id: string, sending?: Sending): StatSheet {
  const { stats, attackTime, hitCount } = lookup(content.enemies, id);
  const { hp, atk, def, res, speed } = { ...stats, ...sending?.overrides };
  const { mods, pool } = sending ?? {
    mods: { hp: 1, atk: 1, def: 1, res: 1, speed: 1 },
    pool: content.leaders.get(id)?.pool[content.usualMode.difficulty],
  };
  return unchanged({
    ...{ maxHp: pool ?? hp * (hitCount ? 1 : mods.hp), interval: attackTime, blockCnt: 0 },
    ...{ atk: atk * mods.atk, def: def * mods.def, res: res * mods.res, moveSpeed: speed * mods.speed },
  });
}
