import { loseHp } from '#sim/battle/combat/damage.ts';
import { unitOf } from '#sim/battle/tick/scope.ts';
import { repeat } from '#sim/battle/tick/timers.ts';
import type { OperatorDef } from '#sim/content.ts';
import {
  adaptiveDamage,
  atk,
  attackHit,
  aura,
  blockedEnemies,
  blocks,
  buff,
  buildUp,
  cast,
  defineEffect,
  defineSkill,
  enemiesWithin,
  gainLayers,
  inflict,
  kill,
  on,
  oneIn,
  passive,
  self,
  strike,
  target,
  to,
  ward,
  whenActivated,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

/** A loss each second that grows evenly to its peak, and can knock the holder out. */
export function growingHpDrain(peakPercent: number, peakSeconds: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.vitals.drainRamps', { peakPercent, peakSeconds }),
    install(scope) {
      const unit = unitOf(scope);
      whenActivated(scope, (holds) => {
        let elapsed = 0;
        repeat(scope.field, 1, holds, () => {
          elapsed = Math.min(peakSeconds, elapsed + 1);
          loseHp(null, unit, (unit.maxHp * peakPercent * elapsed) / (100 * peakSeconds));
        });
      });
    },
  });
}

export const guards: OperatorDef[] = [
  operator({
    id: 'stoker',
    tier: 4,
    branch: branch.artsBlade,
    bonds: ['pyre', 'militia'],
    stats: { hp: 2200, atk: 620, def: 330 },
    modules: [module.glassEdge, module.broadBeam],
    kit: (by) => ({
      skills: [
        defineSkill('toggle', {
          id: 'full-steam',
          sp: [0, by(18, 16)],
          mods: { atkPct: by(35, 45), defPct: -30, block: 1, regenPct: 4 },
          attack: { targets: 2 },
        }),
        defineSkill('toggle', {
          id: 'tie-down-the-valve',
          sp: [0, by(9, 8)],
          mods: { atkPct: by(210, 250), hp: 5000 },
          effects: [growingHpDrain(20, 60)],
        }),
        defineSkill('instant', {
          id: 'blow-down',
          sp: [0, by(7, 6)],
          spFrom: 'hurt',
          trigger: { on: 'hurt' },
          effects: [
            on(
              cast,
              to(enemiesWithin(1.5), strike(atk(by(150, 180)), 'arts'), buildUp('burn', atk(by(30, 36)))),
            ),
          ],
        }),
      ],
      talents: [passive({ ignoreRes: by(12, 20) }), aura(blockedEnemies, { resTimes: by(0.85, 0.75) })],
      trait: [on(kill, oneIn(2), gainLayers(['pyre'], by(1, 2)))],
    }),
  }),
  operator({
    id: 'holystone',
    tier: 4,
    branch: branch.brawler,
    bonds: ['foundry', 'sortie'],
    stats: { hp: 2200, atk: 450, def: 330 },
    modules: [module.boardingAxe, module.readyBoat],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'scrub-the-deck',
          sp: [0, by(14, 13)],
          spFrom: 'attack',
          seconds: 10,
          mods: { atkPct: by(30, 45) },
          attack: { hits: 2 },
          effects: [on(attackHit, to(target, buildUp('erosion', atk(by(8, 10)))))],
        }),
        defineSkill('nextAttack', {
          id: 'uppercut',
          sp: [0, by(7, 6)],
          spFrom: 'attack',
          attack: { atkPct: by(280, 335) },
          effects: [on(attackHit, to(target, inflict('levitate', 1.5)))],
        }),
        defineSkill('duration', {
          id: 'on-his-knees',
          sp: [10, by(28, 26)],
          seconds: 12,
          trigger: { on: 'hurt' },
          mods: { taken: by(0.6, 0.5), block: 1 },
          attack: { targets: 'blocked' },
        }),
      ],
      talents: [
        on(attackHit, to(self, buff({ ignoreDef: by(20, 32) }, { seconds: 3, stacks: 8 }))),
        on(blocks, to(self, ward())),
      ],
      trait: [adaptiveDamage],
    }),
  }),
];
