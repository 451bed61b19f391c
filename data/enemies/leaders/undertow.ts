// A kraken whose arms fall across a whole column.
import { atk, every, hpAbove, hpBelow, inflict, on, to } from '#sim/effects/index.ts';
import type { Condition } from '#sim/effects/parts.ts';
import type { BattleEffect } from '#sim/effects/effect.ts';
import {
  aims,
  exposedAllies,
  fallsBelow,
  hardens,
  randomOperators,
  shotAt,
  wrack,
} from '#sim/effects/enemy/index.ts';
import { text } from '#sim/text.ts';
import { ANYWHERE, hugeLeader } from '../define.ts';

const hitsTheColumn = aims(text('enemy.leader.hitsTheColumn'), ({ field }, { target }) =>
  exposedAllies(field).filter(({ cell }) => cell.col === target.cell.col),
);

const grips = (count: number, when: Condition): BattleEffect =>
  on(every(60), when, to(shotAt(randomOperators(count), 'chain'), inflict('stun', 10), wrack(atk(20), 10)));

export const undertow = hugeLeader({
  id: 'the-undertow',
  stats: { hp: 277_500, atk: 650, def: 500, res: 35 },
  attackTime: 6,
  reach: ANYWHERE,
  attack: { delivery: 'beam' },
  abilities: [
    hitsTheColumn,
    grips(1, hpAbove(50)),
    grips(2, hpBelow(50)),
    on(fallsBelow(50), hardens({ taken: 0.7 })),
  ],
});
