import type {
  AllyStats,
  ModuleDef,
  OperatorDef,
  OperatorForm,
  PotentialStep,
  TalentSwap,
} from '#sim/content.ts';
import { nth } from '#sim/nth.ts';
import type { Branch } from '../branches/index.ts';
import { normalForm, shiftedForm, upgradedForm, type ByForm } from '../forms.ts';

const ELITE_GROWTH = { hp: 1.4, atk: 1.4, def: 1.2 };
/** By tier. A record gives its stats as at tier I, so that a branch's operators can be compared. */
const TIER_GROWTH = {
  hp: [1, 1.06, 1.13, 1.22, 1.33, 1.45],
  atk: [1, 1.08, 1.18, 1.3, 1.45, 1.6],
  def: [1, 1.03, 1.07, 1.12, 1.18, 1.25],
};
const POTENTIAL_STAT = 25;
/** In quarters of the gap between a talent's normal and elite numbers. */
const TALENT_SHIFT = { lowPotential: -1, module: 2 };
const TOP_TIER = 6;

interface OperatorOptions extends Pick<
  OperatorDef,
  'id' | 'tier' | 'bonds' | 'source' | 'standIn' | 'double'
> {
  branch: Branch;
  /** Of the normal form at full potential, before its tier's growth. The branch gives the rest. */
  stats: Pick<AllyStats, 'hp' | 'atk' | 'def'>;
  /** The elite's, the default first. At tier VI each has double stats, and improves the talent of its own index. */
  modules?: readonly ModuleDef[];
  /** The first talent must scale smoothly with `by`, because low potential weakens it. */
  kit(by: ByForm): Pick<OperatorForm, 'skills' | 'talents' | 'trait'>;
}

export function operator({ stats, kit, modules = [], ...identity }: OperatorOptions): OperatorDef {
  const shiftedTalent = (index: number, by: ByForm, quarters: number): TalentSwap => {
    const effect = kit(shiftedForm(by, quarters)).talents[index];
    if (!effect) throw new Error(`The operator "${identity.id}" lacks talent ${index + 1}`);
    return { index, effect };
  };
  const fitted = modules.map((module, index) =>
    identity.tier === TOP_TIER
      ? {
          ...module,
          stats: doubled(module.stats),
          talent: shiftedTalent(index, upgradedForm, TALENT_SHIFT.module),
        }
      : module,
  );
  const form = (by: ByForm): OperatorForm => {
    // The elite's growth includes its default module.
    const grown = (stat: keyof typeof stats): number => {
      const normal = Math.round(stats[stat] * nth(TIER_GROWTH[stat], identity.tier));
      return by(normal, Math.round(normal * ELITE_GROWTH[stat]) - (fitted[0]?.stats[stat] ?? 0));
    };
    return {
      ...kit(by),
      stats: { ...identity.branch.stats, hp: grown('hp'), atk: grown('atk'), def: grown('def') },
      modules: by([], fitted),
      potentials: potentials(identity.branch, shiftedTalent(0, by, TALENT_SHIFT.lowPotential)),
    };
  };
  return { ...identity, normal: form(normalForm), elite: form(upgradedForm) };
}

function potentials({ profession }: Branch, weakerTalent: TalentSwap): PotentialStep[] {
  return [
    { stats: { cost: -1 } },
    { stats: { redeploy: -4 } },
    { stats: profession === 'defender' ? { def: POTENTIAL_STAT } : { atk: POTENTIAL_STAT } },
    { talent: weakerTalent },
    { stats: { cost: -1 } },
  ];
}

function doubled(stats: ModuleDef['stats']): ModuleDef['stats'] {
  const twice = (['hp', 'atk', 'def', 'aspd'] as const).flatMap((stat) =>
    stats[stat] ? [[stat, stats[stat] * 2]] : [],
  );
  return { ...stats, ...Object.fromEntries(twice) };
}
