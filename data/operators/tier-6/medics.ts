import { allyOf } from '#sim/battle/tick/scope.ts';
import { alliesIn } from '#sim/battle/combat/targeting.ts';
import type { OperatorDef } from '#sim/content.ts';
import {
  alliesInRange,
  allOperators,
  atk,
  aura,
  blast,
  buff,
  buildUp,
  cast,
  cleanse,
  defineSkill,
  deployPlacedSummon,
  enemiesNearTarget,
  every,
  heals,
  inflict,
  lendsTrait,
  on,
  operatorKnockedOut,
  operatorsAhead,
  operatorsOfProfession,
  overheals,
  passivePerLayers,
  restoreHp,
  selector,
  self,
  sp,
  step,
  target,
  to,
  ward,
  weakestAllyInRange,
  type Step,
} from '#sim/effects/index.ts';
import { atRoundStart, grantByChance, grantOperator, ifRowHolds } from '#sim/effects/prep/index.ts';
import { text } from '#sim/text.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

export const selfAndFront = selector('selfAndFront', (scope) => [allyOf(scope), ...operatorsAhead(scope)]);

/** Their total HP stays the same. It is neither damage nor healing. */
export const evenOutHp: Step = step(text('battle.vitals.evenOut'), (scope) => {
  const allies = alliesIn(allyOf(scope).rangeCells).filter(({ role }) => role.kind === 'operator');
  const total = (stat: 'hp' | 'maxHp'): number => allies.reduce((sum, ally) => sum + ally[stat], 0);
  const ratio = total('hp') / total('maxHp');
  for (const ally of allies) ally.hp = ally.maxHp * ratio;
});

const recruit = grantOperator({ ofLargestBond: true });

export const medics: OperatorDef[] = [
  operator({
    id: 'matron',
    tier: 6,
    branch: branch.singleMedic,
    bonds: ['tender'],
    stats: { hp: 1450, atk: 500, def: 110 },
    standIn: 'relief-lamp',
    modules: [module.smellingSalts, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'ward-round',
          sp: [18, by(40, 37)],
          seconds: 24,
          mods: { atkPct: by(70, 90) },
          attack: { targets: 3 },
          effects: [on(heals, to(target, cleanse('strong')))],
        }),
        defineSkill('instant', {
          id: 'not-on-my-ward',
          sp: [8, by(18, 17)],
          charges: 2,
          trigger: { on: 'woundedAlly', area: range.box, hpRatio: 0.35 },
          effects: [
            on(cast, to(weakestAllyInRange, inflict('shelter', 6, 50), restoreHp(atk(by(300, 360))))),
          ],
        }),
        defineSkill('toggle', {
          id: 'night-shift',
          sp: [0, by(45, 41)],
          mods: { aspd: by(40, 55), reach: 1 },
          effects: [on(heals, to(target, buff({ hpPct: by(15, 20) }, { seconds: 10 })))],
        }),
      ],
      talents: [overheals(by(20, 32)), on(operatorKnockedOut, to(self, sp(by(10, 16))))],
      trait: [
        atRoundStart(
          grantByChance('item', {
            'harbour-scrip': by(45, 40),
            'tide-clock': by(45, 40),
            'moon-dial': by(10, 20),
          }),
        ),
      ],
    }),
  }),
  operator({
    id: 'evensong',
    tier: 6,
    branch: branch.groupMedic,
    bonds: ['shanty'],
    stats: { hp: 1380, atk: 330, def: 110 },
    modules: [module.wideBasin, module.tallMast],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'one-voice',
          sp: [35, by(60, 55)],
          seconds: 30,
          mods: { atkPct: by(50, 70) },
          effects: [on(every(2), evenOutHp)],
        }),
        defineSkill('duration', {
          id: 'for-those-at-sea',
          sp: [15, by(38, 35)],
          seconds: 18,
          attack: { targets: 'all' },
          effects: [aura(alliesInRange, { res: by(25, 30), aspd: by(20, 25) })],
        }),
        defineSkill('instant', {
          id: 'amen',
          sp: [20, by(42, 39)],
          trigger: { on: 'woundedAlly', area: range.ward, hpRatio: 0.5 },
          effects: [on(cast, to(allOperators, restoreHp(atk(by(200, 240))), ward()))],
        }),
      ],
      talents: [
        on(heals, to(target, buff({ taken: by(0.92, 0.86) }, { seconds: 4 }))),
        aura(operatorsOfProfession('medic'), { healDealt: by(1.1, 1.18) }),
      ],
      trait: [
        lendsTrait(
          'hymn',
          selfAndFront,
          passivePerLayers({ redeployPct: by(-1.5, -3), aspd: by(0.5, 1) }, 3, ['shanty']),
        ),
      ],
    }),
  }),
  operator({
    id: 'hearth',
    tier: 6,
    branch: branch.chainMedic,
    bonds: ['pyre'],
    stats: { hp: 1420, atk: 430, def: 115 },
    modules: [module.longBandage, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'home-fires',
          sp: [15, by(36, 33)],
          seconds: 22,
          mods: { atkPct: by(45, 60) },
          effects: [on(heals, to(target, buff({ atkPct: by(25, 32) }, { seconds: 4 })))],
        }),
        defineSkill('instant', {
          id: 'flying-embers',
          sp: [5, by(12, 11)],
          effects: [
            on(
              cast,
              to(weakestAllyInRange, blast(atk(by(200, 240)), 'arts', 1.5), restoreHp(atk(by(120, 145)))),
            ),
          ],
        }),
        defineSkill('instant', {
          id: 'work-the-bellows',
          sp: [0, by(20, 18)],
          trigger: { on: 'full' },
          effects: [
            on(cast, to(alliesInRange, restoreHp(atk(by(80, 95)))), deployPlacedSummon(summon.bellows(by))),
          ],
        }),
      ],
      talents: [
        on(heals, to(enemiesNearTarget(1), buildUp('burn', atk(by(15, 25))))),
        aura(alliesInRange, { hpPct: by(8, 14) }),
      ],
      trait: [atRoundStart(by(ifRowHolds(3, recruit), recruit))],
    }),
  }),
];
