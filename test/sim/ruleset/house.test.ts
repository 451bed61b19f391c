import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import { playMatch } from '#sim/bot/play.ts';
import { createMatch, pendingSpecs, resultView, waitOf } from '#sim/match/index.ts';
import { optionsOf as recordedOptions } from '#sim/replay/records.ts';
import { replayOf } from '#sim/replay/log-player.ts';
import { DIFFICULTIES, MODES, resolveRuleset, STANDARD_HOUSE, type House } from '#sim/ruleset/index.ts';
import { differenceUnder } from '#test/support/replays.ts';
import { optionsOf, Table } from '../match/table.ts';

const shippedMatch = (house: Partial<House>, seats = 'B') =>
  createMatch(optionsOf({ difficulty: 'NORMAL', seats, house }), content);

test.each(MODES.flatMap((mode) => DIFFICULTIES.map((difficulty) => ({ mode, difficulty }))))(
  'the ruleset of $mode $difficulty is plain JSON, and shares nothing with the tables',
  (choice) => {
    const ruleset = resolveRuleset(content, choice);
    expect(JSON.parse(JSON.stringify(ruleset))).toStrictEqual(ruleset);
    ruleset.shopRules.operatorPrices[0] = 99;
    expect(resolveRuleset(content, choice).shopRules.operatorPrices[0]).toBe(2);
  },
);

test('a match plays by its own ruleset, whatever its mode and difficulty are called', () => {
  const table = new Table();
  const { rounds, shopRules } = table.match.ruleset;
  Object.assign(rounds[0]!, { income: 31, battleSeconds: 17 });
  Object.assign(rounds[1]!, { kind: 'boss', battleSeconds: null });
  Object.assign(shopRules, { refreshPrice: 7, sellPrice: 5, operatorPrices: [9, 9, 9, 9, 9, 9] });
  table.runTo('PREP');
  table.do({ t: 'g.refresh' });
  table.do({ t: 'g.buy', slot: 0 });
  table.do({ t: 'g.sell', uid: table.player.hand.find(Boolean)!.uid });
  expect([table.player.funds, table.shared().lastRound]).toEqual([31 - 7 - 9 + 5, 2]);
  table.runTo('COMBAT');
  expect(pendingSpecs(table.match)[0]!.timeLimit).toBe(17);
  table.runTo('FINAL_ASSAULT');
  expect(table.match.round).toBe(2);
});

test.each([
  ['fast', [15, 30, 39]],
  ['normal', [25, 50, 65]],
  ['relaxed', [38, 75, 98]],
  ['off', [null, null, null]],
] as const)('with timers %s, the briefing, a draft turn and the first prep last %j s', (timers, seconds) => {
  const table = new Table({ seats: 'HH', house: { timers } });
  const waits = (['INFO_CHECK', 'BAND_DRAFT', 'PREP'] as const).map((phase) => {
    table.runTo(phase);
    return waitOf(table.match)!.seconds;
  });
  expect(waits).toEqual(seconds);
});

test('a chosen stage and leader change no other draw, and outlast a reroll', () => {
  const drawn = shippedMatch({}, 'H').setup;
  const stageId = [...content.stages.keys()].find((id) => id !== drawn.stageId)!;
  const leaderId = [...content.leaders.values()].find(
    ({ id, hidden }) => !hidden && id !== drawn.leaderId,
  )!.id;
  const table = new Table({ content, difficulty: 'NORMAL', house: { stageId, leaderId } });
  expect(table.match.setup).toEqual({ ...drawn, stageId, leaderId });
  table.do({ t: 'room.rerollSetup', setupRevision: 0 });
  expect(table.match.setup).toMatchObject({ revision: 1, stageId, leaderId });
});

test.each([1, 3])(
  'a shop that stops at level %i refuses the next, and offers no higher tier',
  (maxShopLevel) => {
    const match = shippedMatch({ maxShopLevel });
    const tiers = new Set<number>();
    playMatch(match, content, {}, () => {
      for (const { kind, id } of match.players[0]!.shop.slots.filter(Boolean))
        if (kind === 'chess') tiers.add(content.operators.get(id)!.tier);
      return false;
    });
    expect([match.players[0]!.shop.level, Math.max(...tiers)]).toEqual([maxShopLevel, maxShopLevel]);

    const table = Table.inPrep({ house: { maxShopLevel } });
    table.player.funds = 99;
    for (let level = 1; level < maxShopLevel; level++) table.do({ t: 'g.levelUp' });
    expect([table.try({ t: 'g.levelUp' }), table.own().shop.maxLevel]).toEqual(['MAX_LEVEL', maxShopLevel]);
  },
);

test('enemy strength scales the HP and ATK of the waves, and the leader’s HP', () => {
  const [usual, strong] = [100, 150].map((enemyStrength) => {
    const table = Table.inPrep({ house: { enemyStrength } });
    table.runTo('COMBAT');
    const { mods } = pendingSpecs(table.match)[0]!.spawns[0]!;
    table.runTo('FINAL_ASSAULT');
    return { ...mods, pool: pendingSpecs(table.match)[0]!.boss!.poolMax };
  });
  expect(usual).toMatchObject({ hp: 0.75, atk: 0.7 });
  expect(strong).toEqual({ ...usual, hp: 1.125, atk: 1.05, pool: usual!.pool * 1.5 });
});

test('only a match with house rules is labelled, and its replay verifies with those rules alone', () => {
  expect(new Table().shared()).not.toHaveProperty('house');
  const house = { ...STANDARD_HOUSE, enemyStrength: 200, maxShopLevel: 2 };
  const match = shippedMatch(house);
  const options = recordedOptions(match);
  playMatch(match, content);
  const replay = replayOf(options, match.log, content, (spec) => runBattle(spec, content));
  expect([resultView(match, content, 0)!.house, replay.options.house, replay.ruleset]).toEqual([
    house,
    house,
    match.ruleset,
  ]);
  expect(differenceUnder(replay, content)).toBeNull();

  const unlabelled = { ...replay, options: { ...options, house: undefined } };
  expect(differenceUnder(unlabelled, content)).toEqual({ round: 0, what: 'ruleset' });
  const unknown = { ...replay, options: { ...options, house: { ...house, leaderId: 'nobody' } } };
  expect(differenceUnder(unknown, content)).toEqual({ round: 0, what: 'option', path: 'house.leaderId' });
});

test.each<[Partial<House>, number]>([
  [{}, 6],
  [{ enemyStrength: 150, maxShopLevel: 3, depth: 2, timers: 'off' }, 6],
  [{ enemyStrength: 99 }, 0],
  [{ enemyStrength: 50, depth: 10 }, 0],
  [{ stageId: [...content.stages.keys()][0] }, 0],
  [{ leaderId: [...content.leaders.keys()][0] }, 0],
])('with the house rules %j, beating the leader on co-op Abyss earns %i trophies', (house, trophies) => {
  const match = createMatch(optionsOf({ difficulty: 'ABYSS', seats: 'HH', house }), content);
  Object.assign(match, { round: 14, reason: 'victory', leadersFought: [{ defeated: true }] });
  expect(resultView(match, content, 0)!.players.map((player) => player.trophies)).toEqual([
    trophies,
    trophies,
  ]);
});
