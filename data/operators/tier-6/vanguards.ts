import type { OperatorDef } from '#sim/content.ts';
import {
  alliesInRange,
  atk,
  aura,
  bringsPlacedSummon,
  cast,
  defineSkill,
  enemiesInRange,
  enemyDiesInRange,
  every,
  gainDp,
  hastenReturn,
  on,
  operatorKnockedOut,
  ownSummons,
  strike,
  summonNearby,
  target,
  to,
} from '#sim/effects/index.ts';
import { addLayers, atPrepEnd, memberTier, topBond } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

export const vanguards: OperatorDef[] = [
  operator({
    id: 'harbourmaster',
    tier: 6,
    branch: branch.tactician,
    bonds: ['muster', 'tender', 'flotsam'],
    stats: { hp: 1600, atk: 540, def: 220 },
    modules: [module.trainingWhistle, module.freePassage],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'boom-and-chain',
          sp: [15, by(36, 33)],
          seconds: 18,
          trigger: { on: 'full' },
          mods: { atkPct: by(60, 80) },
          attack: { targets: 2 },
          effects: [aura(ownSummons, { defPct: by(80, 100), block: 2, regenPct: 3 })],
        }),
        defineSkill('instant', {
          id: 'call-out-the-watch',
          sp: [12, by(28, 26)],
          effects: [on(cast, gainDp(8), summonNearby(summon.marine(by), { count: 2 }))],
        }),
        defineSkill('duration', {
          id: 'harbour-dues',
          sp: [12, by(32, 29)],
          seconds: 15,
          trigger: { on: 'full' },
          effects: [
            aura(enemiesInRange(), { speedTimes: by(0.6, 0.5) }),
            on(every(1), to(enemiesInRange(), strike(atk(by(40, 48)), 'true'))),
            on(enemyDiesInRange, gainDp(2)),
          ],
        }),
      ],
      talents: [
        on(operatorKnockedOut, to(target, hastenReturn(by(12, 20)))),
        aura(alliesInRange, { defPct: by(12, 20) }),
        bringsPlacedSummon(summon.bodyguard(by), { tiles: 'inRange', orNearby: true }),
      ],
      trait: [atPrepEnd(addLayers({ to: topBond, amount: by(2, 4), per: memberTier }))],
    }),
  }),
];
