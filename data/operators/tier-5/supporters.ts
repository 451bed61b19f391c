import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  aura,
  buildUp,
  cast,
  deals,
  defineSkill,
  dispel,
  enemiesInRange,
  enemyDiesInRange,
  every,
  foremostEnemies,
  inflict,
  lockOn,
  on,
  oneAtRandom,
  otherAlliesInRange,
  sp,
  strike,
  target,
  targetHas,
  to,
} from '#sim/effects/index.ts';
import {
  addLayers,
  atPrepEnd,
  atRoundStart,
  bondIdsOf,
  operatorAhead,
  operatorsInHand,
  type BondSelector,
  type PrepAction,
} from '#sim/effects/prep/index.ts';
import { fireTrait } from '#sim/match/hooks.ts';
import { text } from '#sim/text.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

const handBonds: BondSelector = {
  text: text('prep.bonds.hand'),
  plural: true,
  select: (scope) => operatorsInHand(scope).flatMap((operator) => bondIdsOf(scope, operator)),
};

/** For each operator up to `tiles` ahead of the holder. */
export function refireGainAhead(tiles: number): PrepAction {
  return {
    text: text('prep.action.refireAhead', { count: tiles }),
    run(scope) {
      for (let distance = 1; distance <= tiles; distance++) {
        const operator = operatorAhead(scope, distance);
        if (operator) fireTrait(scope, operator, 'gained');
      }
    },
  };
}

export const supporters: OperatorDef[] = [
  operator({
    id: 'notary',
    tier: 5,
    branch: branch.weakener,
    bonds: ['charter', 'almanac', 'flotsam'],
    stats: { hp: 1150, atk: 550, def: 105 },
    modules: [module.hourglass, module.prizeList],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'null-and-void',
          sp: [6, by(16, 15)],
          effects: [
            on(
              cast,
              to(
                enemiesInRange(3),
                dispel('strong'),
                strike(atk(by(170, 205)), 'arts'),
                inflict('silence', 5),
              ),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'lawful-prize',
          sp: [12, by(32, 29)],
          seconds: 16,
          mods: { aspd: 40 },
          attack: { priority: 'highestHp' },
          effects: [on(attackHit, to(target, inflict('fragile', 3, by(40, 50))))],
        }),
        defineSkill('instant', {
          id: 'writ-of-arrest',
          sp: [12, by(28, 26)],
          trigger: { on: 'anywhere' },
          effects: [on(cast, to(foremostEnemies(2), inflict('bind', by(5, 6)), inflict('disarm', by(5, 6))))],
        }),
      ],
      talents: [
        on(attackHit, to(target, inflict('defDown', 3, by(12, 20)))),
        on(enemyDiesInRange, to(oneAtRandom(otherAlliesInRange), sp(by(1, 2)))),
      ],
      trait: [atRoundStart(refireGainAhead(by(1, 2)))],
    }),
  }),
  operator({
    id: 'siren',
    tier: 5,
    branch: branch.slower,
    bonds: ['shanty'],
    stats: { hp: 1180, atk: 470, def: 105 },
    modules: [module.leadLine, module.tallMast],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'descant',
          sp: [10, by(30, 28)],
          seconds: 20,
          mods: { atkPct: by(35, 50) },
          attack: { targets: 3 },
          effects: [on(attackHit, to(target, buildUp('neural', atk(by(15, 18)))))],
        }),
        defineSkill('duration', {
          id: 'come-hither',
          sp: [15, by(36, 33)],
          seconds: 8,
          attack: 'none',
          effects: [
            on(every(1), to(enemiesInRange(), inflict('lure', 1.2), strike(atk(by(70, 85)), 'arts'))),
          ],
        }),
        defineSkill('instant', {
          id: 'last-verse',
          sp: [12, by(30, 28)],
          effects: [
            on(cast, lockOn(enemiesInRange(4), 5, strike(atk(by(380, 455)), 'arts'))),
            on(cast, to(enemiesInRange(4), inflict('sleep', 4.5))),
          ],
        }),
      ],
      talents: [
        aura(enemiesInRange(), { artsTaken: by(1.12, 1.2) }),
        deals(by(1.2, 1.3), targetHas('lure', 'sluggish')),
      ],
      trait: [atPrepEnd(addLayers({ to: handBonds, amount: by(2, 4) }))],
    }),
  }),
];
