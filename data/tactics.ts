import { forAll, passive } from '#sim/effects/battle/index.ts';
import {
  anyRowHolds,
  heldAtLeast,
  heldNothing,
  hexes,
  unitsHealWhenHurt,
  whileUnhurt,
} from '#sim/effects/battle/tactics.ts';
import type { Effect } from '#sim/effects/effect.ts';
import {
  addLayers,
  changeTerrain,
  gainFreeRefreshes,
  gainFunds,
  grantOperator,
  grantRandomItem,
  lasts,
  namedBonds,
  onPick,
  upgradesNextBuy,
} from '#sim/effects/prep/index.ts';
import type { TacticDef } from '#sim/match/choice-types.ts';
import type { TerrainChange } from '#sim/terrain.ts';

const forGood = (effect: Effect): Effect => lasts({ key: 'effect', from: 'picked' }, effect);

function card(
  series: string,
  reach: 'team' | 'picker',
  lateWeight: number,
  effect: Effect,
  variant?: string,
): TacticDef {
  return {
    id: variant ? `${series}-${variant}` : series,
    series,
    team: reach === 'team',
    lateWeight,
    effects: [effect],
  };
}

/** Each is named after its first bond. */
const PLEDGES: readonly [layers: number, lateWeight: number, bonds: readonly [string, ...string[]]][] = [
  [8, 2, ['leviathan', 'sortie', 'seawall']],
  [8, 1, ['foundry', 'almanac', 'buoy']],
  [8, 3, ['rime', 'charter', 'rekindle']],
  [10, 1, ['pyre', 'charter']],
  [10, 3, ['broadside', 'witchlight']],
  [10, 1, ['surge', 'spyglass']],
  [10, 1, ['fogbank', 'sortie']],
  [12, 2, ['muster']],
];

/** Late weights. */
const RECRUITS = {
  pyre: 1,
  surge: 2,
  foundry: 1,
  rime: 2,
  broadside: 1,
  leviathan: 3,
  fogbank: 2,
  muster: 1,
};

const HEXES = [
  { rank: 'all', atkPct: -5, def: -100, res: -3 },
  { rank: 'elite', atkPct: -6, def: -150, res: -5 },
  { rank: 'leader', atkPct: -7, def: -200, res: -7 },
] as const;

const EARTHWORKS: Record<string, TerrainChange> = {
  clear: 'clearCrates',
  'clear-left': 'clearLeftCrates',
  raise: 'raiseCrates',
  flatten: 'flattenRightPlatforms',
};

/** A Pledge or a Recruit exists once one of its bonds does, and names only those that do. */
export function tacticsFor(bondIds: readonly string[]): TacticDef[] {
  const pledges = PLEDGES.flatMap(([amount, weight, listed]) => {
    const bonds = listed.filter((id) => bondIds.includes(id));
    const gain = onPick(addLayers({ to: namedBonds(...bonds), amount, unconditional: true }));
    return bonds.length > 0 ? { ...card('pledge', 'team', weight, gain, listed[0]), bonds } : [];
  });
  const recruits = Object.entries(RECRUITS)
    .filter(([bond]) => bondIds.includes(bond))
    .map(([bond, weight]) => ({
      ...card('recruit', 'picker', weight, onPick(grantOperator({ bond, anyTierIfNone: true })), bond),
      bonds: [bond],
    }));
  return [
    card('kit-issue', 'team', 4, onPick(grantRandomItem({ count: 2, tier: 1 }))),
    ...pledges,
    card('prize-share', 'team', 3, onPick(gainFunds(1))),
    card('fair-wind', 'team', 4, onPick(gainFreeRefreshes(2))),
    card('fine-work', 'picker', 2, forGood(upgradesNextBuy('item'))),
    card('commission', 'picker', 4, forGood(upgradesNextBuy('chess'))),
    ...recruits,
    card('salt-cure', 'team', 1, forGood(unitsHealWhenHurt(50))),
    card('full-hold', 'team', 1, forGood(forAll(passive({ ignoreRes: 20 }, heldAtLeast(3))))),
    card('clear-decks', 'team', 2, forGood(forAll(passive({ ignoreDefPct: 30 }, heldNothing)))),
    card('line-abreast', 'team', 1, forGood(forAll(passive({ redeployTimes: 0.5 }, anyRowHolds(3))))),
    card('fresh-paint', 'team', 1, forGood(forAll(whileUnhurt({ atkPct: 30, defPct: 30 })))),
    ...HEXES.flatMap(({ rank, atkPct, def, res }) =>
      Object.entries({ atk: { atkPct }, def: { def }, res: { res } }).map(([stat, mods]) =>
        card('hex', 'picker', 0, forGood(hexes(rank, mods)), `${rank}-${stat}`),
      ),
    ),
    ...Object.entries(EARTHWORKS).map(([variant, terrain]) => ({
      ...card('earthworks', 'picker', 0, onPick(changeTerrain(terrain)), variant),
      terrain,
    })),
  ];
}
