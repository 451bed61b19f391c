import { release } from '#sim/battle/movement/blocking.ts';
import { canBeMoved, drawEnemy } from '#sim/battle/movement/displacement.ts';
import { removeMark } from '#sim/battle/tick/zones.ts';
import { place, resumeRoute } from '#sim/battle/movement/walking.ts';
import { unitOf } from '#sim/battle/tick/scope.ts';
import type { OperatorDef } from '#sim/content.ts';
import {
  action,
  atk,
  attackHit,
  aura,
  barrier,
  blast,
  buff,
  buildUp,
  carriesAnItem,
  cast,
  chance,
  deals,
  defineSkill,
  enemiesInRange,
  enemiesInside,
  enemyDiesInRange,
  every,
  foremostEnemies,
  gainLayers,
  inflict,
  isFromMark,
  lockOn,
  maxHp,
  on,
  ONE_TILE,
  operatorsOfProfession,
  passive,
  perActiveLayers,
  revealsStealth,
  self,
  setTrap,
  skillEnd,
  skillStart,
  step,
  strike,
  target,
  targetHas,
  to,
  zone,
  type Action,
  type Step,
} from '#sim/effects/index.ts';
import { addLayers, borrowsFrontTrait, namedBonds, onGain, shopLevel } from '#sim/effects/prep/index.ts';
import { text } from '#sim/text.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import { operator } from '../define.ts';

/** Pulls towards the centre of the zone that it is part of, or else of its holder. */
export function pullToCentre(force: number): Action {
  return action('drawIn', { force }, (scope, target, signal) => {
    if (!target.isAlly) drawEnemy(target, force, isFromMark(signal) ? signal.mark : unitOf(scope));
  });
}

/** Sends walkers back to the start of their route. Those that ignore a push ignore it too. */
export function portal({ seconds, uses }: { seconds: number; uses: number }): Step {
  return step(text('battle.step.portal', { seconds, count: uses }), (scope) => {
    let left = uses;
    setTrap(scope, { look: 'portal', radius: ONE_TILE, seconds }, (mark, enemy) => {
      if (!canBeMoved(enemy)) return false;
      scope.field.visuals?.push(['fx', 'blink', enemy.x, enemy.y, { id: enemy.id }]);
      release(enemy);
      place(enemy, enemy.route.start.col, enemy.route.start.row);
      enemy.stepIndex = -1;
      resumeRoute(enemy);
      if (--left === 0) removeMark(scope.field, mark);
      return true;
    });
  });
}

