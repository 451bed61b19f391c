import { playerOf } from '#sim/battle/tick/scope.ts';
import type { BondDef } from '#sim/content.ts';
import {
  allEnemies,
  ammoSpent,
  atk,
  attackHit,
  blocksNothing,
  buff,
  carriesAnItem,
  condition,
  deals,
  deployed,
  enemiesWithin,
  every,
  forMembers,
  inflict,
  isBlocking,
  members,
  on,
  passive,
  perLayer,
  placedAs,
  self,
  skillStart,
  strike,
  target,
  targetHas,
  targetLacks,
  to,
  type Condition,
} from '#sim/effects/index.ts';
import { everyLayers, grantOneOf } from '#sim/effects/prep/index.ts';
import { nameOf } from '#sim/text.ts';
import { SPECIAL_CUTLASSES } from '../items/cutlasses.ts';
import { ADVANCED } from './advanced.ts';
import { firegullFlock, summonFiregull } from './firegull.ts';
import { ambushFromFog } from './fogbank.ts';
import { atkPerItem } from './foundry.ts';
import { devour, revivesFirstKnockedOut } from './leviathan.ts';
import { stackingTeamAtk } from './rally.ts';

export const unlessStrategy = (id: string): Condition =>
  placedAs(
    'sentence',
    condition('unlessStrategy', (scope) => playerOf(scope).spec.bandId !== id, {
      strategy: nameOf('strategy', id),
    }),
  );

function core(id: string, tiers: BondDef['tiers'], options: Partial<BondDef> = {}): BondDef {
  return { id, kind: 'core', banWeight: 1, tiers, ...options };
}

const SURGE_STACK = { seconds: perLayer(10, 0.2), stacks: 25, separateTimers: true };
const FOG_SECONDS = perLayer(32, 0.4);

export const coreBonds: BondDef[] = [
  core('pyre', [
    { count: 3, effects: [forMembers(passive({ atkPct: perLayer(23, 0.9) }))] },
    { count: 6, effects: [summonFiregull, forMembers(deals(1.8))] },
    {
      count: 9,
      effects: [firegullFlock({ atkTimes: 1.5, taken: 0.1 })],
    },
  ]),
  core('surge', [
    { count: 3, effects: [forMembers(on(skillStart, to(members, buff({ aspd: 15 }, SURGE_STACK))))] },
    {
      count: 6,
      effects: [
        forMembers(
          on(skillStart, unlessStrategy('common-stores'), to(members, buff({ atkPct: 32 }, SURGE_STACK))),
        ),
      ],
    },
  ]),
  core('foundry', [
    {
      count: 3,
      effects: [
        forMembers(deals(perLayer(1.25, 0.008), carriesAnItem)),
        everyLayers({ key: 'cutlass', layers: 25 }, grantOneOf(SPECIAL_CUTLASSES)),
      ],
    },
    { count: 6, effects: [forMembers(atkPerItem({ normal: 50, merged: 80 }))] },
  ]),
  core('rime', [
    {
      count: 3,
      effects: [
        forMembers(deals(1.25, targetLacks('cold', 'freeze'))),
        forMembers(deals(perLayer(1.35, 0.008), targetHas('cold', 'freeze'))),
      ],
    },
    {
      count: 6,
      effects: [
        on(every(25), to(allEnemies, inflict('cold', perLayer(20, 0.1)))),
        forMembers(passive({ aspd: 20 })),
      ],
    },
  ]),
  core(
    'broadside',
    [
      { count: 3, effects: [forMembers(passive({ ammoTimes: perLayer(1.05, 0.015) }))] },
      { count: 6, effects: [stackingTeamAtk(ammoSpent, { by: 'members', atkPct: 6, cap: 250 })] },
    ],
    ADVANCED,
  ),
  core(
    'leviathan',
    [
      { count: 3, effects: [forMembers(passive({ hpPct: perLayer(35, 0.9) })), devour(5000)] },
      { count: 5, effects: [revivesFirstKnockedOut(3)] },
    ],
    { ...ADVANCED, woundsFront: true },
  ),
  core('fogbank', [
    {
      count: 3,
      effects: [
        forMembers(on(deployed, to(self, buff({ aspd: perLayer(25, 0.8) }, { seconds: FOG_SECONDS })))),
      ],
    },
    {
      count: 6,
      effects: [
        forMembers(on(deployed, to(self, inflict('stealth', FOG_SECONDS)))),
        forMembers(passive({ aspd: 60 })),
        ambushFromFog({ damage: perLayer(5000, 50), fearSeconds: 3, lingerSeconds: 10, chanceStep: 0.139 }),
      ],
    },
  ]),
  core(
    'muster',
    [
      {
        count: 3,
        effects: [stackingTeamAtk(deployed, { by: 'operators', atkPct: 20, cap: perLayer(50, 1) })],
      },
      {
        count: 6,
        effects: [
          forMembers(
            on(every(2), isBlocking, to(enemiesWithin(0.8), strike(atk(120), 'true'), inflict('stun', 0.1))),
          ),
          forMembers(on(attackHit, blocksNothing, to(target, strike(atk(30), 'true')))),
        ],
      },
    ],
    ADVANCED,
  ),
];
