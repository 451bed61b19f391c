// Items that act outside battle. Most are used up as they are given to an operator.
import type { ItemDef, Tier } from '#sim/content.ts';
import {
  addLayers,
  afterBattle,
  atRoundStart,
  gainFunds,
  gainFundsNextRound,
  grantOperator,
  lasts,
  onEquip,
  ownBonds,
  takeFromShop,
} from '#sim/effects/prep/index.ts';
import { text } from '#sim/text.ts';
import { item, unique } from './define.ts';
import {
  everyOperatorsSold,
  exchangeForHigherTier,
  gainRandomFunds,
  grantCopyOrBondmate,
  offerMatchingOperators,
  promotesCarrier,
  raiseDeployCapTo,
  transferCarrier,
} from './supply-effects.ts';

const consumable = (id: string, tier: Tier, price: number): Omit<ItemDef, 'normal' | 'merged'> => ({
  id,
  tier,
  price,
  consumable: true,
});

export const supplies: ItemDef[] = [
  item(consumable('harbour-scrip', 1, 1), (by) => [onEquip(gainFunds(by(1, 2)))]),
  item(consumable('oath-knot', 1, 1), (by) => [
    onEquip(
      addLayers({
        to: { ...ownBonds, text: text('prep.bonds.carrier') },
        amount: by(3, 6),
        unconditional: true,
      }),
    ),
  ]),
  item(consumable('press-warrant', 2, 2), (by) => [onEquip(takeFromShop(by(1, 2)))]),
  item(consumable('mooring-lease', 2, 3), (by) => [
    lasts({ key: `rent-${by(1, 2)}`, from: 'equipped' }, atRoundStart(gainFunds(by(1, 2)))),
  ]),
  item(consumable('bottled-letter', 2, 2), (by) => [
    onEquip(grantOperator({ count: by(1, 2), sharingBond: true })),
  ]),
  item(consumable('promissory-note', 2, 1), (by) => [onEquip(gainFundsNextRound(by(2, 4)))]),
  item(consumable('wreck-chest', 3, 3), (by) => [onEquip(gainRandomFunds(by(1, 2), by(6, 12)))]),
  unique(consumable('signal-flags', 4, 4), [
    onEquip(offerMatchingOperators({ choices: 3, sharingBond: true })),
  ]),
  unique({ ...consumable('transfer-papers', 5, 3), suits: 'spare' }, [transferCarrier({ choices: 2 })]),
  unique(consumable('wax-mould', 5, 4), [onEquip(grantCopyOrBondmate)]),
  {
    id: 'brevet',
    tier: 5,
    price: 4,
    normal: [promotesCarrier('roundStart')],
    merged: [promotesCarrier('equipped')],
  },
  item({ id: 'crimps-ledger', tier: 5, price: 2 }, (by) => [
    everyOperatorsSold({ key: 'sold', count: by(8, 7) }, grantOperator({ sharingBond: true })),
  ]),
  unique({ id: 'changeling-pearl', tier: 5, price: 2, offShop: true, suits: 'spare' }, [
    afterBattle(exchangeForHigherTier),
  ]),
  unique(consumable('extra-berth', 6, 4), [onEquip(raiseDeployCapTo(9))]),
];
