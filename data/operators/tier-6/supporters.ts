import { unitOf } from '#sim/battle/tick/scope.ts';
import type { OperatorDef } from '#sim/content.ts';
import {
  alliesInRange,
  atk,
  attackHit,
  aura,
  bringsPlacedSummon,
  cast,
  defineEffect,
  defineSkill,
  deployPlacedSummon,
  enemiesInRange,
  every,
  inflict,
  lentAtk,
  lockOn,
  on,
  onHook,
  operatorInFront,
  otherAlliesInRange,
  restoreHp,
  revealsStealth,
  strike,
  target,
  to,
  weakestAllyInRange,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { activeBonds, addLayers, atPrepEnd, onGain, ownBonds } from '#sim/effects/prep/index.ts';
import { text } from '#sim/text.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

export function boostsLayersInFront(count: number): BattleEffect {
  return defineEffect({
    parts: [{ gainsLayers: true }],
    describe: () => text('battle.trait.boosts', { count }),
    install(scope) {
      const pick = operatorInFront.bind(scope);
      onHook(scope, 'field', 'layerGain', (gain) => {
        if (unitOf(scope).alive && pick(gain)[0] === gain.source) gain.amount += count;
      });
    },
  });
}

export const supporters: OperatorDef[] = [
  operator({
    id: 'halcyon',
    tier: 6,
    branch: branch.slower,
    bonds: ['prism', 'almanac'],
    stats: { hp: 1250, atk: 480, def: 110 },
    modules: [module.leadLine, module.tallMast],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'dead-calm',
          sp: [35, by(55, 50)],
          seconds: 27,
          attack: 'none',
          effects: [
            aura(enemiesInRange(), { speedTimes: by(0.4, 0.3), aspd: by(-30, -40) }),
            on(every(1), to(alliesInRange, restoreHp(atk(by(25, 30))))),
          ],
        }),
        defineSkill('duration', {
          id: 'kingfisher-days',
          sp: [15, by(36, 33)],
          seconds: 18,
          mods: { aspd: 40 },
          effects: [aura(otherAlliesInRange, { dealt: by(1.25, 1.3) })],
        }),
        defineSkill('instant', {
          id: 'nest-on-the-waves',
          sp: [12, by(30, 28)],
          trigger: { on: 'woundedAlly', area: range.ward, hpRatio: 0.4 },
          effects: [
            on(cast, to(weakestAllyInRange, inflict('invulnerable', by(5, 6)), restoreHp(atk(by(250, 300))))),
          ],
        }),
      ],
      talents: [
        aura(enemiesInRange(), { taken: by(1.2, 1.3) }),
        aura(otherAlliesInRange, { spRate: by(0.3, 0.35) }),
      ],
      trait: [atPrepEnd(addLayers({ to: activeBonds, amount: by(2, 4) }))],
    }),
  }),
  operator({
    id: 'sibyl',
    tier: 6,
    branch: branch.weakener,
    bonds: ['rime', 'spyglass', 'witchlight'],
    stats: { hp: 1200, atk: 480, def: 105 },
    modules: [module.icePick, module.tallMast],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'winter-foretold',
          sp: [15, by(34, 31)],
          seconds: 18,
          mods: { aspd: by(30, 45) },
          attack: { targets: 3 },
          effects: [on(attackHit, to(target, inflict('cold', 2)))],
        }),
        defineSkill('instant', {
          id: 'doom-spoken',
          sp: [10, by(24, 22)],
          effects: [
            on(cast, lockOn(enemiesInRange(3), 4, strike(atk(by(320, 385)), 'true'), inflict('freeze', 3))),
          ],
        }),
        defineSkill('duration', {
          id: 'forewarned',
          sp: [15, by(36, 33)],
          seconds: 14,
          effects: [aura(alliesInRange, { hitChance: by(0.5, 0.4) })],
        }),
      ],
      talents: [
        on(attackHit, to(target, inflict('artsFragile', 3, by(18, 28)))),
        aura(enemiesInRange(), { res: by(-6, -10) }),
        bringsPlacedSummon(summon.mimic(by)),
      ],
      trait: [onGain(addLayers({ to: ownBonds, amount: by(8, 16), unconditional: true }))],
    }),
  }),
  operator({
    id: 'lamplighter',
    tier: 6,
    branch: branch.bard,
    bonds: ['spyglass'],
    stats: { hp: 1300, atk: 430, def: 120 },
    modules: [module.soundingBoard, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'light-the-quay',
          sp: [18, by(38, 35)],
          seconds: 20,
          trigger: { on: 'full' },
          effects: [aura(otherAlliesInRange, { reach: 1, atkFinal: lentAtk(by(50, 60)) })],
        }),
        defineSkill('instant', {
          id: 'up-the-ladder',
          sp: [0, by(30, 28)],
          trigger: { on: 'full' },
          effects: [on(cast, deployPlacedSummon(summon.signalMast(by)))],
        }),
        defineSkill('duration', {
          id: 'dazzle',
          sp: [15, by(34, 31)],
          seconds: 12,
          trigger: { on: 'full' },
          effects: [
            on(
              every(3),
              to(enemiesInRange(), strike(atk(by(110, 130)), 'arts'), inflict('disarm', by(1.5, 2))),
            ),
          ],
        }),
      ],
      talents: [
        aura(otherAlliesInRange, { ignoreDefPct: by(12, 20) }),
        aura(enemiesInRange(), { taken: by(1.08, 1.14) }),
        revealsStealth(),
      ],
      trait: [boostsLayersInFront(by(1, 2))],
    }),
  }),
];
