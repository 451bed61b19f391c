// What the HUD works out of the views of a real co-op match.
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import type { Timeline } from '#protocol/timeline.ts';
import { pendingSpecs, scoutView } from '#sim/match/index.ts';
import { Table } from '#test/sim/match/table.ts';
import { bannerWords } from '#web/features/match/hud/notices/banner-words.ts';
import { liveFigures, type Sources } from '#web/features/match/live-figures.ts';
import { battleField, prepField, teammateShown } from '#web/features/match/shown.ts';
import { watchRefusal } from '#web/features/match/watch-refusal.ts';
import { secondsUntil } from '#web/lib/net/server-clock.ts';
import { word } from '#web/lib/text/wording.ts';

const trio = (round = 1): Table => Table.inPrep({ seats: 'HHB', round });

function figures(table: Table, seat: number, sources: Partial<Sources> = {}) {
  const match = { ...table.shared(), ruleset: table.match.ruleset };
  return liveFigures(match.players[seat]!, { match, onScreen: null, timelines: {}, now: 0, ...sources });
}

function banner(table: Table, viewerId: string, lpBefore: number | null = null): string | null {
  const words = bannerWords({ ...table.shared(), ruleset: table.match.ruleset }, viewerId, lpBefore);
  return words && `${word(words.title)} ${word(words.line)}`;
}

function refusals(table: Table) {
  const match = { ...table.shared(), ruleset: table.match.ruleset };
  return match.players.map((player) => watchRefusal(match, player));
}

test("a bot's progress and pending LP are read off its timeline by the server's clock", () => {
  const table = trio();
  table.runTo('COMBAT');
  const samples: Timeline['samples'] = [
    [0, 0, 20, 0, 0],
    [10, 2, 20, 5, 3],
    [30, 2, 20, 16, 14],
  ];
  const timelines = { 'n:p2': { startAt: 1000, speed: 2, samples } };
  expect([5999, 6000, 16_000].map((now) => figures(table, 2, { timelines, now }))).toEqual([
    { progress: { resolved: 0, total: 20 }, pendingLp: 0, uniteLeft: null },
    { progress: { resolved: 5, total: 20 }, pendingLp: 3, uniteLeft: null },
    { progress: { resolved: 16, total: 20 }, pendingLp: 10, uniteLeft: null },
  ]);
});

test('a leak on screen shows at once, for its own player alone, until the result is in', () => {
  const table = trio();
  table.runTo('COMBAT');
  const onScreen = { fieldId: 'n:p1', total: 5, resolved: 2, leaks: 2 };
  expect([0, 1].map((seat) => figures(table, seat, { onScreen }).pendingLp)).toEqual([0, 2]);
  table.report({ p1: { leaks: 4 } });
  expect(figures(table, 1, { onScreen })).toEqual({ progress: null, pendingLp: 4, uniteLeft: null });
});

test('in a unite a leaker sees all the enemies that still stand, and a loss of at most 10', () => {
  const table = trio();
  table.runTo('UNITE', { p1: { leaks: 14 } });
  expect([0, 1].map((seat) => figures(table, seat))).toEqual([
    { progress: null, pendingLp: 0, uniteLeft: null },
    { progress: null, pendingLp: 10, uniteLeft: 14 },
  ]);
  const onScreen = { fieldId: 'u', total: 14, resolved: 11, leaks: 0, left: { p1: 3 } };
  expect(figures(table, 1, { onScreen })).toMatchObject({ pendingLp: 7, uniteLeft: 3 });
  expect(banner(table, 'p1')).toBe('Unite! P0 and P2 meet what got through');
});

test('after a unite only a clean sweep is called unharmed, and an onlooker is told nothing', () => {
  const afterUnite = (stopped: number): (string | null)[] => {
    const table = trio();
    table.playerOf('p1').lp = 20;
    table.runTo('SETTLE', { p1: { leaks: 2, stopped } });
    return ['p0', 'p1', 'onlooker'].map((id) => banner(table, id));
  };
  const unharmed = 'Unharmed The unite stopped every enemy';
  expect(afterUnite(2)).toEqual([unharmed, 'Unite over You lost 1 LP, and the unite saved you 1', null]);
  expect(afterUnite(1)[1]).toBe('Unite over You lost 2 LP: even a stopped leak costs');
  expect(afterUnite(0)).toEqual([
    'Unite over 2 leaks got through, at no cost to you',
    'Breached You lost 2 LP, and have 18 left',
    null,
  ]);
});

