import { expect, test } from 'vitest';
import { forAll, passive } from '#sim/effects/index.ts';
import { lasts } from '#sim/effects/prep/index.ts';
import { fieldPlans, scoutView, unitStatsView } from '#sim/match/index.ts';
import { contentWith, item, tactic } from '#test/fixtures/match-content.ts';
import { Table } from './table.ts';

const scout = (table: Table, playerId = 'p0') => scoutView(table.match, table.content, playerId);
const places = (units) => units.map(({ defId, kind, y, x, dir }) => `${kind} ${defId} ${y},${x} ${dir}`);

test('scouting shows the board, the hand on row 7 and temp on row 8, and never the shop', () => {
  const table = Table.inPrep({ seats: 'HH' });
  table.deploy('pyre-1', 10, 4, { dir: 'UP', items: ['cutlass'] });
  table.player.temp[1] = { ...table.give('rime-2'), uid: 99 };
  table.give('sextant');
  table.show('rime-6');
  const view = scout(table)!;
  expect(places(view.units)).toEqual([
    'chess pyre-1 10,4 UP',
    'item sextant 7,8 RIGHT',
    'chess rime-2 7,9 RIGHT',
    'chess rime-2 8,5 RIGHT',
  ]);
  expect(view).toMatchObject({
    fieldId: 'n:p0',
    prep: true,
    effects: [{ iconId: 'roll-call' }],
    nextEnemies: table.own().nextEnemies,
  });
  expect(view.units[0]!.items).toEqual(['cutlass']);
  expect(JSON.stringify(view)).not.toContain('rime-6');
});

test('there is nothing to scout of the eliminated, or once the battles begin', () => {
  const table = Table.inPrep({ seats: 'HH' });
  table.do({ t: 'g.leave' }, 'p1');
  expect(scout(table, 'p1')).toBeNull();
  table.advance();
  expect(scout(table)).toBeNull();
});

test("before a leader the partner's board shows mirrored on the right half, and a leave pairs the others again", () => {
  const table = Table.inPrep({ seats: 'HHH', round: 14 });
  for (const playerId of ['p1', 'p2']) table.deploy('pyre-1', 10, 4, { playerId });
  expect(table.own().bossMate).toMatchObject({ playerId: 'p1', side: 'R', board: [{ row: 10, col: 4 }] });
  expect(places(table.own().bossMate!.units)).toEqual(['chess pyre-1 3,16 LEFT']);
  expect(scout(table, 'p2')).toMatchObject({ fieldId: 'b2', kind: 'boss', side: 'L' });
  expect(table.own('p2')).not.toHaveProperty('bossMate');
  table.do({ t: 'g.leave' }, 'p1');
  expect(fieldPlans(table.match)).toEqual([{ fieldId: 'b1', kind: 'boss', playerIds: ['p0', 'p2'] }]);
  expect([table.own().bossMate!.playerId, scout(table, 'p2')!.side]).toEqual(['p2', 'R']);
});

test('each field of a finished leader round shows its own figures', () => {
  const table = Table.inPrep({ seats: 'HHH', round: 14 });
  table.advance();
  const figures = (total: number) => ({ killed: total - 1, resolved: total, total });
  table.report({ p0: figures(2), p1: figures(3), p2: figures(7) });
  expect(table.shared().fields.map(({ progress }) => progress)).toEqual([
    { killed: 3, resolved: 5, total: 5, done: true },
    { ...figures(7), done: true },
  ]);
});

test("unit stats are those of the player's own operators as the battle starts, with cultivation, items and lasting effects", () => {
  const table = Table.inPrep({
    seats: 'HH',
    content: contentWith({
      items: [item('cutlass', { normal: [passive({ atkPct: 15 })] })],
      tactics: [
        tactic(
          'fresh-paint',
          lasts({ key: 'paint', from: 'picked' }, forAll(passive({ atkPct: 30, defPct: 30 }))),
        ),
      ],
    }),
  });
  const { uid } = table.deploy('pyre-1', 9, 4, { items: ['cutlass'] });
  table.pick('fresh-paint');
  const stats = () => unitStatsView(table.match, table.content, 'p0');
  expect(stats()).toMatchObject({
    round: 1,
    units: [{ uid, atk: 420 * 1.45 * 1.1, def: 390 * 1.1, base: { atk: 420 } }],
  });
  table.advance();
  expect(stats()).toBe('WRONG_PHASE');
  table.do({ t: 'g.leave' });
  expect(stats()).toBe('ELIMINATED');
});
