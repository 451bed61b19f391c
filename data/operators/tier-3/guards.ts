import { applyBuff, removeKey } from '#sim/battle/units/buffs.ts';
import { allyOf } from '#sim/battle/tick/scope.ts';
import { hpRatio } from '#sim/battle/units/unit.ts';
import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  barrier,
  bleed,
  buff,
  buildUp,
  cast,
  chance,
  defineEffect,
  defineSkill,
  enemiesInRange,
  enemiesWithin,
  inflict,
  kill,
  knockedOut,
  lifesteal,
  maxHp,
  on,
  onHook,
  passive,
  passivePerLayers,
  pull,
  self,
  skillStart,
  spendHp,
  strike,
  target,
  to,
  type BattleEffect,
} from '#sim/effects/index.ts';
import {
  addLayers,
  atPrepEnd,
  namedBonds,
  onGain,
  operatorInRow,
  ownBonds,
} from '#sim/effects/prep/index.ts';
import { text } from '#sim/text.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import { operator } from '../define.ts';

/** ASPD that grows with the holder's missing HP. It is full at `atPercent` HP. */
export function aspdFromMissingHp(aspd: number, atPercent: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.vitals.desperate', { aspd, atPercent }),
    install(scope) {
      const ally = allyOf(scope);
      const key = {};
      // Only as it attacks does ASPD count, since that sets the cooldown.
      onHook(scope, 'source', 'attack', () => {
        const missing = Math.min(1, (1 - hpRatio(ally)) / (1 - atPercent / 100));
        if (missing > 0 && ally.alive) applyBuff(ally, { key, mods: { aspd: aspd * missing } });
        else removeKey(ally, key);
      });
    },
  });
}

export const guards: OperatorDef[] = [
  operator({
    id: 'kedge',
    tier: 3,
    branch: branch.hammer,
    bonds: ['pyre', 'buoy'],
    stats: { hp: 2150, atk: 940, def: 310 },
    modules: [module.sledgeHead, module.whetstone],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'drop-anchor',
          sp: [10, by(32, 29)],
          seconds: 22,
          mods: { atkPct: by(120, 145), intervalPct: 28 },
        }),
        defineSkill('nextAttack', {
          id: 'fluke-and-stock',
          sp: [0, 4],
          spFrom: 'attack',
          attack: { atkPct: by(180, 215), splash: { radius: 1.3, share: 1 } },
        }),
        defineSkill('duration', {
          id: 'weigh-anchor',
          sp: [12, by(36, 33)],
          seconds: 16,
          trigger: { on: 'activeRange' },
          range: range.shortLine,
          mods: { atkPct: by(50, 65) },
          effects: [on(attackHit, to(target, pull(1), buildUp('burn', atk(15))))],
        }),
      ],
      talents: [
        on(attackHit, chance(by(15, 20)), to(target, inflict('stun', 1))),
        on(knockedOut, to(enemiesWithin(1.5), strike(atk(by(200, 260)), 'physical'))),
      ],
      trait: [atPrepEnd(addLayers({ to: namedBonds('pyre'), amount: by(1, 2), per: operatorInRow }))],
    }),
  }),
  operator({
    id: 'flenser',
    tier: 3,
    branch: branch.reaper,
    bonds: ['leviathan', 'sortie'],
    stats: { hp: 2050, atk: 600, def: 310 },
    modules: [module.guttingHook, module.whetstone],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'strip-the-blanket',
          sp: [8, by(30, 28)],
          seconds: 18,
          mods: { atkPct: by(50, 65) },
          effects: [on(attackHit, to(target, buff({ def: -40 }, { seconds: 6, stacks: 6 })))],
        }),
        defineSkill('instant', {
          id: 'long-cut',
          sp: [0, 6],
          spFrom: 'attack',
          effects: [
            on(
              cast,
              to(enemiesInRange(), strike(atk(by(120, 145)), 'physical'), bleed(by(120, 150), 'arts', 6)),
            ),
          ],
        }),
        defineSkill('onDeploy', {
          id: 'blood-in-the-water',
          seconds: 14,
          mods: { atkPct: by(90, 110) },
          effects: [on(cast, to(self, spendHp(50))), lifesteal(25)],
        }),
      ],
      talents: [aspdFromMissingHp(by(45, 75), 30), on(kill, to(self, barrier(maxHp(by(8, 12)), 10)))],
      trait: [onGain(addLayers({ to: ownBonds, amount: by(5, 10), unconditional: true }))],
    }),
  }),
  operator({
    id: 'slackwater',
    tier: 3,
    branch: branch.liberator,
    bonds: ['surge', 'sortie'],
    stats: { hp: 2500, atk: 420, def: 380 },
    standIn: 'relief-blade',
    modules: [module.springTide, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'turn-of-the-tide',
          sp: [12, by(24, 22)],
          seconds: 16,
          trigger: { on: 'search' },
          mods: { atkPct: by(40, 70) },
          attack: { targets: 3 },
        }),
        defineSkill('ammo', {
          id: 'three-strokes',
          sp: [8, by(14, 13)],
          ammo: 3,
          trigger: { on: 'search' },
          attack: { atkPct: by(170, 205), targets: 'all' },
        }),
        defineSkill('duration', {
          id: 'long-ebb',
          sp: [10, by(40, 37)],
          seconds: 30,
          trigger: { on: 'search' },
          mods: { defPct: by(50, 60), aspd: by(30, 45) },
          attack: { type: 'arts' },
        }),
      ],
      talents: [
        on(skillStart, to(enemiesInRange(), inflict('slow', by(3, 5)))),
        passive({ regenPct: by(1, 1.6) }),
      ],
      trait: [passivePerLayers({ aspd: by(1, 2) }, 3, ['surge', 'sortie'])],
    }),
  }),
];
