// A mound of kelp that grows twice, and throws more rocks each time.
import { applyBuff, findBuff, type BuffDef } from '#sim/battle/units/buffs.ts';
import { enemyOf } from '#sim/battle/tick/scope.ts';
import type { EnemyDef } from '#sim/content.ts';
import {
  afterSeconds,
  alliesWithin,
  announce,
  announces,
  atk,
  defineEffect,
  every,
  everyOperator,
  hpFallsBelow,
  inflict,
  is,
  leaveField,
  on,
  randomOperators,
  sendsAt,
  shotAt,
  strike,
  to,
  type Selector,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';
import { ANYWHERE, EVEN_ARMOUR, hitCountEnemy, hugeLeader } from '../define.ts';
import { screenedByBuds } from './guards.ts';

const GROWTH = [
  { belowPct: 66.7, seconds: 75, atkPct: 40, rocks: 4 },
  { belowPct: 33.3, seconds: 200, atkPct: 70, rocks: 8 },
] as const;
const ROCKS = { period: 40, atkPct: 140, atFirst: 2 };
const GROWN = {};

const grows = defineEffect({
  describe: () =>
    text('enemy.leader.grows', {
      stages: GROWTH.map(({ belowPct, seconds, atkPct }) =>
        text('enemy.leader.growth', { belowPct, seconds, atkPct }),
      ),
    }),
  install(scope) {
    const strangler = enemyOf(scope);
    for (const { belowPct, seconds, atkPct } of GROWTH) {
      const grown: BuffDef = {
        key: GROWN,
        mode: 'strongest',
        strength: atkPct,
        mods: { atkPct },
        persistent: true,
      };
      hpFallsBelow(belowPct, seconds).bind(scope, () => {
        applyBuff(strangler, grown);
        announce(scope, 'growth');
      });
    }
  },
});

const rockTargets: Selector = {
  name: text('enemy.leader.rockTargets', {
    atFirst: ROCKS.atFirst,
    later: GROWTH[0].rocks,
    atLast: GROWTH[1].rocks,
  }),
  again: text('battle.who.them'),
  bind: (scope) => (signal) => {
    const strength = findBuff(enemyOf(scope), GROWN)?.def.strength;
    const rocks = GROWTH.find(({ atkPct }) => atkPct === strength)?.rocks ?? ROCKS.atFirst;
    return shotAt(randomOperators(rocks), 'bomb').bind(scope)(signal);
  },
};

const tendril = hitCountEnemy(6, {
  id: 'tendril',
  abilities: [
    is('unblockable'),
    on(every(1), to(alliesWithin(0.5), inflict('stun', 1.1))),
    on(afterSeconds(10), leaveField),
  ],
});

export const stranglerEnemies: EnemyDef[] = [
  hugeLeader({
    id: 'the-strangler',
    stats: { hp: 307_500, atk: 480, ...EVEN_ARMOUR },
    attackTime: 3.5,
    reach: ANYWHERE,
    attack: { targets: 2, priority: 'highestDef' },
    abilities: [
      screenedByBuds(9),
      grows,
      on(every(37), announces('spores'), to(everyOperator, strike(atk(50), 'arts'))),
      on(every(ROCKS.period), announces('rocks'), to(rockTargets, strike(atk(ROCKS.atkPct), 'physical'))),
      on(every(43), announces('tendrils'), sendsAt(randomOperators(2), tendril, { underfoot: true })),
    ],
  }),
  tendril,
];
