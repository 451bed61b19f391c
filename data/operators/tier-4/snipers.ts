import type { OperatorDef } from '#sim/content.ts';
import {
  atk,
  aura,
  cast,
  deals,
  defineSkill,
  foremostEnemies,
  inflict,
  on,
  oneIn,
  operatorsOfProfession,
  passive,
  passivePerLayers,
  revealsStealth,
  strike,
  to,
} from '#sim/effects/index.ts';
import { addLayers, atPrepEnd, memberTier, namedBonds } from '#sim/effects/prep/index.ts';
import * as branch from '../../branches/index.ts';
import * as module from '../../modules/index.ts';
import * as range from '../../ranges.ts';
import { operator } from '../define.ts';

export const snipers: OperatorDef[] = [
  operator({
    id: 'farsight',
    tier: 4,
    branch: branch.heavy,
    bonds: ['foundry', 'spyglass'],
    stats: { hp: 1400, atk: 650, def: 150 },
    modules: [module.longGlass, module.prizeList],
    kit: (by) => ({
      skills: [
        defineSkill('nextAttack', {
          id: 'through-and-through',
          sp: [0, 4],
          spFrom: 'attack',
          attack: { atkPct: by(190, 230), targets: 3 },
        }),
        defineSkill('duration', {
          id: 'horizon-shot',
          sp: [10, by(27, 25)],
          seconds: 16,
          trigger: { on: 'activeRange' },
          range: range.wholeRow,
          mods: { atkPct: by(80, 100) },
          attack: { targets: 2 },
        }),
        defineSkill('instant', {
          id: 'over-the-horizon',
          sp: [8, by(20, 18)],
          trigger: { on: 'anywhere' },
          effects: [
            on(cast, to(foremostEnemies(1), strike(atk(by(380, 455)), 'physical'), inflict('stun', 1.5))),
          ],
        }),
      ],
      talents: [passive({ aspd: by(10, 16) }), revealsStealth()],
      trait: [passivePerLayers({ atkPct: by(1, 2) }, 3, ['foundry', 'spyglass'])],
    }),
  }),
  operator({
    id: 'fusil',
    tier: 4,
    branch: branch.marksman,
    bonds: ['broadside', 'spyglass'],
    stats: { hp: 1350, atk: 460, def: 150 },
    modules: [module.longGlass, module.deepPouch],
    kit: (by) => ({
      skills: [
        defineSkill('ammo', {
          id: 'rolling-fire',
          sp: [10, by(28, 26)],
          ammo: 24,
          mods: { aspd: by(70, 85), atkPct: by(30, 45) },
        }),
        defineSkill('ammo', {
          id: 'aimed-fire',
          sp: [8, by(22, 20)],
          ammo: 6,
          mods: { intervalPct: 60, reach: 1, ignoreDefPct: 50 },
          attack: { atkPct: by(290, 350), priority: 'elite' },
        }),
        defineSkill('duration', {
          id: 'form-square',
          sp: [12, by(32, 29)],
          seconds: 18,
          trigger: { on: 'activeRange' },
          range: range.diamond,
          mods: { atkPct: by(45, 60), defPct: 100 },
          attack: { targets: 2 },
        }),
      ],
      talents: [aura(operatorsOfProfession('sniper'), { aspd: by(6, 10) }), deals(by(1.6, 1.9), oneIn(5))],
      trait: [atPrepEnd(addLayers({ to: namedBonds('broadside'), amount: by(3, 6), per: memberTier }))],
    }),
  }),
];
