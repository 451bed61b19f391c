import type { AllyStats, OperatorDef, OperatorForm } from '#sim/content.ts';
import type { Branch } from '../branches.ts';
import { normalForm, upgradedForm, type ByForm } from '../forms.ts';

const ELITE_GROWTH = { hp: 1.27, atk: 1.23, def: 1.17 };

interface OperatorOptions extends Pick<OperatorDef, 'id' | 'tier' | 'bonds'> {
  branch: Branch;
  /** Of the normal form. The branch gives the rest. */
  stats: Pick<AllyStats, 'hp' | 'atk' | 'def'>;
  kit(by: ByForm): Omit<OperatorForm, 'stats'>;
}

export function operator({ stats, kit, ...identity }: OperatorOptions): OperatorDef {
  const form = (by: ByForm): OperatorForm => {
    const grown = (stat: keyof typeof stats): number => Math.round(stats[stat] * by(1, ELITE_GROWTH[stat]));
    return {
      ...kit(by),
      stats: { ...identity.branch.stats, hp: grown('hp'), atk: grown('atk'), def: grown('def') },
    };
  };
  return { ...identity, normal: form(normalForm), elite: form(upgradedForm) };
}
