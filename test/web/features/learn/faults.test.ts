// A rule that does nothing says why, and the card, the preview and the battle agree.
import { expect, test } from 'vitest';
import { createBattle, unitStats } from '#sim/battle/index.ts';
import { MAX_LAYERS } from '#sim/battle/spec.ts';
import { catalog, lookup, type Content } from '#sim/content.ts';
import { passive } from '#sim/effects/index.ts';
import { describeAll } from '#sim/effects/effect.ts';
import { acquire } from '#sim/match/shop/gains.ts';
import { choiceOf } from '#sim/match/board/kits.ts';
import { operator, plainContent } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';
import { boardRange } from '#web/lib/input/guides.ts';
import { bondReasons, operatorReasons } from '#web/features/learn/reasons.ts';
import { bondMembers } from '#web/features/match/cards/parts/bond-members.ts';
import { operatorParts } from '#web/features/match/cards/parts/operator-parts.ts';
import { startingRange, startingStats } from '#web/features/match/forecast.ts';
import { throwOnMissingText } from '#web/lib/text/translator.ts';
import { word } from '#web/lib/text/wording.ts';

throwOnMissingText();

function onBondCard(table: Table, id: string): string[] {
  const { disabledBonds, bannedChess } = table.shared();
  return bondReasons(lookup(table.content.bonds, id), {
    state: table.own().bonds.find(({ bondId }) => bondId === id),
    struck: disabledBonds.includes(id),
    memberIds: bondMembers(table.content, id).map((member) => member.id),
    bannedOperators: bannedChess,
  }).map(word);
}

test('fault 25: the card of a struck-out bond says how many members are not sold', () => {
  const table = Table.inPrep();
  Object.assign(table.match.setup, {
    disabledBonds: ['rime'],
    bannedOperators: ['rime-1', 'rime-4', 'pyre-1'],
  });
  expect(onBondCard(table, 'rime')).toEqual([
    'Struck out in this match: 2 of its 6 members are not sold. The others can still activate it.',
  ]);
});

test('fault 25: a bond says why its layers do nothing, until it is active, and why it gains no more', () => {
  const table = Table.inPrep();
  table.deploy('spyglass-1', 9, 5);
  expect(onBondCard(table, 'spyglass')).toEqual([
    'Not active: it needs 1 more member.',
    'Until it is active, its layers do nothing, and only effects that say so add any.',
  ]);
  table.deploy('spyglass-2', 9, 6);
  expect(onBondCard(table, 'spyglass')).toEqual([]);
  table.player.layers.spyglass = MAX_LAYERS;
  expect(onBondCard(table, 'spyglass')).toEqual(['It holds 999 layers, and can gain no more.']);
});

test('fault 25: an operator says why it does not fight, or adds nothing to a bond', () => {
  const table = Table.inPrep();
  const held = table.give('pyre-1');
  const fielded = table.deploy('spyglass-1', 9, 5);
  const onCard = (piece: typeof held): string[] =>
    operatorReasons(table.content, table.own(), piece).map(word);
  expect(onCard(held)).toEqual(['In your hand, it does not fight.']);
  table.deploy('spyglass-1', 9, 6);
  expect(onCard(fielded)).toEqual([
    'Another copy is deployed, and a bond counts the two as one member.',
    'None of its bonds is active yet.',
  ]);
  expect(onCard(table.deploy('spyglass-2', 9, 7))).toEqual([]);
  table.player.deployCap = 3;
  expect(onCard(held)).toEqual(['In your hand, it does not fight, and all 3 places on the board are taken.']);
});

test('fault 25: an item that a full hand cannot take is named as lost', () => {
  const table = Table.inPrep();
  table.fillHand({ temp: 5 });
  acquire(table.seat, { kind: 'item', id: 'sextant' });
  expect(table.warnings().map(word)).toEqual(['No room for Sextant, so it was lost.']);
});

test('fault 25: a merge whose free pick finds the stock empty says so', () => {
  const table = Table.inPrep();
  table.match.setup.disabledBonds = ['pyre', 'rime', 'spyglass'];
  table.match.setup.bannedOperators = [...table.content.operators.keys()];
  table.give('pyre-1');
  table.give('pyre-1');
  acquire(table.seat, { kind: 'chess', id: 'pyre-1' });
  expect(table.warnings().map(word)).toEqual(['Promotion reward: no operator that fits is left in stock.']);
});

// 420 ATK, and 10% more for full cultivation.
test.each([
  [{ atkPct: 50, reach: 1 }, 'ATK +50% and range +1.', 693, [5, 6, 7]],
  [{ atkPct: 25, reach: 2 }, 'ATK +25% and range +2.', 577.5, [5, 6, 7, 8]],
])(
  'fault 26: a talent of %j shows alike on the card, in the preview and in the battle',
  (mods, words, atk, cols) => {
    const base = operator('probe');
    const probe = { ...base, normal: { ...base.normal, talents: [passive(mods)] } };
    const content: Content = {
      ...plainContent,
      operators: catalog([...plainContent.operators.values(), probe]),
    };
    const table = Table.inPrep({ content });
    const piece = table.deploy('probe', 9, 5);
    const view = table.own();
    const card = startingStats(content, table.shared(), view, view.board[0]!)!;
    const range = startingRange(content, table.shared(), view, view.board[0]!);
    table.runTo('COMBAT');
    const fighter = unitStats(createBattle(table.spec, content), table.spec.fieldId).find(
      ({ uid }) => uid === piece.uid,
    )!;

    expect(describeAll(operatorParts(content, choiceOf(content, piece)).talents).map(word)).toEqual([words]);
    expect([card.atk, fighter.atk]).toEqual([atk, atk]);
    for (const each of [card.range, range, fighter.range]) {
      expect(boardRange(view.board[0]!, each!)).toEqual(cols.map((col) => ({ row: 9, col })));
    }
  },
);
