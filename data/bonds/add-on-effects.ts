// The effects that only one add-on bond has.
import { playerOf } from '#sim/battle/tick/scope.ts';
import type { Ally } from '#sim/battle/units/unit.ts';
import { bondMembers, forEachOperator, perLayer } from '#sim/effects/index.ts';
import {
  claimUse,
  counterName,
  isMember,
  ownLayers,
  rollOf,
  type Keyed,
  type PrepEffect,
} from '#sim/effects/prep/index.ts';
import { isOperator } from '#sim/match/board/holdings.ts';
import { nameOf, text } from '#sim/text.ts';

const isRanged = ({ role }: Ally): boolean =>
  role.kind === 'operator' && role.def.branch.position === 'ranged';

export const forRangedOthers = forEachOperator('rangedOther', (scope) =>
  playerOf(scope).operators.filter((ally) => isRanged(ally) && !bondMembers(scope).includes(ally)),
);

/** For a bond. Once the bond has been active with these layers, the effect stays for the rest of the match. */
export function permanentFrom({ key, layers }: Keyed & { layers: number }, effect: PrepEffect): PrepEffect {
  return {
    phase: 'prep',
    lasting: { key, effect },
    describe: (reading) => text('prep.forGood', { count: layers, effect: effect.describe(reading) }),
    on: {
      bondsChanged(scope) {
        const { player, source } = scope;
        if (ownLayers(scope) >= layers && claimUse(player.counters, counterName(scope, key), 1)) {
          player.lasting.push({ source, key, expiry: { kind: 'never' } });
        }
      },
    },
  };
}

/** Lowers the price of a bond's members, or of every operator outside it. */
export function discount({
  funds,
  bond,
  on,
}: {
  funds: number;
  bond: string;
  on: 'members' | 'others';
}): PrepEffect {
  return {
    phase: 'prep',
    describe: () => text(`prep.price.${on}`, { count: funds, bond: nameOf('bond', bond) }),
    price: (scope, card, price) =>
      isOperator(card) && isMember(scope, card, bond) === (on === 'members') ? price - funds : price,
  };
}

/** For a bond. */
export function chanceOfFreeRefresh(odds: { percent: number; perLayer: number }): PrepEffect {
  return {
    phase: 'prep',
    describe: (reading) =>
      text('prep.shop.banksRefreshes', { percent: perLayer(odds.percent, odds.perLayer).describe(reading) }),
    on: {
      refresh(scope) {
        const { shop } = scope.player;
        const percent = odds.percent + odds.perLayer * ownLayers(scope);
        if (shop.freeRefreshes === 0 && rollOf(scope)() * 100 < percent) shop.freeRefreshes = 1;
      },
    },
  };
}
