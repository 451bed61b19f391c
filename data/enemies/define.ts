import { defineAttack, type AttackDef } from '#sim/battle/combat/attack-def.ts';
import type { StatusName } from '#sim/battle/units/status-table.ts';
import type { EnemyDef, StaggerDef } from '#sim/content.ts';

/** Speed, weight, attack time and the length of a swing go together. */
const BUILDS = {
  runner: { speed: 1.6, weight: 0, attackTime: 1.4, swing: undefined },
  infantry: { speed: 1, weight: 1, attackTime: 2, swing: undefined },
  veteran: { speed: 0.8, weight: 2, attackTime: 2.5, swing: { length: 0.8, strikeAt: 0.4 } },
  heavy: { speed: 0.6, weight: 4, attackTime: 4, swing: { length: 1.2, strikeAt: 0.6 } },
  leader: { speed: 0.5, weight: 6, attackTime: 4, swing: undefined },
};

export const CONTROL_STATUSES: StatusName[] = [
  'stun',
  'freeze',
  'sleep',
  'levitate',
  'fear',
  'silence',
  'palsy',
];

export interface EnemyOptions extends Partial<Omit<EnemyDef, 'stats' | 'attack'>> {
  id: string;
  build: keyof typeof BUILDS;
  stats: Pick<EnemyDef['stats'], 'hp' | 'atk' | 'def' | 'res'> & Partial<EnemyDef['stats']>;
  attack?: Partial<AttackDef> | null;
}

export function enemy({ build, stats, attack, ...options }: EnemyOptions): EnemyDef {
  const { attackTime, swing, ...body } = BUILDS[build];
  return {
    rank: 'normal',
    motion: 'walk',
    attackTime,
    swing,
    abilities: [],
    ...options,
    stats: { ...body, ...stats },
    attack: attack === null ? null : defineAttack({ delivery: options.reach ? 'enemy' : 'melee', ...attack }),
  };
}

/** However much control a board has, it gains at most `takenPct * seconds / (seconds + rest)` percent. */
export const STAGGER: StaggerDef = { gauge: 16, seconds: 6, takenPct: 80, rest: 14 };

/** Its HP is for the card: in battle it has the pool's. */
export const leader = (options: Omit<EnemyOptions, 'build'>): EnemyDef =>
  enemy({ rank: 'leader', build: 'leader', immune: CONTROL_STATUSES, stagger: STAGGER, ...options });

export const hugeLeader = (options: Omit<EnemyOptions, 'build'>): EnemyDef =>
  leader({ ...options, huge: true, stats: { speed: 0, ...options.stats } });

/** A thing that a leader makes, which goes after `hits` hits of any size and ignores control. */
export function hitCountEnemy(hits: number, { atk = 0, speed = 0, ...options }: HitCountOptions): EnemyDef {
  const stats = { hp: hits, atk, def: 0, res: 0, speed };
  return enemy({
    build: 'infantry',
    stats,
    attack: null,
    hitCount: true,
    immune: CONTROL_STATUSES,
    ...options,
  });
}

type HitCountOptions = Omit<EnemyOptions, 'build' | 'stats'> & { atk?: number; speed?: number };

/** Physical and arts hits of about 1,600 fare alike against it, so that it asks for neither. */
export const EVEN_ARMOUR = { def: 400, res: 25 };

/** A reach that covers a whole leader field. */
export const ANYWHERE = 12;