test('a player whom a unite kept in the match is told so', () => {
  const table = trio();
  table.playerOf('p1').lp = 1;
  table.runTo('SETTLE', { p1: { leaks: 4, stopped: 4 } });
  expect(banner(table, 'p1')).toBe('Unite over The unite saved your last LP');
});

test('the prep before a champion or a leader says what it asks for, and no other prep does', () => {
  const inPrep = (round: number): string | null =>
    banner(Table.inPrep({ content, difficulty: 'HARD', house: { leaderId: 'the-dredger' }, round }), 'p0');
  expect([4, 5, 14].map(inPrep)).toEqual([
    null,
    'Silt Warden Bring physical damage: it resists arts.',
    'The Dredger Bring physical damage: it resists arts.',
  ]);
});

test("without a unite the round's result is the viewer's own loss, or their fall", () => {
  const table = trio();
  table.player.lp = 20;
  table.playerOf('p1').lp = 3;
  table.runTo('SETTLE', { p0: { leaks: 1 }, p1: { leaks: 3 }, p2: { leaks: 1 } });
  expect([banner(table, 'p0', 20), banner(table, 'p1', 3), banner(table, 'onlooker')]).toEqual([
    'Breached You lost 1 LP, and have 19 left',
    'You are out Your light has gone out',
    null,
  ]);
});

test('teammates can be watched in prep and in battle, but not in a unite', () => {
  const table = trio();
  expect(refusals(table)).toEqual([null, null, null]);
  table.runTo('COMBAT');
  expect(refusals(table)).toEqual([null, null, null]);
  table.runTo('UNITE', { p1: { leaks: 3 } });
  expect(refusals(table)).toEqual(['unite', 'unite', 'unite']);
});

test("the other pair can be watched in a leader's prep and in the battle", () => {
  const table = trio(14);
  expect(refusals(table)).toEqual([null, null, null]);
  table.runTo('FINAL_ASSAULT');
  expect(refusals(table)).toEqual([null, null, null]);
});

test("a scouted board is its owner's, with the owner's bonds, and a view of someone else is not shown", () => {
  const table = trio();
  table.deploy('pyre-1', 9, 5, { playerId: 'p1' });
  table.give('cutlass', { playerId: 'p1' });
  const match = { ...table.shared(), ruleset: table.match.ruleset };
  const scout = scoutView(table.match, table.content, 'p1');
  const { board, hand, bonds, effects, nextEnemies } = table.own('p1');
  const shown = (seat: number) => teammateShown(table.content, match, match.players[seat]!, scout);
  expect(shown(1)).toMatchObject({ board, hand, bonds, effects, nextEnemies });
  expect(shown(2).board).toEqual([]);
});

test("a leader's prep and its battle put each player on the same half", () => {
  const table = trio(14);
  const ids = ['p0', 'p1', 'p2'];
  const inPrep = ids.map((id) => prepField(table.shared(), table.own(id)));
  table.runTo('FINAL_ASSAULT');
  const spec = pendingSpecs(table.match)[0]!;
  const inBattle = ids.map((id) => battleField(spec, id === 'p2' ? 'b2' : 'b1', id));
  for (const fields of [inPrep, inBattle]) {
    expect(fields.map(({ kind, side, halves }) => [kind, side, halves.length])).toEqual([
      ['boss', 'L', 2],
      ['boss', 'R', 2],
      ['boss', 'L', 1],
    ]);
  }
});

test('a countdown rounds up, stops at 0, and is absent when nothing is timed', () => {
  expect([secondsUntil(5001, 1000), secondsUntil(5000, 9000), secondsUntil(0, 9000)]).toEqual([5, 0, null]);
});
