import { release as endBlock } from '#sim/battle/movement/blocking.ts';
import { applyBuff, removeKey } from '#sim/battle/units/buffs.ts';
import { advance } from '#sim/battle/movement/walking.ts';
import { enemyOf } from '#sim/battle/tick/scope.ts';
import type { Unit } from '#sim/battle/units/unit.ts';
import type { EnemyDef } from '#sim/content.ts';
import {
  alliesWithin,
  announce,
  announces,
  atk,
  attackHit,
  buildUp,
  every,
  is,
  isBlocked,
  on,
  onHook,
  passive,
  spawnEnemies,
  step,
  strike,
  target,
  to,
  wordedEffect,
  type BattleEffect,
  type Step,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';
import { enemy, EVEN_ARMOUR, leader } from '../define.ts';
import { dodgesWhileUnblocked } from './guards.ts';

function aspdOnSameTarget(aspd: number, stacks: number): BattleEffect {
  const key = {};
  return wordedEffect(text('enemy.leader.zeroesIn', { aspd, stacks }), (scope) => {
    const holder = enemyOf(scope);
    let last: Unit | null = null;
    let inARow = 0;
    onHook(scope, 'source', 'attack', (attack) => {
      if (attack.target !== last) removeKey(holder, key);
      inARow = attack.target === last ? inARow + 1 : 1;
      if (inARow === stacks) announce(scope, 'frenzy');
      last = attack.target;
      applyBuff(holder, { key, mode: 'stack', maxStacks: stacks, mods: { aspd } });
    });
  });
}

function blink(tiles: number): Step {
  return step(text('enemy.leader.blink', { tiles }), (scope) => {
    const holder = enemyOf(scope);
    scope.field.visuals?.push(['fx', 'blink', holder.x, holder.y, { id: holder.id }]);
    endBlock(holder);
    advance(holder, tiles);
  });
}

export const blinksPastBlocker = (...first: Step[]): BattleEffect =>
  on(every(15), isBlocked, announces('blink'), ...first, blink(1.6));

const afterimage = enemy({
  id: 'afterimage',
  rank: 'elite',
  build: 'veteran',
  stats: { hp: 10000, atk: 200, def: 400, res: 0 },
});

export const dredger = leader({
  id: 'the-dredger',
  stats: { hp: 225_000, atk: 750, def: 200, res: 55 },
  attackTime: 4.5,
  reach: 2,
  attack: { priority: 'highestDef' },
  abilities: [
    is('unblockable'),
    on(attackHit, to(target, buildUp('erosion', atk(40)))),
    passive({ aspd: -80 }),
    aspdOnSameTarget(80, 5),
  ],
});

export const leaderEnemies: EnemyDef[] = [
  dredger,
  leader({
    id: 'the-pale-captain',
    stats: { hp: 200_000, atk: 700, ...EVEN_ARMOUR, speed: 0.7, weight: 5 },
    attackTime: 3,
    swing: { length: 1, strikeAt: 0.5 },
    abilities: [
      dodgesWhileUnblocked(45),
      passive({ ignoreDefPct: 20 }),
      on(every(10), announces('sweep'), to(alliesWithin(2), strike(atk(80), 'physical'))),
      blinksPastBlocker(spawnEnemies(afterimage)),
    ],
  }),
  afterimage,
];
