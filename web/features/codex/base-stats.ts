// Stats as a record has them, outside any match.
import type { ShownStats } from '#sim/battle/index.ts';
import { formOf, lookup, type Content, type OperatorDef } from '#sim/content.ts';
import type { StatSheet } from '#web/features/match/cards/parts/stat-lines.ts';

const unchanged = (base: ShownStats): StatSheet => ({ ...base, base });

export function operatorSheet(operator: OperatorDef, elite: boolean): StatSheet {
  const { hp, atk, def, res, block } = formOf(operator, elite).stats;
  return unchanged({
    maxHp: hp,
    atk,
    def,
    res,
    interval: operator.branch.attackTime,
    blockCnt: block,
    moveSpeed: 0,
  });
}

export function enemySheet(content: Content, id: string): StatSheet {
  const { stats, attackTime } = lookup(content.enemies, id);
  const { hp, atk, def, res, speed } = stats;
  const maxHp = content.leaders.get(id)?.pool[content.usualMode.difficulty] ?? hp;
  return unchanged({ maxHp, atk, def, res, interval: attackTime, blockCnt: 0, moveSpeed: speed });
}
