// An operator as the settings make it, outside any match.
import type { Content, OperatorDef } from '#sim/content.ts';
import { loadoutOf, type LoadoutChoice } from '#sim/loadout.ts';
import { choiceOf, kitFor, tierFor, type Loadouts } from '#sim/match/index.ts';
import type { StatSheet } from '#web/features/match/cards/parts/stat-lines.ts';
import { shownStatsOf } from '#web/features/codex/base-stats.ts';

export interface Preview {
  choice: LoadoutChoice;
  /** Before any talent, skill or bond. */
  stats: StatSheet;
}

export function previewOf(
  content: Content,
  loadouts: Loadouts,
  operator: OperatorDef,
  elite: boolean,
): Preview {
  const choice = choiceOf(content, {
    id: operator.id,
    golden: elite,
    tier: tierFor(loadouts, operator),
    ...kitFor(loadouts, operator),
  });
  const { body, stats, mods } = loadoutOf(content, choice);
  const { hpTimes = 1, atkTimes = 1, defTimes = 1, aspd = 0 } = mods;
  const base = shownStatsOf(body, stats);
  const raised = {
    maxHp: base.maxHp * hpTimes,
    atk: base.atk * atkTimes,
    def: base.def * defTimes,
    interval: (base.interval * 100) / (100 + aspd),
  };
  return { choice, stats: { ...base, ...raised, base } };
}
