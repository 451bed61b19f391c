import type { OperatorDef } from '#sim/content.ts';
import {
  alliesInRange,
  atk,
  attacker,
  attackHit,
  aura,
  buff,
  cast,
  chance,
  defineSkill,
  deployPlacedSummon,
  enemiesInRange,
  every,
  gainLayers,
  hurt,
  inflict,
  lendsTrait,
  lentAtk,
  on,
  operatorInFront,
  otherAlliesInRange,
  passiveWhile,
  restoreHp,
  self,
  skillRuns,
  skillStart,
  sp,
  strike,
  target,
  to,
  toughestInRange,
} from '#sim/effects/index.ts';
import { addLayers, atRoundStart, borrowsFrontTrait, frontBonds, ownBonds } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

export const supporters: OperatorDef[] = [
  operator({
    id: 'foghorn',
    tier: 4,
    branch: branch.bard,
    bonds: ['fogbank', 'tender'],
    stats: { hp: 1290, atk: 350, def: 130 },
    modules: [module.soundingBoard, module.tallMast],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'long-blast',
          sp: [20, by(39, 36)],
          seconds: 20,
          trigger: { on: 'full' },
          effects: [
            aura(otherAlliesInRange, { atkFinal: lentAtk(by(65, 80)) }),
            on(every(1), to(enemiesInRange(), strike(atk(by(40, 48)), 'true'))),
          ],
        }),
        defineSkill('duration', {
          id: 'thick-weather',
          sp: [15, by(36, 33)],
          seconds: 10,
          trigger: { on: 'full' },
          effects: [
            on(cast, to(otherAlliesInRange, inflict('stealth', 10))),
            aura(otherAlliesInRange, { regen: lentAtk(by(20, 25)) }),
          ],
        }),
        defineSkill('instant', {
          id: 'two-short-blasts',
          sp: [8, by(22, 20)],
          effects: [
            on(cast, to(enemiesInRange(), strike(atk(by(100, 120)), 'true', 2), inflict('fear', by(2, 2.5)))),
          ],
        }),
      ],
      talents: [
        aura(otherAlliesInRange, { hitChance: by(0.85, 0.8) }),
        aura(enemiesInRange(), { aspd: by(-8, -12) }),
      ],
      trait: [
        atRoundStart([
          addLayers({ to: ownBonds, amount: by(3, 6) }),
          addLayers({ to: frontBonds, amount: by(3, 6) }),
        ]),
      ],
    }),
  }),
  operator({
    id: 'hornpipe',
    tier: 4,
    branch: branch.bard,
    bonds: ['shanty', 'rekindle'],
    stats: { hp: 1250, atk: 370, def: 115 },
    modules: [module.soundingBoard, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'faster-and-faster',
          sp: [12, by(32, 29)],
          seconds: 20,
          trigger: { on: 'full' },
          effects: [
            on(every(2), to(otherAlliesInRange, buff({ aspd: by(7, 9) }, { seconds: 3, stacks: 8 }))),
          ],
        }),
        defineSkill('instant', {
          id: 'encore',
          sp: [10, by(24, 22)],
          effects: [on(cast, to(otherAlliesInRange, sp(by(5, 6))))],
        }),
        defineSkill('instant', {
          id: 'beat-the-drum',
          sp: [0, by(26, 24)],
          trigger: { on: 'full' },
          effects: [on(cast, deployPlacedSummon(summon.tideDrum(by)))],
        }),
      ],
      talents: [
        passiveWhile({ atkPct: by(30, 50) }, skillRuns),
        on(skillStart, to(alliesInRange, restoreHp(atk(by(60, 80))))),
      ],
      trait: [lendsTrait('reel', operatorInFront, on(skillStart, gainLayers('own', by(1, 2), by(7, 14))))],
    }),
  }),
  operator({
    id: 'jonah',
    tier: 4,
    branch: branch.weakener,
    bonds: ['hermit'],
    stats: { hp: 1280, atk: 500, def: 115 },
    modules: [module.leadLine, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'ill-wind',
          sp: [12, by(32, 29)],
          seconds: 16,
          mods: { atkPct: by(40, 55) },
          effects: [aura(enemiesInRange(), { atkTimes: by(0.75, 0.7), taken: by(1.15, 1.2) })],
        }),
        defineSkill('instant', {
          id: 'bad-penny',
          sp: [0, by(24, 22)],
          trigger: { on: 'full' },
          effects: [on(cast, deployPlacedSummon(summon.hexBuoy(by)))],
        }),
        defineSkill('instant', {
          id: 'over-the-side',
          sp: [8, by(22, 20)],
          effects: [
            on(
              cast,
              to(toughestInRange, inflict('stun', by(4, 5)), inflict('fragile', 5, 40)),
              to(self, inflict('stun', 3)),
            ),
          ],
        }),
      ],
      talents: [
        on(attackHit, chance(by(20, 32)), to(target, inflict('palsy', 8))),
        on(hurt, to(attacker, inflict('weaken', 4, by(20, 30)))),
      ],
      trait: [borrowsFrontTrait('roundStart')],
    }),
  }),
];