export const casters: OperatorDef[] = [
  operator({
    id: 'pharos',
    tier: 5,
    branch: branch.mystic,
    bonds: ['pyre', 'spyglass'],
    stats: { hp: 1280, atk: 920, def: 105 },
    modules: [module.deepWell, module.longGlass],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'great-light',
          sp: [6, by(14, 13)],
          charges: 2,
          effects: [
            on(
              cast,
              to(enemiesInRange(), strike(atk(by(170, 205)), 'arts'), buildUp('burn', atk(by(40, 48)))),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'sweeping-beam',
          sp: [15, by(40, 37)],
          seconds: 18,
          trigger: { on: 'activeRange' },
          range: range.wideDiamond,
          attack: 'none',
          effects: [on(every(1.5), to(enemiesInRange(), strike(atk(by(75, 90)), 'arts')))],
        }),
        defineSkill('duration', {
          id: 'burning-focus',
          sp: [12, by(34, 31)],
          seconds: 15,
          mods: { intervalPct: -70 },
          attack: { atkPct: by(90, 108), delivery: 'beam', priority: 'highestHp' },
          effects: [on(attackHit, to(target, buildUp('burn', atk(10))))],
        }),
      ],
      talents: [passive({ atkPct: by(8, 13) }), revealsStealth()],
      trait: [
        onGain(addLayers({ to: namedBonds('pyre'), amount: by(1, 2), per: shopLevel, unconditional: true })),
      ],
    }),
  }),
  operator({
    id: 'orrery',
    tier: 5,
    branch: branch.droneCaster,
    bonds: ['almanac'],
    stats: { hp: 1250, atk: 390, def: 105 },
    standIn: 'relief-staff',
    modules: [module.longTether, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'conjunction',
          sp: [15, by(36, 33)],
          seconds: 20,
          mods: { atkPct: by(70, 90) },
          attack: { targets: 3 },
        }),
        defineSkill('instant', {
          id: 'retrograde',
          sp: [15, by(36, 33)],
          effects: [on(cast, portal({ seconds: 10, uses: by(2, 3) }))],
        }),
        defineSkill('instant', {
          id: 'eclipse',
          sp: [12, by(28, 26)],
          trigger: { on: 'anywhere' },
          effects: [
            on(cast, lockOn(foremostEnemies(3), 3, strike(atk(by(700, 840)), 'arts'), inflict('stun', 2))),
          ],
        }),
      ],
      talents: [
        on(every(15), to(self, buff({ atkPct: by(8, 13) }, { stacks: 5 }))),
        aura(operatorsOfProfession('caster'), { spRate: by(0.2, 0.3) }),
      ],
      trait: [borrowsFrontTrait('prepEnd')],
    }),
  }),
  operator({
    id: 'arclight',
    tier: 5,
    branch: branch.blastCaster,
    bonds: ['foundry', 'witchlight'],
    stats: { hp: 1280, atk: 740, def: 110 },
    modules: [module.glassEdge, module.longGlass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'strike-the-arc',
          sp: [12, by(30, 28)],
          seconds: 12,
          mods: { intervalPct: -65 },
          attack: { atkPct: by(65, 78) },
        }),
        defineSkill('instant', {
          id: 'flashover',
          sp: [8, by(20, 18)],
          effects: [on(cast, to(enemiesInRange(), blast(atk(by(120, 145)), 'arts', 1)))],
        }),
        defineSkill('duration', {
          id: 'searchlight',
          sp: [10, by(30, 28)],
          seconds: 18,
          trigger: { on: 'activeRange' },
          range: range.deepBox,
          mods: { atkPct: by(25, 40) },
          effects: [on(attackHit, to(target, inflict('disarm', 1)))],
        }),
      ],
      talents: [
        on(attackHit, to(target, buff({ res: by(-3, -5) }, { seconds: 6, stacks: 4 }))),
        passive({ atkPct: by(12, 20) }, carriesAnItem),
      ],
      trait: [on(skillStart, gainLayers(['foundry'], by(9, 18)))],
    }),
  }),
  operator({
    id: 'maelstrom',
    tier: 5,
    branch: branch.phalanx,
    bonds: ['flotsam'],
    stats: { hp: 1650, atk: 820, def: 170 },
    modules: [module.thickShell, module.hourglass],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'whirlpool',
          sp: [18, by(30, 28)],
          seconds: 9,
          trigger: { on: 'search' },
          effects: [
            on(
              cast,
              zone(
                enemiesInRange(1),
                { look: 'vortex', radius: 2, seconds: 8, period: 1.5 },
                to(enemiesInside, strike(atk(by(85, 100)), 'arts'), inflict('slow', 1.6), pullToCentre(1)),
              ),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'ring-of-wreckage',
          sp: [10, by(20, 18)],
          seconds: 18,
          trigger: { on: 'search' },
          mods: { atkPct: by(70, 90) },
          attack: { type: 'physical' },
          effects: [on(attackHit, to(target, inflict('sluggish', 1)))],
        }),
        defineSkill('duration', {
          id: 'the-drain',
          sp: [15, by(30, 28)],
          seconds: 12,
          trigger: { on: 'search' },
          mods: { aspd: by(50, 70) },
          effects: [
            on(skillEnd, to(enemiesInRange(), strike(atk(by(220, 265)), 'arts'), inflict('bind', 4))),
          ],
        }),
      ],
      talents: [
        on(attackHit, chance(by(20, 32)), to(target, inflict('bind', 1.5))),
        on(enemyDiesInRange, to(self, barrier(maxHp(by(15, 25))))),
      ],
      trait: [deals(perActiveLayers(by(0.01, 0.02), 3, ['flotsam'], 1), targetHas('bind', 'sluggish'))],
    }),
  }),
];
