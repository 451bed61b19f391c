import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { advanceBattle, battleProgress, createBattle } from '#sim/battle/index.ts';
import { UNSCALED } from '#sim/battle/spec.ts';
import { enemyPreviews } from '#sim/match/views/scouting.ts';
import { championRoundsOf, resolveRuleset, type ModeChoice } from '#sim/ruleset/index.ts';
import { Table, type TableOptions } from './table.ts';

const CHAMPION = 'silt-warden';
const leak = (enemyKey: string, lpr: number) => ({ enemyKey, mods: UNSCALED, lpr, counted: true });

const inRound = (round: number, options: TableOptions = {}): Table =>
  Table.inPrep({ content, difficulty: 'HARD', house: { leaderId: 'the-dredger' }, round, ...options });

test('champions come in rounds 5 and 10, and only in round 5 of a match of nine rounds', () => {
  const roundsOf = (choice: ModeChoice): number[] => championRoundsOf(resolveRuleset(content, choice));
  expect(roundsOf({ mode: 'coop', difficulty: 'HARD' })).toEqual([5, 10]);
  expect(roundsOf({ mode: 'solo', difficulty: 'FUNNY' })).toEqual([5]);
});

test("a champion round's preview holds the drawn leader's champion, and another round's does not", () => {
  const previewed = (round: number) =>
    enemyPreviews(inRound(round).seat).filter(({ enemyKey }) => enemyKey === CHAMPION);
  expect([4, 5].map(previewed)).toEqual([[], [{ enemyKey: CHAMPION, count: 1, tag: null, gate: 'lower' }]]);
});

test("a champion comes at 15 s, with the round's multipliers times its own", () => {
  const table = inRound(5);
  Object.assign(table.match.ruleset.rounds[4]!, {
    enemies: { ...UNSCALED, hp: 1.5, atk: 1.2, speed: 1.15 },
    champion: { hp: 3, atk: 2 },
  });
  table.runTo('COMBAT');
  expect(table.spec.spawns.filter(({ enemyKey }) => enemyKey === CHAMPION)).toMatchObject([
    { time: 15, count: 1, mods: { hp: 4.5, atk: 2.4, def: 1, res: 1, speed: 1.15 } },
  ]);
});

test('a champion that gets through counts as three leaks, in the reports and in LP', () => {
  const table = inRound(5);
  const { lp } = table.player;
  table.runTo('COMBAT');
  table.spec.spawns = table.spec.spawns.filter(({ enemyKey }) => enemyKey === CHAMPION);
  const battle = createBattle(table.spec, content);
  advanceBattle(battle, Infinity);
  table.fight();
  table.runTo('SETTLE');
  expect([battleProgress(battle).leaks, lp - table.player.lp]).toEqual([3, 3]);
});

test("with a champion a round still costs no more than the round's cap", () => {
  const table = inRound(5);
  const { lp } = table.player;
  table.runTo('SETTLE', { p0: { leaked: [leak(CHAMPION, 3), ...Array(9).fill(leak('skitter', 1))] } });
  expect(lp - table.player.lp).toBe(10);
});

test('in a unite too a champion counts as three leaks', () => {
  const table = inRound(5, { seats: 'HH' });
  table.runTo('UNITE', { p0: { leaked: [leak(CHAMPION, 3)] } });
  expect(battleProgress(createBattle(table.spec, content)).left).toEqual({ p0: 3 });
  table.fight();
  expect(table.match.uniteResult).toMatchObject({ through: 3, losses: { p0: 3, p1: 0 } });
});
