import { expect, test } from 'vitest';
import { content as shipped } from '#data/index.ts';
import { lookup } from '#sim/content.ts';
import { fitsRuleset } from '#sim/effects/prep/fit.ts';
import { prepEffects } from '#sim/match/hooks.ts';
import * as rules from '#sim/ruleset/index.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { Table } from '../match/table.ts';

const SHORT = { ...rules.STANDARD_HOUSE, format: 'short' } as const;
const STORM = { mode: 'coop', difficulty: 'HARD' } as const;
const CHOICES = rules.MODES.flatMap((mode) => rules.DIFFICULTIES.map((difficulty) => ({ mode, difficulty })));

const shortOf = (choice: rules.ModeChoice, house: Partial<rules.House> = {}): rules.Ruleset =>
  rules.resolveRuleset(shipped, { ...choice, house: { ...SHORT, ...house } });
const roundsWith = ({ rounds }: rules.Ruleset, has: (round: rules.Round) => unknown): number[] =>
  rounds.flatMap((round, index) => (has(round) ? index + 1 : []));
const timed = (...times: number[]): { time: number }[] => times.map((time) => ({ time }));

test('a short match has eight rounds, which take over the champions and two contingencies of the full one', () => {
  const ruleset = shortOf(STORM);
  expect(ruleset.rounds.map(({ fullRound }) => fullRound)).toEqual([1, 3, 5, 7, 9, 11, 13, 14]);
  expect(ruleset.rounds.map(({ income }) => income)).toEqual([7, 11, 14, 18, 21, 21, 21, 21]);
  expect(rules.championRoundsOf(ruleset)).toEqual([3, 6]);
  expect(roundsWith(ruleset, ({ contingency }) => contingency.length)).toEqual([2, 6]);
  expect(roundsWith(ruleset, ({ challenges }) => challenges)).toEqual([2, 3, 4, 5, 6, 7]);
  expect(ruleset.rounds.map(({ trophies }) => trophies)).toEqual([0, 0, 1, 1, 1, 1, 2, 3]);
  expect(ruleset.shopRules.upgradePrices).toEqual([4, 7, 10, 11, 12]);
  expect(ruleset.setup).toMatchObject({ waves: 8, lastEarlyRound: 4, wavesPerFaction: 2 });
});

test.each(CHOICES)('short $mode $difficulty has a whole arc, and ends with its leader', (choice) => {
  const ruleset = shortOf(choice);
  const isBrief = choice.mode === 'solo' && choice.difficulty === 'FUNNY';
  expect([ruleset.rounds.length, rules.leaderRoundOf(ruleset)]).toEqual(isBrief ? [5, 5] : [8, 8]);
  expect(rules.championRoundsOf(ruleset)).toEqual(isBrief ? [3] : [3, 6]);
  expect(roundsWith(ruleset, ({ contingency }) => contingency.length)).toHaveLength(isBrief ? 1 : 2);
});

test('enemies and leaders are those of the full table times the factors of the format', () => {
  const content = { ...plainContent, formats: structuredClone(plainContent.formats) };
  content.formats.short!.factors.coop.HARD = { strength: 4, leaderHp: 0.5 };
  const [full, short] = [rules.STANDARD_HOUSE, SHORT].map((house) =>
    rules.resolveRuleset(content, { ...STORM, house }),
  );
  const { hp, atk } = full!.rounds[6]!.enemies;
  expect(short!.rounds[3]!.enemies).toMatchObject({ hp: 4 * hp, atk: 2 * atk });
  expect(rules.leaderPool(short!, 'the-dredger', 4)).toBe(rules.leaderPool(full!, 'the-dredger', 4) / 2);
});

test('a handicap from round 10 begins with the round that takes it over, and says so', () => {
  const { handicaps, rounds } = shortOf({ mode: 'solo', difficulty: 'ABYSS' }, { depth: 8 });
  expect(handicaps.at(-1)).toMatchObject({ kind: 'income', fromRound: 6 });
  expect(rounds.map(({ income }) => income)).toEqual([7, 11, 14, 18, 21, 20, 20, 20]);
});

test('a short round sends the wave of the round that it stands for', () => {
  const table = Table.inPrep({ seats: 'HH', difficulty: 'HARD', house: SHORT, round: 5 });
  table.advance();
  const { round, waveId } = table.spec;
  const entry = lookup(plainContent.waveEntries, table.match.setup.entryIds[4]!);
  expect([round, waveId, entry.half]).toEqual([
    5,
    `${plainContent.waveTemplates[8]!.id}:${entry.id}`,
    'late',
  ]);
});

test('what counts on rounds that a short match skips is left out of it, and of no full match', () => {
  const leftOut = (ruleset: rules.Ruleset): string[] =>
    [
      ...shipped.strategies.values(),
      ...[...shipped.challenges.values()].map(({ id, reward }) => ({ id, effects: [reward] })),
    ]
      .filter(({ effects }) => !prepEffects(effects).every((effect) => fitsRuleset(effect, ruleset)))
      .map(({ id }) => id)
      .sort();
  expect(leftOut(shortOf(STORM))).toEqual([
    ...[
      'crew-exchange',
      'flag-locker',
      'late-convoy',
      'logjam',
      'salvage-rights',
      'signal-tower',
      'two-by-two',
    ],
  ]);
  expect(CHOICES.flatMap((choice) => leftOut(rules.resolveRuleset(shipped, choice)))).toEqual([]);
});

test("a short round's time has one turn of its draft, and its last battle and unite at four times the speed", () => {
  const ruleset = shortOf(STORM);
  const battles = timed(60, 100, 40, 80, 20);
  expect([rules.openingSeconds(ruleset, 4), rules.openingWait(ruleset, 4)]).toEqual([20 + 30 + 3, 0]);
  expect(rules.roundSeconds(ruleset, ruleset.rounds[1]!, 4, battles)).toBe(
    2 + 20 + 60 + 40 + 2.5 + 2.5 + 1.5 + 3,
  );
  expect(rules.roundWaits(ruleset, ruleset.rounds[1]!, 4, battles)).toEqual([15, 2.5, 25, 5]);
});

test("in the full format a player waits for the others' turns, the longest battle and the unite", () => {
  const ruleset = rules.resolveRuleset(shipped, STORM);
  expect(rules.openingWait(ruleset, 4)).toBe(150);
  expect(rules.roundWaits(ruleset, ruleset.rounds[2]!, 2, timed(60, 100, 40))).toEqual([30 + 40, 30 + 20]);
  expect(rules.roundWaits(ruleset, ruleset.rounds[13]!, 2, timed(300))).toEqual([0, 0]);
});

test('four players are told to expect 50 minutes of a full match, and 20 of a short one', () => {
  const rulesets = [rules.resolveRuleset(shipped, STORM), shortOf(STORM)];
  expect(rulesets.map((ruleset) => rules.usualMinutes(ruleset, 4))).toEqual([50, 20]);
});
