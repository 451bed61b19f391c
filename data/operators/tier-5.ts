import type { OperatorDef } from '#sim/content.ts';
import {
  alliesInRange,
  alliesInside,
  alliesWithin,
  atk,
  attackHit,
  attackMade,
  aura,
  buff,
  buildUp,
  cast,
  chance,
  deals,
  defineSkill,
  deployed,
  enemiesInRange,
  enemiesInside,
  every,
  gainLayers,
  inflict,
  knockedOut,
  mend,
  on,
  passive,
  savesItself,
  self,
  skillEnd,
  skillStart,
  strike,
  target,
  targetHas,
  targetUnblocked,
  to,
  undying,
  ward,
  weakestAllyInRange,
  zone,
} from '#sim/effects/battle/index.ts';
import {
  addLayers,
  atPrepEnd,
  fundsSpent,
  namedBonds,
  offerOperators,
  onGain,
  onSold,
  shopLevel,
} from '#sim/effects/prep/index.ts';
import * as branch from '../branches.ts';
import { operator } from './define.ts';

export const tier5: OperatorDef[] = [
  operator({
    id: 'bulkhead',
    tier: 5,
    branch: branch.wall,
    bonds: ['foundry', 'seawall'],
    stats: { hp: 2600, atk: 500, def: 510 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'watertight',
          sp: [35, by(60, 55)],
          seconds: 38,
          trigger: { on: 'hurt' },
          mods: { atkPct: by(85, 100), defPct: by(85, 100), hpPct: by(85, 100) },
          attack: { targets: 'blocked' },
        }),
      ],
      talents: [savesItself(1, 'kit'), aura(alliesWithin(1.5), { defPct: by(12, 18) })],
      trait: [atPrepEnd(addLayers({ to: namedBonds('foundry'), amount: by(2, 4), per: fundsSpent(3) }))],
    }),
  }),
  operator({
    id: 'undertow',
    tier: 5,
    branch: branch.ambusher,
    bonds: ['fogbank', 'buoy'],
    stats: { hp: 1650, atk: 780, def: 260 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'rip-current',
          sp: [22, by(36, 33)],
          seconds: 9,
          effects: [
            on(every(1.5), to(enemiesInRange(), strike(atk(by(85, 105)), 'arts'), inflict('slow', 2))),
          ],
        }),
      ],
      talents: [
        on(attackHit, chance(by(25, 35)), to(target, inflict('bind', 1.5))),
        deals(by(1.15, 1.25), targetUnblocked),
      ],
      trait: [on(deployed, gainLayers(['fogbank'], by(8, 16), by(50, 100)))],
    }),
  }),
  operator({
    id: 'pharos',
    tier: 5,
    branch: branch.mystic,
    bonds: ['pyre', 'spyglass'],
    stats: { hp: 1280, atk: 920, def: 105 },
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'great-light',
          sp: [6, by(14, 13)],
          charges: 2,
          effects: [
            on(cast, to(enemiesInRange(), strike(atk(by(170, 205)), 'arts'), buildUp('burn', atk(20)))),
          ],
        }),
      ],
      talents: [on(every(1), to(enemiesInRange(), inflict('revealed', 1.5))), passive({ atkPct: by(8, 13) })],
      trait: [
        onGain(addLayers({ to: namedBonds('pyre'), amount: by(2, 4), per: shopLevel, unconditional: true })),
      ],
    }),
  }),
  operator({
    id: 'icebreaker',
    tier: 5,
    branch: branch.crusher,
    bonds: ['rime', 'buoy'],
    stats: { hp: 4700, atk: 1330, def: 0 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'ramming-speed',
          sp: [25, by(42, 39)],
          seconds: 12,
          mods: { atkPct: by(70, 90), aspd: 40 },
          effects: [undying, on(skillEnd, to(self, inflict('stun', 5)))],
        }),
      ],
      talents: [
        deals(by(1.3, 1.45), targetHas('cold', 'freeze')),
        on(attackHit, to(target, inflict('cold', 2))),
      ],
      trait: [on(knockedOut, gainLayers(['rime', 'buoy'], by(5, 10)))],
    }),
  }),
  operator({
    id: 'spindrift',
    tier: 5,
    branch: branch.lord,
    bonds: ['surge', 'rekindle'],
    stats: { hp: 2150, atk: 640, def: 350 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'flying-spray',
          sp: [20, by(34, 31)],
          seconds: 15,
          attack: { hits: 3, atkPct: by(85, 100), type: 'arts' },
        }),
      ],
      talents: [
        passive({ spRate: by(0.2, 0.3) }),
        on(attackMade, to(self, buff({ aspd: by(3, 4) }, { seconds: 5, stacks: 8 }))),
      ],
      trait: [on(skillStart, gainLayers(['surge'], by(6, 12)))],
    }),
  }),
  operator({
    id: 'tallow',
    tier: 5,
    branch: branch.battleMedic,
    bonds: ['pyre', 'rekindle'],
    stats: { hp: 1380, atk: 500, def: 100 },
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'hot-wax',
          sp: [14, by(28, 26)],
          effects: [
            on(
              cast,
              zone(
                enemiesInRange(1),
                { look: 'flask', radius: 1.5, seconds: 11 },
                to(enemiesInside, strike(atk(by(65, 80)), 'arts')),
                to(alliesInside, mend(atk(by(15, 20)))),
              ),
            ),
          ],
        }),
      ],
      talents: [
        aura(alliesInRange, { spRate: by(0.2, 0.3) }),
        on(skillStart, to(weakestAllyInRange, ward())),
      ],
      trait: [onSold(offerOperators({ choices: 3, tier: by(1, 5) }))],
    }),
  }),
];
