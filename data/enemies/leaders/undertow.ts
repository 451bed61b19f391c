// A kraken whose arms fall across a whole column.
import {
  announces,
  atk,
  choosesTargets,
  damageOverTime,
  every,
  exposedAllies,
  gainPermanently,
  hpAbove,
  hpBelow,
  hpFallsBelow,
  inflict,
  on,
  randomOperators,
  shotAt,
  to,
  type BattleEffect,
  type Condition,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';
import { ANYWHERE, EVEN_ARMOUR, hugeLeader } from '../define.ts';
import { drowns } from './guards.ts';

const hitsTheColumn = choosesTargets(text('enemy.leader.hitsTheColumn'), ({ field }, { target }) =>
  exposedAllies(field).filter(({ cell }) => cell.col === target.cell.col),
);

const stunsRandomOperators = (count: number, when: Condition): BattleEffect =>
  on(
    every(60),
    when,
    announces('grip'),
    to(shotAt(randomOperators(count), 'chain'), inflict('stun', 10), damageOverTime(atk(20), 10)),
  );

export const undertow = hugeLeader({
  id: 'the-undertow',
  stats: { hp: 277_500, atk: 650, ...EVEN_ARMOUR },
  attackTime: 6,
  reach: ANYWHERE,
  attack: { delivery: 'beam' },
  abilities: [
    ...drowns,
    hitsTheColumn,
    stunsRandomOperators(1, hpAbove(50)),
    stunsRandomOperators(2, hpBelow(50)),
    on(hpFallsBelow(50), announces('hardening'), gainPermanently({ taken: 0.7 })),
  ],
});
