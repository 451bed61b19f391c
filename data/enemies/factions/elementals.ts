import { applyBuff, findBuff, removeKey, type BuffDef } from '#sim/battle/units/buffs.ts';
import { DISARMED, ROOTED, SILENCED, STUNNED } from '#sim/battle/units/flags.ts';
import type { Element } from '#sim/battle/output/frames.ts';
import { enemyOf } from '#sim/battle/tick/scope.ts';
import { isExposed } from '#sim/battle/combat/targeting.ts';
import { schedule } from '#sim/battle/tick/timers.ts';
import type { Ally } from '#sim/battle/units/unit.ts';
import type { EnemyDef } from '#sim/content.ts';
import {
  alliesAround,
  alliesWithin,
  atk,
  attackHit,
  buildUp,
  crossAround,
  defineEffect,
  describeTiles,
  dispel,
  enemySelector,
  every,
  itsBlocker,
  nearestOf,
  on,
  onHook,
  parasite,
  strike,
  to,
  unlessSilenced,
  type Action,
  type BattleEffect,
  type Pulse,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';
import { lurksInWater, onHit } from '../abilities.ts';
import { enemy } from '../define.ts';

const besideTarget = enemySelector(
  'besideTarget',
  (_, { target }) => (target ? crossAround(target).filter((ally) => ally !== target) : []),
  {},
);

export interface ChannelOptions {
  /** Seconds between attempts to begin. */
  every: number;
  seconds: number;
  radius: number;
  perSecond: Action;
  finale: Action;
}

const CHANNELLING: BuffDef = { key: {}, flags: ROOTED | DISARMED, persistent: true };
const BREAKS_CHANNEL = SILENCED | STUNNED;

/** Stands still and holds a beam on the nearest operator. The finale comes only if nothing breaks the beam. */
function channelsBeam({ every: period, seconds, radius, perSecond, finale }: ChannelOptions): BattleEffect {
  return defineEffect({
    parts: [perSecond, finale],
    describe: (reading) =>
      text('enemy.channels', {
        ...{ period, seconds, radius: describeTiles(radius) },
        perSecond: perSecond.describe(text('battle.who.target'), false, reading),
        finale: finale.describe(text('battle.who.it'), false, reading),
      }),
    install(scope) {
      const { field } = scope;
      const caster = enemyOf(scope);
      const [burn, finish] = [perSecond.bind(scope), finale.bind(scope)];
      const hold = (victim: Ally, arrivals: number, left: number, pulse: Pulse): void =>
        schedule(field, 1, () => {
          if (!caster.alive || !findBuff(caster, CHANNELLING.key)) return;
          if (!isExposed(victim) || victim.arrivals !== arrivals) return removeKey(caster, CHANNELLING.key);
          field.visuals?.push(['atk', caster.id, victim.id, 'beam']);
          burn(victim, pulse);
          if (left > 1) return hold(victim, arrivals, left - 1, pulse);
          if (victim.arrivals === arrivals) finish(victim, pulse);
          removeKey(caster, CHANNELLING.key);
        });
      every(period).bind(scope, (pulse) => {
        const victim = nearestOf(alliesAround(scope, caster, radius), caster);
        if (!victim || caster.flags & BREAKS_CHANNEL) return;
        applyBuff(caster, CHANNELLING);
        hold(victim, victim.arrivals, seconds, pulse);
      });
      onHook(scope, 'target', 'statusApplied', () => {
        if (caster.flags & BREAKS_CHANNEL) removeKey(caster, CHANNELLING.key);
      });
    },
  });
}

const crossBlast = (element: Element): BattleEffect[] => [
  onHit(buildUp(element, atk(80))),
  on(attackHit, to(besideTarget, strike(atk(100), 'arts'), buildUp(element, atk(80)))),
];

export const elementals: EnemyDef[] = [
  enemy({
    id: 'sting-urchin',
    build: 'infantry',
    stats: { hp: 3300, atk: 240, def: 150, res: 20 },
    strengthFactor: 0.9,
    abilities: [onHit(buildUp('neural', atk(30)))],
  }),
  enemy({
    id: 'scald-eel',
    build: 'runner',
    stats: { hp: 3000, atk: 220, def: 110, res: 20, speed: 1.4 },
    strengthFactor: 0.5,
    abilities: [onHit(buildUp('burn', atk(25)))],
  }),
  enemy({
    id: 'rust-crab',
    build: 'infantry',
    stats: { hp: 3400, atk: 250, def: 170, res: 20, speed: 0.9 },
    strengthFactor: 0.9,
    abilities: [onHit(buildUp('erosion', atk(40)))],
  }),
  enemy({
    id: 'tide-cantor',
    build: 'veteran',
    stats: { hp: 5500, atk: 300, def: 220, res: 20 },
    strengthFactor: 0.55,
    reach: 2,
    attackTime: 3.5,
    attack: { type: 'arts' },
    abilities: [onHit(buildUp('erosion', atk(40)))],
  }),
  enemy({
    id: 'ford-eel',
    build: 'infantry',
    stats: { hp: 5500, atk: 380, def: 250, res: 20, speed: 1.1 },
    strengthFactor: 0.65,
    abilities: [onHit(buildUp('neural', atk(25))), lurksInWater],
  }),
  enemy({
    id: 'drift-squid',
    motion: 'hover',
    build: 'veteran',
    stats: { hp: 4800, atk: 300, def: 150, res: 20 },
    strengthFactor: 0.4,
    reach: 1.8,
    attackTime: 3,
    abilities: [onHit(buildUp('decay', atk(40)))],
  }),
  enemy({
    id: 'abyss-abbot',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 11_000, atk: 320, def: 200, res: 40, weight: 3 },
    strengthFactor: 0.4,
    reach: 2.5,
    attack: { type: 'arts', targets: 2 },
    immune: ['sleep'],
    abilities: [onHit(buildUp('decay', atk(50)))],
  }),
  enemy({
    id: 'cross-cantor',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 4000, atk: 140, def: 100, res: 30 },
    strengthFactor: 0.5,
    reach: 2,
    attackTime: 4,
    attack: { type: 'arts' },
    abilities: crossBlast('neural'),
  }),
  enemy({
    id: 'brand-cantor',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 15_000, atk: 330, def: 250, res: 45 },
    strengthFactor: 0.4,
    reach: 2.2,
    attackTime: 5,
    attack: { type: 'arts' },
    abilities: crossBlast('burn'),
  }),
  enemy({
    id: 'dirge-cantor',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 16_000, atk: 450, def: 250, res: 45 },
    strengthFactor: 0.5,
    abilities: [
      channelsBeam({
        every: 12,
        seconds: 8,
        radius: 2.5,
        perSecond: strike(atk(40), 'arts'),
        finale: buildUp('decay', atk(200)),
      }),
    ],
  }),
  enemy({
    id: 'leech-squid',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 16_500, atk: 480, def: 250, res: 45 },
    strengthFactor: 0.5,
    abilities: [
      on(every(1), to(itsBlocker, strike(atk(30), 'arts'))),
      onHit(buildUp('neural', atk(15))),
      parasite(1.3, 500),
    ],
  }),
  enemy({
    id: 'deep-eel',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 17_000, atk: 620, def: 300, res: 40, speed: 0.9 },
    strengthFactor: 0.6,
    abilities: [onHit(buildUp('erosion', atk(60))), lurksInWater],
  }),
  enemy({
    id: 'pall-squid',
    rank: 'elite',
    motion: 'hover',
    build: 'heavy',
    stats: { hp: 14_500, atk: 420, def: 200, res: 45 },
    strengthFactor: 0.45,
    reach: 2,
    abilities: [onHit(buildUp('decay', atk(100)))],
  }),
  enemy({
    id: 'rust-wreck',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 18_000, atk: 560, def: 400, res: 35 },
    strengthFactor: 0.6,
    abilities: [on(every(5), unlessSilenced, to(alliesWithin(1.5), buildUp('erosion', atk(30)), dispel()))],
  }),
];
