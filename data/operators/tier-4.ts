import type { OperatorDef } from '#sim/content.ts';
import {
  allOperators,
  atk,
  attackHit,
  attackMade,
  aura,
  callIn,
  cast,
  deals,
  defineSkill,
  enemiesInRange,
  enemiesInside,
  every,
  gainLayers,
  inflict,
  kill,
  lentAtk,
  on,
  oneIn,
  otherAlliesInRange,
  passive,
  scaling,
  self,
  skillStart,
  sp,
  strike,
  target,
  targetHas,
  to,
  ward,
  zone,
} from '#sim/effects/battle/index.ts';
import {
  addLayers,
  atPrepEnd,
  atRoundStart,
  frontBonds,
  grantItem,
  memberTier,
  namedBonds,
  onGain,
  operatorGained,
  ownBonds,
} from '#sim/effects/prep/index.ts';
import * as branch from '../branches.ts';
import * as range from '../ranges.ts';
import { marine } from '../summons.ts';
import { operator } from './define.ts';

export const tier4: OperatorDef[] = [
  operator({
    id: 'semaphore',
    tier: 4,
    branch: branch.scout,
    bonds: ['surge', 'almanac'],
    stats: { hp: 1580, atk: 480, def: 290 },
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'send-a-boat',
          sp: [14, by(26, 22)],
          trigger: { on: 'anywhere' },
          effects: [on(cast, callIn(marine, { seconds: by(25, 30), limit: by(1, 2) }))],
        }),
      ],
      talents: [on(skillStart, to(allOperators, sp(by(2, 3))))],
      trait: [atPrepEnd(addLayers({ to: namedBonds('surge'), amount: by(2, 4), per: operatorGained }))],
    }),
  }),
  operator({
    id: 'foghorn',
    tier: 4,
    branch: branch.bard,
    bonds: ['fogbank', 'tender'],
    stats: { hp: 1290, atk: 350, def: 130 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'long-blast',
          sp: [20, by(39, 36)],
          seconds: 20,
          effects: [
            aura(otherAlliesInRange, { atkFinal: lentAtk(by(65, 80)) }),
            on(every(1), to(enemiesInRange(), strike(atk(by(40, 48)), 'true'))),
          ],
        }),
      ],
      talents: [aura(otherAlliesInRange, { hitChance: by(0.85, 0.8) })],
      trait: [
        atRoundStart([
          addLayers({ to: ownBonds, amount: by(3, 6) }),
          addLayers({ to: frontBonds, amount: by(3, 6) }),
        ]),
      ],
    }),
  }),
  operator({
    id: 'doctor-tern',
    tier: 4,
    branch: branch.chainMedic,
    bonds: ['rime', 'tender'],
    stats: { hp: 1330, atk: 370, def: 115 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'strong-physic',
          sp: [25, by(50, 46)],
          seconds: 30,
          mods: { atkPct: by(180, 215), aspd: -40 },
        }),
      ],
      talents: [on(attackMade, to(target, inflict('resist', by(4, 6))))],
      trait: [onGain(grantItem('floe-shard', by(1, 2)))],
    }),
  }),
  operator({
    id: 'farsight',
    tier: 4,
    branch: branch.heavy,
    bonds: ['foundry', 'spyglass'],
    stats: { hp: 1400, atk: 650, def: 150 },
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'horizon-shot',
          sp: [10, by(27, 25)],
          seconds: 16,
          trigger: { on: 'activeRange' },
          range: range.wholeRow,
          mods: { atkPct: by(80, 100) },
          attack: { targets: 2 },
        }),
      ],
      talents: [on(every(1), to(enemiesInRange(), inflict('revealed', 1.5))), passive({ aspd: by(10, 16) })],
      trait: [scaling({ atkPct: by(1, 2) }, 3, ['foundry', 'spyglass'])],
    }),
  }),
  operator({
    id: 'stoker',
    tier: 4,
    branch: branch.artsBlade,
    bonds: ['pyre', 'militia'],
    stats: { hp: 2200, atk: 620, def: 330 },
    kit: (by) => ({
      skills: [
        defineSkill('toggle', {
          id: 'full-steam',
          sp: [0, by(18, 16)],
          mods: { atkPct: by(35, 45), defPct: -30, block: 1, regenPct: 4 },
          attack: { targets: 2 },
        }),
      ],
      talents: [passive({ ignoreRes: by(12, 20) })],
      trait: [on(kill, oneIn(2), gainLayers(['pyre'], by(1, 2)))],
    }),
  }),
  operator({
    id: 'barbican',
    tier: 4,
    branch: branch.fortress,
    bonds: ['surge', 'seawall'],
    stats: { hp: 2600, atk: 760, def: 480 },
    kit: (by) => ({
      skills: [
        defineSkill('ammo', {
          id: 'heated-shot',
          sp: [14, by(28, 26)],
          ammo: 5,
          mods: { aspd: 60 },
          attack: { atkPct: by(190, 230) },
          effects: [on(attackHit, to(target, inflict('slow', 2)))],
        }),
      ],
      talents: [on(every(9), to(self, ward(by(2, 3))))],
      trait: [
        atPrepEnd(addLayers({ to: namedBonds('surge', 'seawall'), amount: by(2, 4), per: memberTier })),
      ],
    }),
  }),
  operator({
    id: 'mizzle',
    tier: 4,
    branch: branch.blastCaster,
    bonds: ['fogbank', 'spyglass'],
    stats: { hp: 1290, atk: 700, def: 110 },
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'sea-fret',
          sp: [14, by(26, 24)],
          effects: [
            on(
              cast,
              zone(
                enemiesInRange(1),
                { look: 'cloud', radius: 1.5, seconds: by(6, 7) },
                to(
                  enemiesInside,
                  strike(atk(by(60, 72)), 'arts'),
                  inflict('slow', 1.5),
                  inflict('silence', 1.5),
                ),
              ),
            ),
          ],
        }),
      ],
      talents: [deals(by(1.2, 1.3), targetHas('slow', 'sluggish'))],
      trait: [onGain(addLayers({ to: ownBonds, amount: by(8, 16), unconditional: true }))],
    }),
  }),
];
