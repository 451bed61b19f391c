import { applyBuff } from '#sim/battle/units/buffs.ts';
import { countKindNear } from '#sim/battle/units/census.ts';
import { enemyOf } from '#sim/battle/tick/scope.ts';
import type { EnemyDef } from '#sim/content.ts';
import {
  alliesWithin,
  atk,
  attacker,
  aura,
  byArts,
  describeTiles,
  hurt,
  on,
  otherEnemiesWithin,
  passive,
  passiveUnlessSilenced,
  reborn,
  repeatWhileActive,
  strike,
  to,
  unlessSilenced,
  wordedEffect,
  type BattleEffect,
  type Condition,
} from '#sim/effects/index.ts';
import { nameOf, text } from '#sim/text.ts';
import { nacreShell } from '../abilities.ts';
import { enemy } from '../define.ts';

function nearPartner(partner: EnemyDef, radius: number): Condition {
  return {
    role: 'condition',
    describe: () =>
      text('enemy.if.nearPartner', { name: nameOf('enemy', partner.id), radius: describeTiles(radius) }),
    bind: (scope) => () => countKindNear(scope.field, partner.id, enemyOf(scope), radius) > 0,
  };
}

const RANKS_RADIUS = 1.5;
const RANKS_PERIOD = 0.5;

function defPerNearbyTwin(def: number): BattleEffect {
  const key = {};
  return wordedEffect(text('enemy.closesRanks', { def, radius: describeTiles(RANKS_RADIUS) }), (scope) => {
    const enemy = enemyOf(scope);
    let counted = 0;
    const recount = (): void => {
      const alike = countKindNear(scope.field, enemy.defId, enemy, RANKS_RADIUS) - (enemy.hidden ? 0 : 1);
      if (alike !== counted) applyBuff(enemy, { key, mods: { def: def * alike }, persistent: true });
      counted = alike;
    };
    repeatWhileActive(scope, RANKS_PERIOD, recount);
  });
}

const saltStatue = enemy({
  id: 'salt-statue',
  rank: 'elite',
  build: 'heavy',
  stats: { hp: 6000, atk: 0, def: 1400, res: 0, speed: 0 },
  attack: null,
  immune: ['sleep', 'fear'],
  abilities: [nacreShell],
});

const risenFigurehead = enemy({
  id: 'risen-figurehead',
  rank: 'elite',
  motion: 'fly',
  build: 'veteran',
  stats: { hp: 3500, atk: 300, def: 150, res: 0 },
  reach: 1.8,
  abilities: [nacreShell],
});

const risenSiren = enemy({
  id: 'risen-siren',
  rank: 'elite',
  motion: 'fly',
  build: 'veteran',
  stats: { hp: 7000, atk: 450, def: 200, res: 0 },
  reach: 2,
  attackTime: 3.5,
  attack: { type: 'arts' },
  abilities: [nacreShell],
});

const pearlPiper = enemy({
  id: 'pearl-piper',
  build: 'veteran',
  stats: { hp: 5400, atk: 340, def: 300, res: 0 },
  strengthFactor: 0.6,
  reach: 1.8,
  attackTime: 3.5,
  abilities: [nacreShell],
});

const duet = [passive({ taunt: 1 }), aura(alliesWithin(2.5), { aspd: -30 }, nearPartner(pearlPiper, 2.5))];

export const nacre: EnemyDef[] = [
  saltStatue,
  risenFigurehead,
  risenSiren,
  enemy({
    id: 'pearl-crab',
    build: 'infantry',
    stats: { hp: 3000, atk: 280, def: 110, res: 0 },
    strengthFactor: 0.8,
    abilities: [nacreShell],
  }),
  enemy({
    id: 'shoal-crab',
    build: 'infantry',
    stats: { hp: 2800, atk: 270, def: 60, res: 0 },
    strengthFactor: 0.9,
    abilities: [nacreShell, defPerNearbyTwin(100)],
  }),
  enemy({
    id: 'sheen-eel',
    build: 'runner',
    stats: { hp: 2700, atk: 250, def: 80, res: 0, speed: 1.5 },
    strengthFactor: 0.5,
    abilities: [nacreShell],
  }),
  enemy({
    id: 'floe-hound',
    build: 'veteran',
    stats: { hp: 6000, atk: 450, def: 350, res: 0, speed: 1 },
    strengthFactor: 0.75,
    abilities: [nacreShell],
  }),
  enemy({
    id: 'drowned-shieldman',
    build: 'veteran',
    stats: { hp: 6000, atk: 440, def: 300, res: 0 },
    strengthFactor: 0.5,
    abilities: [nacreShell, defPerNearbyTwin(200)],
  }),
  pearlPiper,
  enemy({
    id: 'nacre-hulk',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 8000, atk: 750, def: 650, res: 0 },
    strengthFactor: 0.8,
    abilities: [nacreShell, passive({ taunt: 1 })],
  }),
  enemy({
    id: 'pearl-drummer',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 7000, atk: 620, def: 650, res: 0 },
    strengthFactor: 0.7,
    abilities: [nacreShell, ...duet],
  }),
  enemy({
    id: 'figurehead',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 6000, atk: 600, def: 600, res: 0 },
    strengthFactor: 0.6,
    abilities: [nacreShell, reborn({ as: saltStatue, seconds: 10, then: risenFigurehead })],
  }),
  enemy({
    id: 'abalone-hulk',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 10_000, atk: 950, def: 600, res: 0 },
    strengthFactor: 0.4,
    abilities: [passiveUnlessSilenced({ res: 70, hpTimes: 2 })],
  }),
  enemy({
    id: 'stone-siren',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 13_000, atk: 800, def: 600, res: 0 },
    strengthFactor: 0.45,
    abilities: [nacreShell, reborn({ as: saltStatue, seconds: 10, then: risenSiren })],
  }),
  enemy({
    id: 'pearl-wreck',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 16_000, atk: 900, def: 600, res: 0 },
    strengthFactor: 0.6,
    blockWeight: 2,
    abilities: [nacreShell, defPerNearbyTwin(200)],
  }),
  enemy({
    id: 'mirror-urchin',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 15_000, atk: 800, def: 550, res: 0 },
    strengthFactor: 0.55,
    abilities: [nacreShell, on(hurt, unlessSilenced, byArts, to(attacker, strike(atk(15), 'arts')))],
  }),
  enemy({
    id: 'drum-major',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 15_000, atk: 850, def: 600, res: 0 },
    strengthFactor: 0.55,
    immune: ['sleep'],
    abilities: [nacreShell, ...duet, aura(otherEnemiesWithin(2), { aspd: 30 })],
  }),
];
