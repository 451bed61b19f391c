import { expect, test } from 'vitest';
import { bondsOfOnePerTier } from '#data/strategies/supply.ts';
import { type Effect } from '#sim/effects/effect.ts';
import * as prep from '#sim/effects/prep/index.ts';
import type { Table } from '#test/sim/match/table.ts';
import { endPrep, says, withStrategy, withTrait } from './scenes.ts';

/** Wick on (9, 3), with Spyglass active and Pyre not. */
function deployed(effect: Effect): Table {
  const table = withTrait(effect);
  table.deploy('wick', 9, 3);
  table.deploy('spyglass-1', 12, 3);
  return table;
}

const atEnd = (gain: Parameters<typeof prep.addLayers>[0]): Effect => prep.atPrepEnd(prep.addLayers(gain));

function layersAfter(effect: Effect, arrange: (table: Table) => void = () => {}): Record<string, number> {
  const table = deployed(effect);
  arrange(table);
  endPrep(table);
  return table.player.layers;
}

const activatePyre = (table: Table): void => {
  table.deploy('pyre-1', 10, 6);
  table.deploy('pyre-2', 10, 7);
};

test('a gain reaches only active bonds, unless it is unconditional', () => {
  expect(says(atEnd({ to: prep.ownBonds, amount: 2 }))).toBe(
    'Adds 2 layers to each of its bonds at prep end.',
  );
  expect(layersAfter(atEnd({ to: prep.ownBonds, amount: 2 }))).toEqual({ spyglass: 2 });
  const named = atEnd({ to: prep.namedBonds('rime', 'spyglass'), amount: 1, unconditional: true });
  expect(says(named)).toBe('Adds 1 layer to each of Rime and Spyglass (active or not) at prep end.');
  expect(layersAfter(named)).toEqual({ rime: 1, spyglass: 1 });
});

test('the top bond is the active one with most layers, and list order breaks a tie', () => {
  const effect = atEnd({ to: prep.topBond, amount: 3 });
  expect(says(effect)).toBe('Adds 3 layers to your active bond with the most layers at prep end.');
  expect(layersAfter(effect, activatePyre)).toEqual({ pyre: 3 });
  const layers = layersAfter(effect, (table) => {
    activatePyre(table);
    table.player.layers = { rime: 50, spyglass: 1 };
  });
  expect(layers).toEqual({ rime: 50, spyglass: 4 });
});

test('every active bond can gain, and a higher tier words its gain as more', () => {
  const effect = atEnd({ to: prep.activeBonds, amount: 2, more: true });
  expect(says(effect)).toBe('Adds 2 more layers to every active bond at prep end.');
  expect(layersAfter(effect, activatePyre)).toEqual({ pyre: 2, spyglass: 2 });
});

test("the front follows the holder's facing", () => {
  const effect = atEnd({ to: prep.frontBonds, amount: 3, unconditional: true });
  expect(says(effect)).toBe(
    'Adds 3 layers to each of the bonds of the operator in front (active or not) at prep end.',
  );
  const facing = (dir: 'UP' | 'RIGHT' | 'DOWN'): unknown =>
    layersAfter(effect, (table) => {
      table.player.board[0]!.dir = dir;
      table.deploy('rime-1', 9, 4);
      table.deploy('pyre-1', 10, 3);
    });
  expect([facing('RIGHT'), facing('UP'), facing('DOWN')]).toEqual([{ rime: 3 }, { pyre: 3 }, {}]);
});

test('one operator of each deployed tier passes a gain to its bonds', () => {
  const effect = atEnd({ to: bondsOfOnePerTier, amount: 2, unconditional: true });
  expect(says(effect)).toBe(
    'Adds 2 layers to each of the bonds of one random deployed operator of each tier (active or not) at prep end.',
  );
  const table = withStrategy(effect);
  ['pyre-1', 'pyre-1', 'pyre-2', 'rime-5'].forEach((id, index) => table.deploy(id, 9, 3 + index));
  table.give('rime-3');
  endPrep(table);
  expect(table.player.layers).toEqual({ pyre: 4, rime: 2 });
});

test.each([
  ['shop level', prep.shopLevel, 2],
  ['operator in its row', prep.operatorInRow, 3],
  ['operator gained this round', prep.operatorGained, 1],
  ["tier among the bond's deployed members", prep.memberTier, 4],
  ['3 funds spent this round', prep.fundsSpent(3), 1],
])('a gain can be counted per %s', (words, per, count) => {
  const effect = atEnd({ to: prep.namedBonds('spyglass'), amount: 2, per });
  expect(says(effect)).toBe(`Adds layers to Spyglass at prep end, 2 for each ${words}.`);
  const layers = layersAfter(effect, (table) => {
    table.deploy('spyglass-3', 9, 5);
    table.deploy('rime-6', 9, 7);
    table.deploy('spyglass-3', 10, 5);
    table.deploy('spyglass-4', 10, 6);
    table.buy('spyglass-2');
    table.buy('cutlass');
    table.do({ t: 'g.levelUp' });
  });
  expect(layers).toEqual({ spyglass: 2 * count });
});
