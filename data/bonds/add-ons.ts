import type { BondDef } from '#sim/content.ts';
import {
  allOperators,
  attacker,
  buff,
  chance,
  cooldown,
  deployed,
  forAll,
  forMembers,
  fromLayers,
  hurt,
  isElite,
  isMelee,
  isNormal,
  knockedOut,
  on,
  passive,
  passiveWhile,
  perLayer,
  revive,
  self,
  skillEnd,
  sp,
  strike,
  to,
} from '#sim/effects/index.ts';
import {
  activeBonds,
  addLayers,
  atPrepEnd,
  everyLayers,
  gainFunds,
  repeatsGainTraits,
} from '#sim/effects/prep/index.ts';
import { chanceOfFreeRefresh, discount, forRangedOthers, permanentFrom } from './add-on-effects.ts';
import { ADVANCED } from './advanced.ts';
import { absorbsDamageForOthers } from './seawall.ts';
import { aspdForNeighbours } from './shanty.ts';
import { redeploysWhenIdle } from './sortie.ts';
import { artsMakeVulnerable } from './witchlight.ts';

function addOn(id: string, tiers: BondDef['tiers'], options: Partial<BondDef> = {}): BondDef {
  return { id, kind: 'addon', banWeight: 1, tiers, ...options };
}

const SPYGLASS_ATK = { atkPct: perLayer(10, 1.2) };
const SPYGLASS_PIERCE = { ignoreDefPct: 30, ignoreResPct: 30 };
const rekindleChance = chance(perLayer(20, 0.35));
const GLOW = { factor: perLayer(1.2, 0.01), seconds: 3 };
const SALLY = perLayer(25, 1);
const exposed = buff({ taken: 1.4 }, { seconds: 5 });

export const addOnBonds: BondDef[] = [
  addOn('spyglass', [
    { count: 2, effects: [forMembers(passive(SPYGLASS_ATK))] },
    {
      count: 3,
      effects: [
        forMembers(passive(SPYGLASS_PIERCE)),
        forRangedOthers(passive({ ...SPYGLASS_ATK, ...SPYGLASS_PIERCE })),
      ],
    },
  ]),
  addOn('rekindle', [
    {
      count: 2,
      effects: [
        forMembers(on(skillEnd, rekindleChance, to(self, sp(12)))),
        forAll(on(skillEnd, fromLayers(40), rekindleChance, to(self, sp(15)))),
      ],
    },
  ]),
  addOn(
    'shanty',
    [{ count: 2, effects: [aspdForNeighbours({ aspd: perLayer(10, 1), diagonalsFrom: 40 })] }],
    ADVANCED,
  ),
  addOn(
    'witchlight',
    [
      { count: 2, effects: [forMembers(artsMakeVulnerable(GLOW))] },
      {
        count: 3,
        effects: [forMembers(artsMakeVulnerable({ ...GLOW, wounded: { belowPct: 50, times: 1.4 } }))],
      },
    ],
    ADVANCED,
  ),
  addOn('seawall', [
    { count: 2, effects: [forAll(passive({ hpPct: perLayer(25, 1.2) }))] },
    {
      count: 3,
      effects: [
        absorbsDamageForOthers(40),
        forMembers(on(hurt, cooldown(0.2), to(attacker, strike(perLayer(850, 10), 'arts'), exposed))),
      ],
    },
  ]),
  addOn(
    'tender',
    [
      {
        count: 2,
        effects: [
          forAll(passive({ defPct: perLayer(15, 1.2), redeployTimes: 0.7 })),
          atPrepEnd(addLayers({ to: activeBonds, amount: 2 })),
        ],
      },
      { count: 3, effects: [atPrepEnd(addLayers({ to: activeBonds, amount: 2, more: true }))] },
    ],
    { counting: 'forms' },
  ),
  addOn(
    'almanac',
    [
      {
        count: 2,
        effects: [
          everyLayers({ key: 'dividend', layers: 10 }, gainFunds(2)),
          permanentFrom(
            { key: 'members', layers: 80 },
            discount({ funds: 1, bond: 'almanac', on: 'members' }),
          ),
          permanentFrom(
            { key: 'others', layers: 150 },
            discount({ funds: 1, bond: 'almanac', on: 'others' }),
          ),
        ],
      },
    ],
    { counting: 'hand' },
  ),
  addOn(
    'flotsam',
    [
      {
        count: 2,
        effects: [
          chanceOfFreeRefresh({ percent: 18, perLayer: 0.3 }),
          everyLayers({ key: 'haul', layers: 100 }, gainFunds(20)),
        ],
      },
    ],
    { ...ADVANCED, counting: 'hand' },
  ),
  addOn('charter', [{ count: 3, effects: [repeatsGainTraits({ thriceFrom: 100 })] }], {
    ...ADVANCED,
    counting: 'hand',
    banWeight: 0,
  }),
  addOn(
    'sortie',
    [
      {
        count: 2,
        effects: [
          forMembers(redeploysWhenIdle(10, { atkPct: SALLY, hpPct: SALLY })),
          forAll(passiveWhile({ aspd: 50 }, fromLayers(50))),
        ],
      },
    ],
    ADVANCED,
  ),
  addOn('buoy', [
    { count: 2, effects: [forAll(on(knockedOut, isMelee, chance(perLayer(18, 0.4)), to(self, revive)))] },
    { count: 3, effects: [forAll(on(knockedOut, isMelee, to(allOperators, sp(5))))] },
  ]),
  addOn('prism', [{ count: 1, effects: [] }], { harmony: true, hidesLayers: true, banWeight: 0 }),
  addOn(
    'militia',
    [
      {
        count: 2,
        effects: [
          forAll(passive({ physicalTaken: 0.8, artsTaken: 0.8 })),
          forMembers(passive({ dealt: 1.2 }, isNormal)),
          forMembers(passive({ dealt: 1.4 }, isElite)),
        ],
      },
    ],
    { hidesLayers: true, banWeight: 0 },
  ),
  addOn(
    'hermit',
    [
      {
        count: 1,
        effects: [forMembers(passive({ atkPct: 60, hpPct: 60 })), forMembers(on(deployed, to(self, sp(15))))],
      },
    ],
    { ...ADVANCED, counting: 'alone', hidesLayers: true },
  ),
  addOn(
    'veteran',
    [
      { count: 2, effects: [forAll(passive({ atkPct: 30 }, isElite))] },
      { count: 5, effects: [forAll(passive({ spCostTimes: 0.7 }, isElite))] },
    ],
    { ...ADVANCED, counting: 'elites', hidesLayers: true, banWeight: 0 },
  ),
];
