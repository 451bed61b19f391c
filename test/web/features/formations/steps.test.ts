import { expect, test } from 'vitest';
import { DIRS, type Dir } from '#sim/grid.ts';
import { allPieces, copyHoldings, isSummon, type Intent, type Piece } from '#sim/match/index.ts';
import { draw, streamOf } from '#sim/match/random.ts';
import { anyArrangement } from '#test/sim/match/any-arrangement.ts';
import { label } from '#test/sim/match/table.ts';
import { nextStep, NO_STEPS, withMove } from '#web/features/match/formations/steps.ts';
import { undoCommandOf, type UndoCommand } from '#web/lib/input/undo-keys.ts';
import { boardOf, groundOf, newTable } from './cast.ts';

/** A real match, and the steps that a page would keep beside it. */
function prep() {
  const table = newTable();
  let steps = NO_STEPS;
  function send(intent: Intent) {
    const before = copyHoldings(table.player);
    const outcome = table.try(intent);
    if (outcome === 'OK') steps = withMove(steps, before);
    return outcome;
  }
  function move({ uid }: Piece, row: number, col: number, dir: Dir = 'RIGHT'): void {
    expect(send({ t: 'g.move', uid, to: { area: 'board', row, col }, dir })).toBe('OK');
  }
  /** Gives the board afterwards, the refusal, or null if there is no step. */
  function go(command: UndoCommand) {
    const step = nextStep(steps, command, copyHoldings(table.player), groundOf(table));
    if (!step) return null;
    const outcome = table.try({ t: 'g.arrange', ...step.arrangement });
    if (outcome !== 'OK') return outcome;
    steps = step.steps;
    return boardOf(table);
  }
  return { table, send, move, go };
}

test('undo goes back a turn, a swap and a placing, redo goes forward, and a new move ends redo', () => {
  const { table, move, go } = prep();
  const [axe, pike] = [table.give('axe'), table.give('pike')];
  move(axe, 9, 4);
  move(pike, 9, 4);
  move(pike, 9, 4, 'UP');
  expect([go('undo'), go('undo'), go('undo'), go('undo')]).toEqual([
    ['pike 9,4 RIGHT'],
    ['axe 9,4 RIGHT'],
    [],
    null,
  ]);
  expect(table.player.hand.slice(8).map(label)).toEqual(['pike', 'axe']);
  expect([go('redo'), go('redo')]).toEqual([['axe 9,4 RIGHT'], ['pike 9,4 RIGHT']]);
  move(axe, 10, 5);
  expect(go('redo')).toBeNull();
});

test("undoing an owner's move puts its summons back on their tiles", () => {
  const { table, move, go } = prep();
  const layer = table.give('layer');
  move(layer, 10, 4);
  move(allPieces(table.player).find(isSummon)!, 10, 5, 'UP');
  move(layer, 12, 4);
  expect(go('undo')).toEqual(['buoy 10,5 UP', 'layer 10,4 RIGHT']);
});

test('undo takes back no purchase or sale, and passes over the steps of a piece that is gone', () => {
  const { table, move, go } = prep();
  const [axe, pike] = [table.give('axe'), table.give('pike')];
  move(axe, 9, 4);
  move(pike, 9, 5);
  table.do({ t: 'g.sell', uid: pike.uid });
  table.buy('bow');
  const { funds } = table.player;
  expect([go('undo'), go('undo'), table.owned(), table.player.funds]).toEqual([
    [],
    null,
    ['axe', 'bow'],
    funds,
  ]);
});

test('an elite keeps the tile of its merged copy, and whoever wanted that tile stays, and so keeps out the next', () => {
  const { table, send, go } = prep();
  const [axe, pike, club] = ['axe', 'pike', 'club'].map((id, index) => table.deploy(id, 9, 4 + index));
  const bow = table.deploy('bow', 11, 3);
  const board = [pike, club, axe, bow].map(({ uid }, index) => ({
    uid,
    row: 9,
    col: 4 + index,
    dir: 'RIGHT' as Dir,
  }));
  send({ t: 'g.arrange', board });
  table.buy('axe');
  table.buy('axe');
  expect(go('undo')).toEqual(['axe+ 9,6 RIGHT', 'bow 11,3 RIGHT', 'club 9,5 RIGHT', 'pike 9,4 RIGHT']);
});

test('a step that needs a slot of a full hand is refused, and works once there is one', () => {
  const { table, move, go } = prep();
  move(table.give('axe'), 9, 4);
  table.fillHand();
  expect(go('undo')).toBe('HAND_FULL');
  table.do({ t: 'g.destroy', uid: table.player.hand[0]!.uid });
  expect(go('undo')).toEqual([]);
});

test('after any moves and arrangements, undo passes through each earlier board to the first, and redo back again', () => {
  const roll = streamOf({ seed: 'steps', draws: { ...newTable().match.draws } }, 'effects');
  const below = (limit: number): number => Math.floor(roll() * limit);
  for (let run = 0; run < 20; run++) {
    const { table, send, go } = prep();
    for (const id of ['axe', 'pike', 'hook', 'bow', 'layer', 'layer', 'cutlass']) table.give(id);
    const hand = table.player.hand.map(label);
    const boards = [boardOf(table)];
    for (let count = 0; count < 40; count++) {
      const { uid } = draw(roll, allPieces(table.player))!;
      const to =
        roll() < 0.2
          ? { area: 'hand' as const, idx: below(10) }
          : { area: 'board' as const, row: 9 + below(4), col: 3 + below(4) };
      send(
        roll() < 0.3 ? anyArrangement(roll, table.player) : { t: 'g.move', uid, to, dir: draw(roll, DIRS)! },
      );
      boards.push(boardOf(table));
    }
    const distinct = (list: unknown[]) =>
      list.map(String).filter((each, index, all) => each !== all[index - 1]);
    const walk = (command: UndoCommand) => {
      const seen: unknown[] = [boardOf(table)];
      for (let board = go(command); board && seen.length < 100; board = go(command)) seen.push(board);
      return distinct(seen);
    };
    expect(walk('undo')).toEqual(distinct(boards).reverse());
    expect(table.player.hand.map(label)).toEqual(hand);
    expect(walk('redo')).toEqual(distinct(boards));
  }
});

test('Ctrl or Cmd with Z undoes, and with Shift+Z or Y redoes', () => {
  const plain = { ctrlKey: false, metaKey: false, shiftKey: false, altKey: false };
  expect(
    [
      { key: 'z', ctrlKey: true },
      { key: 'z', metaKey: true },
      { key: 'Z', metaKey: true, shiftKey: true },
      { key: 'y', ctrlKey: true },
      { key: 'z' },
      { key: 'z', ctrlKey: true, altKey: true },
    ].map((press) => undoCommandOf({ ...plain, ...press })),
  ).toEqual(['undo', 'undo', 'redo', 'redo', undefined, undefined]);
});
