import { findBuff, removeKey } from '#sim/battle/units/buffs.ts';
import { ASLEEP } from '#sim/battle/units/flags.ts';
import { allyOf } from '#sim/battle/tick/scope.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { alliesIn, firstBy, isSelectable, within } from '#sim/battle/combat/targeting.ts';
import { ticksFor } from '#sim/battle/tick/time.ts';
import { repeat } from '#sim/battle/tick/timers.ts';
import { hpRatio, type Ally, type Enemy } from '#sim/battle/units/unit.ts';
import type { OperatorDef } from '#sim/content.ts';
import {
  alliesInRange,
  alliesInside,
  atk,
  attackHit,
  aura,
  cast,
  cooldown,
  defineEffect,
  defineSkill,
  enemiesInRange,
  enemiesInside,
  every,
  gainLayers,
  heals,
  inflict,
  isInRange,
  on,
  onHook,
  restoreHp,
  self,
  skillSeconds,
  skillStart,
  spendHp,
  strike,
  target,
  to,
  triggerWhileDeployed,
  ward,
  weakestAllyInRange,
  whenActivated,
  zone,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { offerOperators, onSold } from '#sim/effects/prep/index.ts';
import { text } from '#sim/text.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import { operator } from '../define.ts';

/** The tick of the last pulse that reached each enemy, from any ward. */
const lastPulse = new WeakMap<Enemy, number>();

const ASLEEP_OR_NOT = { antiAir: true, hitsSleepers: true };
const PULSE = { period: 0.25, seconds: 0.5, radius: 1.5 };

/** Each pulse is a new entry into sleep, unless a longer sleep holds the enemy. */
function renewSleep(warder: Ally, enemy: Enemy): void {
  const { tick, buffClock } = enemy.field;
  if (lastPulse.get(enemy) === tick || !isSelectable(enemy, ASLEEP_OR_NOT)) return;
  lastPulse.set(enemy, tick);
  const ticksLeft = (findBuff(enemy, 'sleep')?.endsAt ?? buffClock) - buffClock;
  applyStatus(warder, enemy, 'sleep', PULSE.seconds, 0, ticksLeft <= ticksFor(PULSE.seconds));
}

/** For a skill that lasts: its holder and the weakest operator in range sleep, and so do the enemies around them. */
const sleepAura: BattleEffect = defineEffect({
  describe: () => text('battle.sleep.ward', PULSE),
  install(scope) {
    const { field } = scope;
    const warder = allyOf(scope);
    let wards: Ally[] = [];
    const pulse = (): void => {
      for (const ward of wards) {
        if (ward.flags & ASLEEP)
          for (const enemy of within(field.enemies, ward, PULSE.radius)) renewSleep(warder, enemy);
      }
    };
    whenActivated(scope, (holds) => {
      const others = alliesIn(warder.rangeCells).filter(
        (ally) => ally !== warder && ally.role.kind === 'operator',
      );
      wards = [
        warder,
        ...firstBy(others, 1, (a, b) => hpRatio(a) - hpRatio(b) || a.deployRank - b.deployRank),
      ];
      for (const ward of wards) applyStatus(warder, ward, 'sleep', skillSeconds(warder));
      pulse();
      repeat(field, PULSE.period, holds, pulse);
    });
    onHook(scope, 'source', 'skillEnd', () => wards.forEach((ward) => removeKey(ward, 'sleep')));
  },
});

/** Sleep or Stun begins on an enemy or an operator. */
export const sleepOrStunInRange = triggerWhileDeployed(
  'slumberBegins',
  'field',
  'statusApplied',
  ({ target, status, entered }, holder) =>
    entered &&
    (status === 'sleep' || status === 'stun') &&
    (!target.isAlly || target.role.kind === 'operator') &&
    isInRange(holder, target),
);

export const medics: OperatorDef[] = [
  operator({
    id: 'tallow',
    tier: 5,
    branch: branch.battleMedic,
    bonds: ['pyre', 'rekindle'],
    stats: { hp: 1380, atk: 500, def: 100 },
    modules: [module.warmHands, module.hourglass],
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
                to(alliesInside, restoreHp(atk(by(15, 20)))),
              ),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'both-ends',
          sp: [12, by(32, 29)],
          seconds: 16,
          mods: { atkPct: by(60, 80), aspd: 50 },
          effects: [on(every(1), to(self, spendHp(3)))],
        }),
        defineSkill('instant', {
          id: 'wax-seal',
          sp: [6, by(16, 15)],
          effects: [
            on(
              cast,
              to(
                enemiesInRange(2),
                strike(atk(by(180, 215)), 'arts'),
                inflict('silence', 5),
                inflict('bind', 2),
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
  operator({
    id: 'laudanum',
    tier: 5,
    branch: branch.battleMedic,
    bonds: ['rekindle'],
    stats: { hp: 1400, atk: 610, def: 100 },
    standIn: 'relief-lamp',
    modules: [module.warmHands, module.smellingSalts],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'deep-draught',
          sp: [15, by(32, 29)],
          seconds: by(12, 15),
          effects: [sleepAura],
        }),
        defineSkill('duration', {
          id: 'numb',
          sp: [12, by(32, 29)],
          seconds: 18,
          mods: { atkPct: by(50, 65) },
          effects: [on(heals, to(target, inflict('shelter', 3, by(25, 30))))],
        }),
        defineSkill('nextAttack', {
          id: 'ten-drops',
          sp: [0, by(9, 8)],
          charges: 2,
          attack: { atkPct: by(190, 230) },
          effects: [on(attackHit, to(target, inflict('sleep', by(3, 4))))],
        }),
      ],
      talents: [
        aura(alliesInRange, { regenPct: by(0.6, 1) }),
        on(sleepOrStunInRange, cooldown(1), to(weakestAllyInRange, restoreHp(atk(by(30, 40))))),
      ],
      trait: [on(sleepOrStunInRange, gainLayers(['rekindle'], by(1, 2), by(24, 48)))],
    }),
  }),
];
