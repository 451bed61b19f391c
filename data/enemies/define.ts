import { defineAttack, type AttackDef } from '#sim/battle/attack-def.ts';
import type { EnemyDef } from '#sim/content.ts';

/** Speed, weight and attack time go together. */
const BUILDS = {
  runner: { speed: 1.6, weight: 0, attackTime: 1.4 },
  infantry: { speed: 1, weight: 1, attackTime: 2 },
  veteran: { speed: 0.8, weight: 2, attackTime: 2.5 },
  heavy: { speed: 0.6, weight: 4, attackTime: 4 },
};

interface EnemyOptions extends Partial<Omit<EnemyDef, 'stats' | 'attack'>> {
  id: string;
  build: keyof typeof BUILDS;
  stats: Pick<EnemyDef['stats'], 'hp' | 'atk' | 'def' | 'res'> & Partial<EnemyDef['stats']>;
  attack?: Partial<AttackDef> | null;
}

export function enemy({ build, stats, attack, ...options }: EnemyOptions): EnemyDef {
  const { attackTime, ...body } = BUILDS[build];
  return {
    rank: 'normal',
    motion: 'walk',
    attackTime,
    abilities: [],
    ...options,
    stats: { ...body, ...stats },
    attack: attack === null ? null : defineAttack({ delivery: options.reach ? 'enemy' : 'melee', ...attack }),
  };
}
