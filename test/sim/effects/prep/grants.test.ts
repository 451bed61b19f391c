import { expect, test } from 'vitest';
import { raiseDeployCapTo } from '#data/items/supply-effects.ts';
import * as prep from '#sim/effects/prep/index.ts';
import { takeNotices } from '#sim/match/index.ts';
import { item, operator } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';
import { word } from '#web/lib/text/wording.ts';
import { inPrep, says, withStrategy, withTrait } from './scenes.ts';

const toasts = ({ match }: Table): string[] =>
  takeNotices(match).flatMap((notice) => (notice.t === 'm.toast' ? [word(notice.text)] : []));

test('a named item is given while it is in stock, and the player is told either way', () => {
  const effect = prep.onGain(prep.grantItem('cutlass', 2));
  expect([says(prep.onGain(prep.grantItem('cutlass'))), says(effect)]).toEqual([
    'Grants one Cutlass when gained.',
    'Grants 2 copies of Cutlass when gained.',
  ]);
  const table = withTrait(effect);
  table.give('cutlass', { golden: true });
  table.give('cutlass');
  table.buy('wick');
  expect(table.owned()).toEqual(['cutlass+', 'cutlass+', 'wick']);
  expect(toasts(table)).toEqual(['Wick: you gained Cutlass.', 'Wick: no item that fits is left in stock.']);
});

test('one of several items is drawn from those in stock', () => {
  const effect = prep.onGain(prep.grantOneOf(['cutlass', 'notched-cutlass']));
  expect(says(effect)).toBe('Grants a random item out of Cutlass and Notched Cutlass when gained.');
  const drawn = (seed: number, cutlassesOwned: number): string | undefined => {
    const table = Table.inPrep({ seed, content: withTrait(effect).content });
    for (let count = 0; count < cutlassesOwned; count += 2) table.give('cutlass', { golden: true });
    table.buy('wick');
    return table.owned().at(-2);
  };
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
  expect(new Set(seeds.map((seed) => drawn(seed, 0)))).toEqual(new Set(['cutlass', 'notched-cutlass']));
  expect(new Set(seeds.map((seed) => drawn(seed, 4)))).toEqual(new Set(['notched-cutlass']));
});

test("a random operator shares a bond with the wearer, and is no higher than the shop's level", () => {
  const effect = prep.onEquip(prep.grantOperator({ count: 2, sharingBond: true }));
  expect(says(effect)).toBe(
    "Grants 2 random operators of your shop's tier or lower that share a bond with the carrier when given to an operator.",
  );
  const table = inPrep({
    items: [item('bottled-letter', { consumable: true, normal: [effect] })],
    operators: [operator('loner', { tier: 2 })],
  });
  for (const id of ['rime-4', 'loner'])
    table.do({ t: 'g.equip', itemUid: table.give('bottled-letter').uid, targetUid: table.give(id).uid });
  expect(table.owned()).toEqual(['loner', 'rime-1', 'rime-1', 'rime-4']);
  expect(table.warnings().map(word)).toEqual(['Bottled Letter: no operator that fits is left in stock.']);
});

test('an upgrade can offer different shop items, up to the new level', () => {
  const effect = prep.onLevelUp(prep.offerItems({ choices: 3 }));
  expect(says(effect)).toBe('Offers a free pick of 3 items when you upgrade the shop.');
  const table = withStrategy(effect);
  table.do({ t: 'g.levelUp' });
  const offer = table.own().shop.rewardOffer!;
  expect([offer.source, word(offer.label)]).toEqual(['special', 'Roll Call']);
  expect(offer.slots.map(({ id }) => id).sort()).toEqual(['cutlass', 'hatch-cover', 'tide-clock']);
  table.do({ t: 'g.reward', idx: 2 });
  expect(table.owned()).toEqual([offer.slots[2]!.id]);
});

test('a sale can offer operators of a tier above the shop', () => {
  const effect = prep.onSold(prep.offerOperators({ choices: 3, tier: 5 }));
  expect(says(effect)).toBe('Offers a free pick of 3 operators of tier V when sold.');
  const table = withTrait(effect);
  table.do({ t: 'g.sell', uid: table.give('wick').uid });
  expect(
    table
      .own()
      .shop.rewardOffer!.slots.map(({ id }) => id)
      .sort(),
  ).toEqual(['pyre-5', 'rime-5', 'spyglass-5']);
});

test('the deploy cap rises once, and a second try says why it did nothing', () => {
  const effect = prep.onEquip(raiseDeployCapTo(9));
  expect(says(effect)).toBe('Raises your deploy cap to 9 when given to an operator.');
  const table = inPrep({
    items: [item('extra-berth', { consumable: true, normal: [effect], merged: null })],
  });
  const targetUid = table.give('pyre-1').uid;
  for (let count = 0; count < 2; count++)
    table.do({ t: 'g.equip', itemUid: table.give('extra-berth').uid, targetUid });
  expect([table.own().deployCap, toasts(table)]).toEqual([
    9,
    ['Extra Berth: you can already deploy 9 operators.'],
  ]);
});
