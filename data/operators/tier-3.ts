import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  aura,
  buff,
  cast,
  chance,
  deals,
  defineSkill,
  enemiesInRange,
  enemiesWithin,
  gainDp,
  gainLayers,
  inflict,
  kill,
  maxHp,
  mend,
  on,
  passive,
  scaling,
  self,
  skillStart,
  strike,
  target,
  targetAway,
  targetUnblocked,
  to,
} from '#sim/effects/battle/index.ts';
import {
  addLayers,
  atPrepEnd,
  atRoundStart,
  gainFreeRefreshes,
  grantOneOf,
  namedBonds,
  onFirstRefresh,
  onGain,
  operatorInRow,
  ownBonds,
} from '#sim/effects/prep/index.ts';
import * as branch from '../branches.ts';
import { SPECIAL_CUTLASSES } from '../items.ts';
import { operator } from './define.ts';

export const tier3: OperatorDef[] = [
  operator({
    id: 'kedge',
    tier: 3,
    branch: branch.hammer,
    bonds: ['pyre', 'buoy'],
    stats: { hp: 2150, atk: 1020, def: 310 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'drop-anchor',
          sp: [10, by(32, 29)],
          seconds: 22,
          mods: { atkPct: by(120, 145), intervalPct: 28 },
        }),
      ],
      talents: [on(attackHit, chance(by(15, 20)), to(target, inflict('stun', 1)))],
      trait: [atPrepEnd(addLayers({ to: namedBonds('pyre'), amount: by(1, 2), per: operatorInRow }))],
    }),
  }),
  operator({
    id: 'grapeshot',
    tier: 3,
    branch: branch.spread,
    bonds: ['foundry', 'militia'],
    stats: { hp: 1500, atk: 600, def: 165 },
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'langrage',
          sp: [3, by(7, 6)],
          spFrom: 'attack',
          effects: [
            on(cast, to(enemiesInRange(5), strike(atk(by(155, 185)), 'physical'), inflict('defDown', 5))),
          ],
        }),
      ],
      talents: [deals(by(1.1, 1.17), targetUnblocked)],
      trait: [onGain(grantOneOf(SPECIAL_CUTLASSES, by(1, 2)))],
    }),
  }),
  operator({
    id: 'hoarfrost',
    tier: 3,
    branch: branch.chainCaster,
    bonds: ['rime', 'almanac'],
    stats: { hp: 1250, atk: 570, def: 105 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'fern-ice',
          sp: [12, by(30, 27)],
          seconds: 18,
          mods: { atkPct: by(30, 45), aspd: 30 },
          effects: [on(attackHit, to(target, inflict('cold', 2)))],
        }),
      ],
      talents: [passive({ ignoreRes: by(10, 17) })],
      trait: [onGain(addLayers({ to: ownBonds, amount: by(5, 10), unconditional: true }))],
    }),
  }),
  operator({
    id: 'skerry',
    tier: 3,
    branch: branch.juggernaut,
    bonds: ['rime', 'seawall'],
    stats: { hp: 2850, atk: 670, def: 470 },
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'backwash',
          sp: [0, 5],
          spFrom: 'hurt',
          trigger: { on: 'hurt' },
          effects: [
            on(
              cast,
              to(enemiesWithin(1.5), strike(atk(by(190, 225)), 'physical')),
              to(self, mend(maxHp(by(4, 5)))),
            ),
          ],
        }),
      ],
      talents: [passive({ regenPct: by(1.5, 2) })],
      trait: [scaling({ defPct: by(1, 2) }, 3, ['rime', 'seawall'])],
    }),
  }),
  operator({
    id: 'jib',
    tier: 3,
    branch: branch.charger,
    bonds: ['surge', 'rekindle'],
    stats: { hp: 1560, atk: 500, def: 305 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'close-hauled',
          sp: [8, by(18, 16)],
          seconds: 8,
          attack: { hits: 2, atkPct: by(100, 115) },
          effects: [on(cast, gainDp(5))],
        }),
      ],
      talents: [on(kill, to(self, buff({ atkPct: by(6, 9) }, { stacks: 5 })))],
      trait: [on(skillStart, gainLayers(['surge'], by(2, 4), by(10, 20)))],
    }),
  }),
  operator({
    id: 'crowsnest',
    tier: 3,
    branch: branch.deadeye,
    bonds: ['fogbank', 'spyglass'],
    stats: { hp: 1300, atk: 960, def: 130 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'sail-ho',
          sp: [15, by(36, 33)],
          seconds: 22,
          mods: { atkPct: by(40, 55) },
          attack: { targets: 2 },
        }),
      ],
      talents: [deals(by(1.15, 1.25), targetAway(3))],
      trait: [
        onFirstRefresh(
          { key: 'refresh', inHand: true },
          addLayers({ to: namedBonds('fogbank'), amount: by(4, 8) }),
        ),
      ],
    }),
  }),
  operator({
    id: 'oakum',
    tier: 3,
    branch: branch.weakener,
    bonds: ['pyre', 'almanac'],
    stats: { hp: 1240, atk: 390, def: 115 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'pick-the-seams',
          sp: [13, by(34, 31)],
          seconds: 14,
          effects: [aura(enemiesInRange(), { defTimes: by(0.6, 0.5), resTimes: by(0.77, 0.7) })],
        }),
      ],
      talents: [on(attackHit, to(target, inflict('fragile', 2, by(16, 24))))],
      trait: [atRoundStart(gainFreeRefreshes(by(1, 2)))],
    }),
  }),
];
