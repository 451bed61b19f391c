// A heap of wrecks whose thrown weapons come to life where they land.
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { enemyOf } from '#sim/battle/tick/scope.ts';
import { hpRatio } from '#sim/battle/units/unit.ts';
import type { EnemyDef } from '#sim/content.ts';
import {
  afterSeconds,
  announce,
  announces,
  atk,
  barrier,
  caughtInBlast,
  crossAround,
  defineEffect,
  every,
  gainPermanently,
  hpFallsBelow,
  inflict,
  is,
  leaderOf,
  leaveField,
  on,
  randomOperators,
  sendPart,
  shotAt,
  strike,
  to,
  type Selector,
  type Step,
} from '#sim/effects/index.ts';
import { nameOf, text } from '#sim/text.ts';
import { ANYWHERE, hitCountEnemy, hugeLeader } from '../define.ts';
import { hull } from './guards.ts';

const THROW = { period: 10, atkPct: 200 };
const WAKES_AFTER = 6;

const itsLeader: Selector = {
  name: text('enemy.who.itsLeader'),
  again: text('battle.who.it'),
  bind: (scope) => () => {
    const found = leaderOf(enemyOf(scope));
    return found ? [found] : [];
  },
};

const weapon = (id: string, deed: Step, atk = 0): EnemyDef =>
  hitCountEnemy(4, {
    id,
    atk,
    abilities: [is('unblockable'), on(afterSeconds(WAKES_AFTER), deed, leaveField)],
  });

/** In the order that they are thrown. */
const weapons = [
  weapon('fallen-cutlass', to(caughtInBlast(1.5, 'physical'), strike(atk(100), 'physical')), 820),
  weapon('fallen-buckler', to(shotAt(itsLeader, 'heal'), barrier(5000))),
  weapon('fallen-grapnel', to(caughtInBlast(1.5, 'arts'), inflict('disarm', 5))),
];

const throwsWeapons = defineEffect({
  parts: [{ offspring: weapons.map(({ id }) => id) }],
  describe: () =>
    text('enemy.leader.throwsWeapons', { ...THROW, weapons: weapons.map(({ id }) => nameOf('enemy', id)) }),
  install(scope) {
    const armada = enemyOf(scope);
    let thrown = 0;
    every(THROW.period).bind(scope, (pulse) => {
      const victims = shotAt(randomOperators(hpRatio(armada) < 0.5 ? 2 : 1), 'bomb').bind(scope)(pulse);
      for (const victim of victims) {
        announce(scope, 'wreckage');
        for (const ally of crossAround(victim))
          dealDamage(armada, ally, (armada.atk * THROW.atkPct) / 100, 'physical', 'effect');
        sendPart(armada, weapons[thrown++ % weapons.length] as EnemyDef, victim.cell, victim.cell);
      }
    });
  },
});

export const armadaEnemies: EnemyDef[] = [
  hugeLeader({
    id: 'the-armada',
    stats: { hp: 285_000, atk: 820, def: 400, res: 0 },
    attackTime: 8.2,
    reach: ANYWHERE,
    abilities: [
      hull,
      throwsWeapons,
      on(hpFallsBelow(50), announces('hardening'), gainPermanently({ def: 150, res: 15 })),
    ],
  }),
  ...weapons,
];
