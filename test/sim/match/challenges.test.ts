import { expect, test } from 'vitest';
import { fewOperators } from '#data/challenges/goals.ts';
import { boon, funds, layers, loseLp } from '#data/challenges/payoffs.ts';
import { catalog } from '#sim/content.ts';
import { migrateMatch } from '#sim/match/index.ts';
import type { ChallengeDef } from '#sim/match/rounds/challenges.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { Table, type TableOptions } from './table.ts';

/** Met by a board of up to three that lets nothing through. */
const challenge = (id: string, rest: Partial<ChallengeDef> = {}): ChallengeDef => ({
  ...{ id, goal: fewOperators, rounds: [1, 15], terms: () => ({ amount: 3 }) },
  ...{ reward: funds(3), stake: funds(-2), ...rest },
});

function offering(challenges: ChallengeDef[], options: TableOptions & { round?: number } = {}): Table {
  return Table.inPrep({
    round: 2,
    content: { ...plainContent, challenges: catalog(challenges) },
    ...options,
  });
}

const offered = (table: Table, playerId = 'p0'): string[] | undefined =>
  table.own(playerId).challenges?.offers.map(({ goal }) => goal.id);

function holdTheRoad(table: Table): void {
  for (const tier of [1, 2, 3]) table.deploy(`spyglass-${tier}`, 10, 3 + tier);
}

/** Takes `a`, and fights the round on the real engine. */
function attempt(table: Table): void {
  table.do({ t: 'g.challenge', id: 'a' });
  table.runTo('COMBAT');
  table.fight();
  table.runTo('SETTLE');
}

const FIVE = [...'abcde'].map((id) => challenge(id));

test('two are offered in each round but the first and the leader round', () => {
  const counts = [1, 2, 8].map((round) => offered(offering(FIVE, { round }))?.length);
  expect(counts).toEqual([undefined, 2, 2]);
  const last = offering(FIVE, { round: 9 });
  expect([offered(last), last.try({ t: 'g.challenge', id: null })]).toEqual([undefined, 'BAD_TARGET']);
});

test('a challenge is offered only in its rounds, if it fits, and for layers only with an active bond', () => {
  const table = offering([
    challenge('late', { rounds: [3, 3] }),
    challenge('unfit', { terms: () => null }),
    challenge('layered', { reward: layers(8) }),
  ]);
  expect(offered(table)).toBeUndefined();
  holdTheRoad(table);
  table.nextPrep();
  expect(offered(table)!.toSorted()).toEqual(['late', 'layered']);
});

test('offers change no other draw, and a player who ignores them fights the same battle', () => {
  const [offers, none] = [FIVE, []].map((challenges) => offering(challenges, { round: 4 }));
  expect(offers!.match.draws).toEqual(none!.match.draws);
  for (const table of [offers!, none!]) table.runTo('COMBAT');
  expect(offers!.spec).toEqual(none!.spec);
});

test('an offer can be taken, switched and dropped until Ready, and a teammate sees none of it', () => {
  const table = offering(FIVE, { seats: 'HH' });
  const [first, second] = offered(table)!;
  const seenByMate = JSON.stringify([table.shared(), table.own('p1')]);
  for (const id of [first!, null, second!]) {
    table.do({ t: 'g.challenge', id });
    expect(table.own().challenges!.taken).toBe(id);
  }
  expect(JSON.stringify([table.shared(), table.own('p1')])).toBe(seenByMate);
  const absent = FIVE.find(({ id }) => id !== first && id !== second)!;
  expect(table.try({ t: 'g.challenge', id: absent.id })).toBe('BAD_TARGET');
  table.do({ t: 'g.ready', ready: true });
  expect(table.try({ t: 'g.challenge', id: null })).toBe('WRONG_PHASE');
  table.runTo('COMBAT');
  expect(table.match.battles.map(({ spec }) => spec.players[0]!.goals)).toEqual([
    [{ id: second, amount: 3 }],
    undefined,
  ]);
});

test('a completed challenge raises the next income', () => {
  const table = offering([challenge('a')]);
  holdTheRoad(table);
  attempt(table);
  expect(table.own().challenges!.outcome).toEqual({ id: 'a', state: 'completed', figure: 3 });
  table.runTo('PREP');
  expect(table.own()).toMatchObject({
    funds: table.match.ruleset.rounds[2]!.income + 3,
    challenges: { taken: null },
  });
});

test.each([2, 99])('a stake of %i funds lowers the next income, but not below nothing', (stake) => {
  const table = offering([challenge('a', { stake: funds(-stake) })]);
  attempt(table);
  expect(table.warnings().map(({ key }) => key)).toEqual(['challenge.outcome.failed']);
  table.runTo('PREP');
  expect(table.player.funds).toBe(stake === 2 ? table.match.ruleset.rounds[2]!.income - 2 : 0);
});

test.each([
  [5, 4],
  [1, 1],
])('a stake of 1 LP takes %i LP to %i', (lp, left) => {
  const table = offering([challenge('a', { terms: () => ({ amount: 1 }), stake: loseLp(1) })]);
  holdTheRoad(table);
  table.player.lp = lp;
  attempt(table);
  expect([table.player.lp, table.player.stats.lpLost, table.own().alive]).toEqual([left, lp - left, true]);
});

test('a stake does not bring back a player whom the battle put out', () => {
  const table = offering([challenge('a', { stake: loseLp(1) })]);
  table.player.lp = 1;
  attempt(table);
  expect([table.player.lp, table.own().alive]).toEqual([0, false]);
});

test('layers go to the active bond with the most', () => {
  const table = offering([challenge('a', { reward: layers(8) })], { round: 1 });
  holdTheRoad(table);
  table.player.layers = { spyglass: 2, rime: 50 };
  table.nextPrep();
  attempt(table);
  expect(table.player.layers).toEqual({ spyglass: 10, rime: 50 });
});

test('a lasting reward acts in as many later battles as it says', () => {
  const table = offering([challenge('a', { reward: boon({ kind: 'battles', left: 2 }, { atkPct: 10 }) })]);
  holdTheRoad(table);
  attempt(table);
  const left = [3, 4, 5].map(() => {
    table.runTo('COMBAT');
    const counter = table.own().effects.find(({ iconKind }) => iconKind === 'challenge')?.counter;
    const inBattle = table.spec.players[0]!.playerEffects;
    table.runTo('SETTLE');
    return [counter, inBattle];
  });
  const effects = [{ source: { kind: 'challenge', id: 'a' }, key: 'reward' }];
  expect(left).toEqual([
    [2, effects],
    [1, effects],
    [undefined, undefined],
  ]);
});

test("a helper's challenge is no part of the unite, and pays once", () => {
  const table = offering([challenge('a')], { seats: 'HH' });
  holdTheRoad(table);
  table.do({ t: 'g.challenge', id: 'a' });
  table.runTo('COMBAT');
  table.fight();
  table.runTo('UNITE');
  expect(table.spec.players.map(({ playerId, goals }) => [playerId, goals])).toEqual([['p0', undefined]]);
  table.fight();
  expect([table.match.phase, table.player.pendingFunds]).toEqual(['SETTLE', 3]);
});

test('a match from before challenges goes on without them', () => {
  const table = offering(FIVE, { round: 1 });
  Object.assign(table.match, { format: undefined, ruleset: undefined });
  migrateMatch(table.match, table.content);
  table.nextPrep();
  expect([table.match.round, offered(table)]).toEqual([2, undefined]);
});
