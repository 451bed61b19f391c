import { expect, test } from 'vitest';
import { createBattle } from '#sim/battle/index.ts';
import { forAll, passive } from '#sim/effects/index.ts';
import type { Expiry } from '#sim/effects/lasting.ts';
import { atRoundStart, gainFunds, lasts } from '#sim/effects/prep/index.ts';
import { contentWith, item, plainContent, tactic } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';
import { throwOnMissingText } from '#web/lib/text/translator.ts';
import { word } from '#web/lib/text/wording.ts';

throwOnMissingText();

function holding(expiry: Expiry): Table {
  const boon = lasts({ key: 'boon', from: 'picked', expiry }, forAll(passive({ atk: 100 })));
  const table = Table.inPrep({ content: contentWith({ tactics: [tactic('hex', boon)] }) });
  table.deploy('pyre-1', 9, 4);
  table.pick('hex');
  return table;
}

// Round 2 leaks, and the other rounds are perfect.
test.each([
  [{ kind: 'never' }, ['+', '+', '+', '+'], 'for the rest of the match'],
  [{ kind: 'round', round: 3 }, ['2 rounds left', '1 round left', '-', '-'], 'until round 3 starts'],
  [{ kind: 'round', round: 1 }, ['-', '-', '-', '-'], 'until round 1 starts'],
  [{ kind: 'battles', left: 2 }, ['2 battles left', '1 battle left', '-', '-'], 'for your next 2 battles'],
  [
    { kind: 'perfectBattles', left: 2 },
    [
      'Ends after 2 battles with no leak',
      'Ends after 1 battle with no leak',
      'Ends after 1 battle with no leak',
      '-',
    ],
    'until you have fought 2 battles with no leak',
  ],
  [
    { kind: 'leakyBattles', left: 1 },
    ['Ends after 1 battle with a leak', 'Ends after 1 battle with a leak', '-', '-'],
    'until you leak',
  ],
] as const)('an effect that expires at %j acts while its view reads %j', (expiry, expected, term) => {
  const table = holding(expiry);
  const rounds = [0, 1, 0, 0].map((leaks) => {
    const view = table.own().effects[1];
    table.runTo('COMBAT');
    expect(createBattle(table.spec, table.content).fields[0]!.players[0].operators[0]!.totals.atk).toBe(
      view ? 100 : 0,
    );
    table.nextPrep({ p0: { leaks } });
    return view ? (view.counterText ? word(view.counterText) : '+') : '-';
  });
  expect(rounds).toEqual(expected);
  expect(word(table.content.tactics.get('hex')!.effects[0]!.describe({}))).toBe(
    `Each of your operators has ATK +100. Lasts ${term}.`,
  );
});

test('twins stack, and each has a count and a view of its own', () => {
  const table = holding({ kind: 'battles', left: 2 });
  table.nextPrep();
  table.pick('hex');
  expect(
    table
      .own()
      .effects.slice(1)
      .map(({ id, counter }) => [id, counter]),
  ).toEqual([
    ['hex:boon', 1],
    ['hex:boon:1', 2],
  ]);
  table.runTo('COMBAT');
  expect(createBattle(table.spec, table.content).fields[0]!.players[0].operators[0]!.totals.atk).toBe(200);
});

test("a consumable's prep effect outlives it, in the form that was equipped", () => {
  const rent = (funds: number) => [
    lasts({ key: `rent-${funds}`, from: 'equipped' }, atRoundStart(gainFunds(funds))),
  ];
  const table = Table.inPrep({
    content: contentWith({ items: [item('lease', { consumable: true, normal: rent(1), merged: rent(2) })] }),
  });
  table.do({
    t: 'g.equip',
    itemUid: table.give('lease', { golden: true }).uid,
    targetUid: table.give('pyre-1').uid,
  });
  table.nextPrep();
  expect(table.player.funds).toBe(5 + 2);
  expect(word(rent(2)[0]!.describe({}))).toBe(
    'Pays 2 funds at round start. Lasts for the rest of the match. It starts when given to an operator.',
  );
});

test('a stored effect that the content no longer has is ignored', () => {
  const table = holding({ kind: 'never' });
  Object.assign(table, { content: plainContent });
  expect(table.own()).toMatchObject({ effects: { length: 1 }, playerEffects: [] });
});
