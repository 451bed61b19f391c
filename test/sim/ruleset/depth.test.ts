import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import type { Multipliers } from '#sim/battle/spec.ts';
import { playMatch } from '#sim/bot/play.ts';
import { createMatch } from '#sim/match/index.ts';
import { replayOf } from '#sim/replay/log-player.ts';
import { optionsOf as recordedOptions } from '#sim/replay/records.ts';
import { MAX_DEPTH, MODES, resolveRuleset, STANDARD_HOUSE, toSixDecimals } from '#sim/ruleset/index.ts';
import type { Mode, Ruleset } from '#sim/ruleset/index.ts';
import { differenceUnder } from '#test/support/replays.ts';
import { optionsOf, Table } from '../match/table.ts';

const rulesetAt = (mode: Mode, depth: number): Ruleset =>
  resolveRuleset(content, { mode, difficulty: 'ABYSS', house: { ...STANDARD_HOUSE, depth } });

const times = (stat: keyof Multipliers, factor: number) => (ruleset: Ruleset) => {
  for (const { enemies } of ruleset.rounds) enemies[stat] = toSixDecimals(enemies[stat] * factor);
};

const STEPS: [what: string, change: (ruleset: Ruleset) => unknown][] = [
  ['10% more DEF', times('def', 1.1)],
  ['1 operator fewer after a merge', ({ shopRules }) => shopRules.mergeOfferSize--],
  ['3 more LP at stake', ({ limits }) => (limits.maxLpLoss += 3)],
  ['5% more speed', times('speed', 1.05)],
  ['2 more add-on bans', ({ setup }) => (setup.bans.addon += 2)],
  [
    'dearer upgrades',
    ({ shopRules }) => (shopRules.upgradePrices = shopRules.upgradePrices.map((n) => n + 1)),
  ],
  [
    '10% more leader HP',
    ({ leaderHp }) => {
      for (const [id, { alone, inTeam }] of Object.entries(leaderHp))
        leaderHp[id] = { alone: Math.round(alone * 1.1), inTeam: Math.round(inTeam * 1.1) };
    },
  ],
  ['1 less income from round 10', ({ rounds }) => rounds.slice(9).forEach((round) => round.income--)],
  ['8% more ATK', times('atk', 1.08)],
  ['dearer refreshes', ({ shopRules }) => shopRules.refreshPrice++],
];

test.each(STEPS.map(([what, change], index) => ({ depth: index + 1, what, change })))(
  'depth $depth is the depth before it with $what, and nothing else',
  ({ depth, change }) => {
    for (const mode of MODES) {
      const expected = rulesetAt(mode, depth - 1);
      change(expected);
      expected.house.depth = depth;
      expected.handicaps.push(content.handicaps.ABYSS[depth - 1]!);
      expect(rulesetAt(mode, depth)).toStrictEqual(expected);
    }
  },
);

test('only Abyss has depths, as many as a host may ask for', () => {
  const depths = Object.entries(content.handicaps).map(([difficulty, { length }]) => [difficulty, length]);
  expect(Object.fromEntries(depths)).toEqual({ FUNNY: 0, NORMAL: 0, HARD: 0, ABYSS: MAX_DEPTH });
});

test('a match at depth 10 strikes out 2 more bonds, and charges 1 more for a refresh and an upgrade', () => {
  const [usual, deep] = [0, 10].map((depth) => {
    const table = Table.inPrep({ content, difficulty: 'ABYSS', house: { depth } });
    table.player.funds = 50;
    table.do({ t: 'g.refresh' });
    table.do({ t: 'g.levelUp' });
    return { bans: table.match.setup.disabledBonds.length, funds: table.player.funds };
  });
  expect(deep).toEqual({ bans: usual!.bans + 2, funds: usual!.funds - 2 });
});

test('a replay verifies at its own depth alone, and at none on another difficulty', () => {
  const match = createMatch(optionsOf({ difficulty: 'ABYSS', seats: 'B', house: { depth: 10 } }), content);
  const options = recordedOptions(match);
  playMatch(match, content);
  const replay = replayOf(options, match.log, content, (spec) => runBattle(spec, content));
  const differenceWith = (changes: object) =>
    differenceUnder({ ...replay, options: { ...options, ...changes } }, content);
  expect([replay.result.house?.depth, differenceWith({})]).toEqual([10, null]);
  expect(differenceWith({ house: { ...STANDARD_HOUSE, depth: 9 } })).toEqual({ round: 0, what: 'ruleset' });
  expect(differenceWith({ difficulty: 'HARD' })).toEqual({ round: 0, what: 'option', path: 'house.depth' });
});
