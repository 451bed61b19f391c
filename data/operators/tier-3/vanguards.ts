import { addLayers as addLayersInBattle, topBond } from '#sim/battle/tick/layers.ts';
import { playerOf } from '#sim/battle/tick/scope.ts';
import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  aura,
  bounded,
  bringsPlacedSummon,
  buff,
  cast,
  defineSkill,
  enemiesInRange,
  gainDp,
  inflict,
  kill,
  maxHp,
  on,
  operatorsInRow,
  ownSummons,
  restoreHp,
  self,
  skillEnd,
  skillStart,
  strike,
  target,
  to,
  ward,
  type Step,
} from '#sim/effects/index.ts';
import { addLayers, atPrepEnd, namedBonds, operatorGained } from '#sim/effects/prep/index.ts';
import { text } from '#sim/text.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

/** `cap` is for all bonds together, in one battle. */
export function gainTopLayersByRow(each: number, cap: number): Step {
  return {
    role: 'step',
    gainsLayers: true,
    describe: () => [bounded(text('battle.trait.byRow'), text('battle.trait.byRowRate', { each, cap }))],
    bind(scope) {
      const { field, unit } = scope;
      const player = playerOf(scope);
      let left = cap;
      return () => {
        const top = topBond(field, player);
        const amount = Math.min(left, each * operatorsInRow(scope));
        if (top && amount > 0 && addLayersInBattle(field, unit, player, top.bondId, amount)) left -= amount;
      };
    },
  };
}

export const vanguards: OperatorDef[] = [
  operator({
    id: 'jib',
    tier: 3,
    branch: branch.charger,
    bonds: ['surge', 'rekindle'],
    stats: { hp: 1560, atk: 650, def: 305 },
    modules: [module.prizePurse, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'close-hauled',
          sp: [8, by(18, 16)],
          seconds: 8,
          attack: { hits: 2, atkPct: by(100, 115) },
          effects: [on(cast, gainDp(5))],
        }),
        defineSkill('instant', {
          id: 'come-about',
          sp: [2, by(7, 6)],
          effects: [on(cast, to(enemiesInRange(1), strike(atk(by(170, 205)), 'physical')), gainDp(1))],
        }),
        defineSkill('duration', {
          id: 'goose-wing',
          sp: [12, by(30, 28)],
          seconds: 16,
          trigger: { on: 'activeRange' },
          range: range.around,
          mods: { atkPct: by(40, 55) },
          attack: { targets: 3 },
        }),
      ],
      talents: [
        on(kill, to(self, buff({ atkPct: by(6, 9) }, { stacks: 5 }))),
        on(skillEnd, to(self, restoreHp(maxHp(by(8, 12))))),
      ],
      trait: [on(skillStart, gainTopLayersByRow(by(1, 2), by(10, 20)))],
    }),
  }),
  operator({
    id: 'whistler',
    tier: 3,
    branch: branch.tactician,
    bonds: ['muster', 'tender'],
    stats: { hp: 1450, atk: 450, def: 200 },
    modules: [module.trainingWhistle, module.freePassage],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'sic-em',
          sp: [10, by(30, 28)],
          seconds: 16,
          trigger: { on: 'full' },
          mods: { atkPct: by(40, 55) },
          effects: [aura(ownSummons, { atkPct: by(80, 100), aspd: 30 })],
        }),
        defineSkill('instant', {
          id: 'scraps',
          sp: [6, by(18, 17)],
          trigger: { on: 'anywhere' },
          effects: [on(cast, gainDp(5), to(ownSummons, restoreHp(atk(by(150, 180))), ward()))],
        }),
        defineSkill('nextAttack', {
          id: 'point-and-flush',
          sp: [0, 4],
          spFrom: 'attack',
          attack: { atkPct: by(170, 205) },
          effects: [on(attackHit, to(target, inflict('bind', by(1.5, 2))))],
        }),
      ],
      talents: [
        aura(ownSummons, { taken: by(0.88, 0.8) }),
        bringsPlacedSummon(summon.wolfPack(by), { tiles: 'inRange', orNearby: true }),
      ],
      trait: [atPrepEnd(addLayers({ to: namedBonds('muster'), amount: by(1, 2), per: operatorGained }))],
    }),
  }),
];
