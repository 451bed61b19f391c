import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  attackHit,
  blast,
  cast,
  cooldown,
  deals,
  defineSkill,
  deployPlacedSummon,
  enemiesInRange,
  enemiesInside,
  enemiesWithin,
  every,
  gainDp,
  inflict,
  kill,
  on,
  otherAlliesWithin,
  passive,
  pull,
  reload,
  strike,
  summonNearby,
  target,
  targetFlies,
  targetNotBlockedBySelf,
  to,
  zone,
} from '#sim/effects/index.ts';
import {
  addLayers,
  atPrepEnd,
  atRoundStart,
  gainFundsNextRound,
  namedBonds,
  onGain,
  refreshMade,
} from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import * as summon from '../../summons/index.ts';
import { operator } from '../define.ts';

export const specialists: OperatorDef[] = [
  operator({
    id: 'grapnel',
    tier: 4,
    branch: branch.hook,
    bonds: ['flotsam'],
    stats: { hp: 1750, atk: 1100, def: 330 },
    modules: [module.tallMast, module.freePassage],
    kit: (by) => ({
      skills: [
        defineSkill('instant', {
          id: 'haul-in',
          sp: [10, by(22, 20)],
          effects: [
            on(
              cast,
              to(enemiesInRange(2), pull(by(2, 3)), strike(atk(by(150, 180)), 'true'), inflict('stun', 1.5)),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'trawl',
          sp: [12, by(32, 29)],
          seconds: 16,
          trigger: { on: 'activeRange' },
          range: range.cone,
          mods: { atkPct: by(30, 45) },
          attack: { targets: 3 },
          effects: [on(attackHit, to(target, pull(1)))],
        }),
        defineSkill('instant', {
          id: 'rig-a-windlass',
          sp: [0, by(20, 18)],
          trigger: { on: 'full' },
          effects: [on(cast, gainDp(3), deployPlacedSummon(summon.windlass(by)))],
        }),
      ],
      talents: [
        deals(by(1.15, 1.25), targetNotBlockedBySelf),
        on(attackHit, targetFlies, to(target, inflict('groundBind', by(1, 1.5)))),
      ],
      trait: [
        atPrepEnd(
          addLayers({ to: namedBonds('flotsam'), amount: by(4, 8), per: refreshMade, cap: by(12, 24) }),
        ),
      ],
    }),
  }),
  operator({
    id: 'saltpetre',
    tier: 4,
    branch: branch.alchemist,
    bonds: ['broadside'],
    stats: { hp: 1350, atk: 620, def: 130 },
    modules: [module.deepPouch, module.glassEdge],
    kit: (by) => ({
      skills: [
        defineSkill('ammo', {
          id: 'squibs',
          sp: [8, by(24, 22)],
          ammo: 10,
          mods: { atkPct: by(40, 60) },
          attack: { type: 'arts', splash: { radius: 1, share: 0.6 } },
        }),
        defineSkill('instant', {
          id: 'stinkpot',
          sp: [12, by(30, 28)],
          effects: [
            on(
              cast,
              zone(
                enemiesInRange(1),
                { look: 'flask', radius: 1.5, seconds: 10 },
                to(enemiesInside, strike(atk(by(50, 60)), 'arts'), inflict('aspdDown', 1.2, 25)),
              ),
            ),
          ],
        }),
        defineSkill('instant', {
          id: 'roll-out-the-keg',
          sp: [6, by(18, 17)],
          effects: [on(cast, summonNearby(summon.powderKeg(by), { limit: 2 }))],
        }),
      ],
      talents: [
        on(kill, to(target, blast(atk(by(60, 100)), 'arts', 1))),
        on(every(8), to(otherAlliesWithin(1.5), reload(by(1, 2)))),
      ],
      trait: [
        atRoundStart(addLayers({ to: namedBonds('broadside'), amount: by(4, 8) })),
        atPrepEnd(addLayers({ to: namedBonds('broadside'), amount: by(4, 8) })),
      ],
    }),
  }),
  operator({
    id: 'topsail',
    tier: 4,
    branch: branch.airGuard,
    bonds: ['shanty'],
    stats: { hp: 1800, atk: 640, def: 300 },
    modules: [module.fowlingSights, module.broadBeam],
    kit: (by) => ({
      skills: [
        defineSkill('duration', {
          id: 'aloft',
          sp: [10, by(30, 28)],
          seconds: 20,
          mods: { atkPct: by(60, 75), block: 1 },
          attack: { targets: 'blocked' },
        }),
        defineSkill('instant', {
          id: 'spill-the-wind',
          sp: [6, by(18, 17)],
          trigger: { on: 'areaTarget', area: range.around },
          effects: [
            on(
              cast,
              to(enemiesWithin(2), strike(atk(by(130, 155)), 'physical'), inflict('groundBind', by(3, 4))),
            ),
          ],
        }),
        defineSkill('duration', {
          id: 'updraught',
          sp: [12, by(34, 31)],
          seconds: 12,
          mods: { atkPct: by(30, 45) },
          effects: [on(attackHit, cooldown(3), to(target, inflict('levitate', 2)))],
        }),
      ],
      talents: [deals(by(1.2, 1.35), targetFlies), passive({ hitChance: by(0.8, 0.75) })],
      trait: [onGain(gainFundsNextRound(by(2, 4)))],
    }),
  }),
];
