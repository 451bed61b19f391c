import { changeAttack } from '#sim/battle/combat/attack-def.ts';
import { applyBuff } from '#sim/battle/units/buffs.ts';
import { loseHp } from '#sim/battle/combat/damage.ts';
import { ASLEEP } from '#sim/battle/units/flags.ts';
import { allyOf } from '#sim/battle/tick/scope.ts';
import { setAttack } from '#sim/battle/units/skills.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import type { OperatorDef } from '#sim/content.ts';
import {
  ammoSpent,
  atk,
  attacker,
  attackMade,
  blockedEnemies,
  blocksNothing,
  buff,
  cast,
  cooldown,
  defineEffect,
  defineSkill,
  enemiesInside,
  enemiesWithin,
  every,
  foremostEnemies,
  gainLayers,
  hpBelow,
  hurt,
  inflict,
  isBlocking,
  maxHp,
  on,
  oneIn,
  onHook,
  otherAlliesWithin,
  passive,
  passivePerLayers,
  passiveWhile,
  restoreHp,
  rowHolds,
  self,
  skillEnd,
  skillSeconds,
  strike,
  to,
  zone,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { addLayers, atPrepEnd, namedBonds } from '#sim/effects/prep/index.ts';
import { text } from '#sim/text.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import { operator } from '../define.ts';

/** For a skill that lasts. The sleepers free their block slots. */
const sleepsBlockedEnemies: BattleEffect = defineEffect({
  describe: () => text('battle.sleep.blocked'),
  install(scope) {
    const warden = allyOf(scope);
    onHook(scope, 'source', 'skillStart', () => {
      const walkers = warden.cell.enemies.filter((enemy) => !enemy.inAir);
      for (const enemy of new Set([...warden.blocking, ...walkers]))
        applyStatus(warden, enemy, 'sleep', skillSeconds(warden));
    });
  },
});

function huntsSleepers(factor: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.sleep.hunts', { factor }),
    install(scope) {
      const hunter = allyOf(scope);
      const { attack } = hunter.kit;
      if (attack) setAttack(hunter, changeAttack(attack, { hitsSleepers: true, priority: 'asleep' }));
      onHook(scope, 'source', 'hit', (hit) => hit.target.flags & ASLEEP && (hit.factor *= factor));
    },
  });
}

/** For a skill. What it puts off is lost in equal parts, one each second, from the skill's end. */
export function defersDamage(percent: number, seconds: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.vitals.defersPain', { percent, seconds }),
    install(scope) {
      const ally = allyOf(scope);
      let owed = 0;
      onHook(scope, 'target', 'hpDamage', (hit) => {
        const deferred = (hit.amount * percent) / 100;
        owed += deferred;
        hit.amount -= deferred;
      });
      onHook(scope, 'source', 'skillEnd', () => {
        const instalment = owed / seconds;
        owed = 0;
        if (instalment === 0 || !ally.alive) return;
        applyBuff(
          ally,
          { key: {}, pulse: { seconds: 1, run: () => loseHp(null, ally, instalment) } },
          seconds,
        );
      });
    },
  });
}

export const defenders: OperatorDef[] = [
  operator({
    id: 'skerry',
    tier: 3,
    branch: branch.juggernaut,
    bonds: ['rime', 'seawall'],
    stats: { hp: 2850, atk: 670, def: 470 },
    modules: [module.copperSheathing, module.broadBeam],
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
              to(self, restoreHp(maxHp(by(4, 5)))),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'ice-foot',
          sp: [10, by(36, 33)],
          seconds: 20,
          trigger: { on: 'hurt' },
          mods: { defPct: by(50, 65), regenPct: 2 },
          effects: [on(hurt, cooldown(1), to(attacker, inflict('cold', 2)))],
        }),
        defineSkill('duration', {
          id: 'awash',
          sp: [15, by(40, 37)],
          seconds: 25,
          trigger: { on: 'hurt' },
          mods: { atkPct: by(85, 100), block: 2 },
          effects: [defersDamage(50, 20)],
        }),
      ],
      talents: [passive({ regenPct: by(1.5, 2) }), passiveWhile({ defPct: by(20, 30) }, hpBelow(50))],
      trait: [passivePerLayers({ defPct: by(1, 2) }, 3, ['rime', 'seawall'])],
    }),
  }),
  operator({
    id: 'hammock',
    tier: 3,
    branch: branch.warden,
    bonds: ['muster', 'seawall'],
    stats: { hp: 2500, atk: 420, def: 480 },
    modules: [module.broadBeam, module.copperSheathing],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'pipe-down',
          sp: [10, by(26, 24)],
          seconds: 10,
          trigger: { on: 'hurt' },
          mods: { atkPct: by(40, 60) },
          effects: [sleepsBlockedEnemies],
        }),
        defineSkill('instant', {
          id: 'sick-bay',
          sp: [4, by(10, 9)],
          charges: 2,
          trigger: { on: 'woundedAlly', area: range.around, hpRatio: 0.6 },
          effects: [
            on(cast, to(otherAlliesWithin(1.5), restoreHp(atk(by(90, 110))), inflict('shelter', 4, 20))),
          ],
        }),
        defineSkill('duration', {
          id: 'forty-winks',
          sp: [10, by(30, 28)],
          seconds: 8,
          trigger: { on: 'woundedAlly', area: range.ownTile, hpRatio: 0.5 },
          mods: { regenPct: by(8, 10), defPct: 40 },
          attack: 'none',
          effects: [on(skillEnd, to(enemiesWithin(1.5), inflict('sleep', 3)))],
        }),
      ],
      talents: [passive({ hpPct: by(8, 13) }), huntsSleepers(1.4)],
      trait: [atPrepEnd(addLayers({ to: namedBonds('muster'), amount: by(4, 8) }))],
    }),
  }),
  operator({
    id: 'martello',
    tier: 3,
    branch: branch.fortress,
    bonds: ['broadside'],
    stats: { hp: 2450, atk: 860, def: 470 },
    modules: [module.bowChaser, module.copperSheathing],
    kit: (by) => ({
      skills: [
        defineSkill('ammo', {
          id: 'ranging-shots',
          sp: [10, by(26, 24)],
          ammo: 8,
          trigger: { on: 'hurt' },
          mods: { aspd: by(70, 90) },
          effects: [on(attackMade, to(self, buff({ atkPct: by(12, 15) }, { seconds: 5, stacks: 6 })))],
        }),
        defineSkill('instant', {
          id: 'star-shell',
          sp: [8, by(20, 18)],
          trigger: { on: 'anywhere' },
          effects: [
            on(
              cast,
              zone(
                foremostEnemies(1),
                { look: 'cloud', radius: 1.5, seconds: 8 },
                to(
                  enemiesInside,
                  inflict('physicalFragile', 1.2, by(25, 30)),
                  strike(atk(by(25, 30)), 'arts'),
                ),
              ),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'murder-holes',
          sp: [10, by(32, 29)],
          seconds: 18,
          trigger: { on: 'hurt' },
          mods: { defPct: by(45, 55) },
          effects: [on(every(1.5), to(blockedEnemies, strike(atk(by(70, 85)), 'physical')))],
        }),
      ],
      talents: [
        passiveWhile({ atkPct: by(12, 20) }, blocksNothing),
        passiveWhile({ defPct: by(12, 20) }, isBlocking),
      ],
      trait: [on(ammoSpent, rowHolds(3), oneIn(10), gainLayers(['broadside'], by(2, 4)))],
    }),
  }),
];
