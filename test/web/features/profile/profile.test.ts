import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { readFile } from '#protocol/files.ts';
import { TITLES } from '#sim/match/index.ts';
import { STANDARD_HOUSE, type House } from '#sim/ruleset/index.ts';
import { Table } from '#test/sim/match/table.ts';
import { earnedBy, standingsOf } from '#web/features/profile/achievements.ts';
import { careerOf, pairsBeaten } from '#web/features/profile/career.ts';
import { captionsOf } from '#web/features/profile/picture/captions.ts';
import { bestStreak, currentStreak } from '#web/features/profile/streak.ts';
import { t } from '#web/features/profile/wording.ts';
import { featsOf } from '#web/features/statistics/feats.ts';
import { merged, withImported } from '#web/features/statistics/history.ts';
import { STATISTICS_FILE, type Feats, type MatchRecord } from '#web/features/statistics/record.ts';
import { recordOfEarlyExit, recordOfResult } from '#web/features/statistics/recording.ts';
import { record } from '../statistics/records.ts';

type Changes = Partial<MatchRecord>;

const LEADERS = [...content.leaders.values()];
const OPEN = LEADERS.filter(({ hidden }) => !hidden).map(({ id }) => id);
const HIDDEN = LEADERS.filter(({ hidden }) => hidden).map(({ id }) => id);
const CORE = [...content.bonds.values()].filter(({ kind }) => kind === 'core').map(({ id }) => id);
const STRATEGIES = [...content.strategies.keys()];

const house = (changes: Partial<House>): Changes => ({ house: { ...STANDARD_HOUSE, ...changes } });
const totals = (changes: Partial<MatchRecord['totals']>): Changes => ({
  totals: { ...record(1).totals, ...changes },
});
const feats = (changes: Partial<Feats>): Changes => ({
  feats: { trophies: 0, leaders: [], bonds: [], people: 1, ...changes },
});
const win = (changes: Changes = {}): MatchRecord => record(1, { outcome: 'victory', ...changes });
const many = (count: number, changes: (index: number) => Changes = () => ({})): MatchRecord[] =>
  Array.from({ length: count }, (_, index) => record(index, changes(index)));
const wins = (count: number, changes: (index: number) => Changes = () => ({})): MatchRecord[] =>
  many(count, (index) => ({ outcome: 'victory', ...changes(index) }));
const days = (count: number): MatchRecord[] =>
  many(count, (index) => ({ daily: new Date(Date.UTC(2027, 1, 10 + index)).toISOString().slice(0, 10) }));
const atDepth = (depth: number): MatchRecord[] => [win({ difficulty: 'ABYSS', ...house({ depth }) })];
const beating = (leaders: string[], bonds: string[] = []): MatchRecord[] => [win(feats({ leaders, bonds }))];
const standings = (records: MatchRecord[]) => standingsOf(content, careerOf(content, records));
const earnedIds = (records: MatchRecord[]): string[] =>
  standings(records).flatMap(({ id, isEarned }) => (isEarned ? id : []));

/** The goal, and a history that has come as far as it is told. */
const THRESHOLDS: Record<string, [number, (count: number) => MatchRecord[]]> = {
  firstWatch: [1, (count) => [...many(count), record(99, { outcome: 'abandoned' })]],
  oldSalt: [50, many],
  firstLight: [1, (count) => [...wins(count), record(99)]],
  lampTrimmer: [10, wins],
  keeper: [50, wins],
  seaLegs: [1, (count) => [win({ difficulty: count ? 'NORMAL' : 'FUNNY' })]],
  stormRider: [1, (count) => [win({ difficulty: count ? 'HARD' : 'NORMAL' })]],
  abyssGazer: [1, (count) => [win({ difficulty: count ? 'ABYSS' : 'HARD' })]],
  firstSounding: [1, atDepth],
  fullFathomFive: [5, atDepth],
  seabed: [10, atDepth],
  pearlDiver: [1, (count) => [win({ clearedCore: count > 0 })]],
  roguesGallery: [7, (count) => beating([...OPEN.slice(0, count), ...HIDDEN, 'unborn'])],
  whatLiesBeneath: [3, (count) => beating([...HIDDEN.slice(0, count), ...OPEN])],
  everyFlag: [8, (count) => beating(OPEN, [...CORE.slice(0, count), 'buoy'])],
  chartmaker: [
    40,
    (count) => wins(count, (index) => feats({ leaders: [OPEN[index % 7]!], bonds: [CORE[index % 8]!] })),
  ],
  manyTacks: [10, (count) => wins(2 * count, (index) => ({ strategyId: STRATEGIES[index % count]! }))],
  watertight: [1, (count) => [win(totals({ leaks: 1 - count }))]],
  dogWatch: [1, (count) => [win(house({ format: count ? 'short' : 'full' }))]],
  middleWatch: [1, (count) => [win(house({ night: count > 0 }))]],
  cableLaid: [500, (activeLayers) => many(2, () => totals({ activeLayers }))],
  pickedCrew: [6, (merges) => many(2, () => totals({ merges }))],
  ebbTide: [10_000, (count) => [record(1, totals({ kills: count - 10 })), record(2)]],
  shipmates: [1, (count) => [win(feats({ people: 1 + count }))]],
  allHands: [1, (count) => [win(feats({ people: 3 + count }))]],
  prizeMoney: [100, (count) => [record(1, feats({ trophies: count - 8 })), win(feats({ trophies: 8 }))]],
  manyHats: [6, (count) => many(13, (index) => ({ title: index ? TITLES[index % count]! : null }))],
  morningTide: [1, days],
  sevenBells: [7, days],
  moonToMoon: [30, days],
};

test.each(standings([]))('$id is earned at its goal of $goal, and not one short of it', ({ id }) => {
  const [goal, historyAt] = THRESHOLDS[id]!;
  const at = (count: number) => standings(historyAt(count)).find((each) => each.id === id);
  expect(at(goal - 1)).toMatchObject({ goal, progress: goal - 1, isEarned: false });
  expect(at(goal)).toMatchObject({ goal, progress: goal, isEarned: true });
  expect(t(`profile.achievements.${id}.rule`, { goal })).toMatch(/^[A-Z].*\.$/);
});

test('a win without a leak is not watertight on Calm, nor for a latecomer', () => {
  const tight = (changes: Changes) => earnedIds([win({ ...totals({ leaks: 0 }), ...changes })]);
  expect(tight({ difficulty: 'FUNNY' })).toEqual(['firstWatch', 'firstLight']);
  expect(tight(feats({ joinedLate: true }))).toEqual(['firstWatch', 'firstLight', 'seaLegs']);
});

test.each([
  ['weaker enemies', house({ enemyStrength: 99 })],
  ['a chosen stage', house({ stageId: 'any' })],
  ['a chosen leader', house({ leaderId: OPEN[0]! })],
  ['a custom stage', { customStage: true as const }],
])('a match with %s earns nothing', (_, changes) => {
  const eased = win({
    difficulty: 'ABYSS',
    ...feats({ trophies: 8, leaders: OPEN, bonds: CORE }),
    ...changes,
  });
  expect(careerOf(content, [eased])).toEqual(careerOf(content, []));
});

test('stronger enemies count but reach no depth, and a daily counts though it names its leader', () => {
  const harder = win({ difficulty: 'ABYSS', ...house({ enemyStrength: 150, depth: 4 }) });
  const daily = win({ daily: '2027-01-01', ...house({ leaderId: OPEN[0]! }) });
  expect(careerOf(content, [harder, daily])).toMatchObject({ wins: [harder, daily], depth: null });
});

const played = (...dates: string[]): MatchRecord[] => dates.map((daily, index) => record(index, { daily }));

test.each([
  ['2026-12-31T23:59:59.999Z', 3],
  ['2027-01-01T12:00:00.000Z', 3],
  ['2027-01-02T23:59:59.999Z', 3],
  ['2027-01-03T00:00:00.000Z', 0],
])('at %s a run that ended on 1 January stands at %i', (now, length) => {
  expect(currentStreak(played('2026-12-30', '2027-01-01', '2026-12-31'), Date.parse(now))).toBe(length);
});

test('a day counts once, a missed or abandoned day breaks a run, and the best run is kept', () => {
  const history = [
    ...played('2028-02-28', '2028-02-29', '2028-02-29', '2028-03-01', '2028-03-03'),
    record(9, { daily: '2028-03-02', outcome: 'abandoned' }),
  ];
  expect([currentStreak(history, Date.UTC(2028, 2, 3)), bestStreak(history)]).toEqual([1, 3]);
  expect([currentStreak([record(1)], Date.UTC(2028, 2, 3)), bestStreak([record(1)])]).toEqual([0, 0]);
});

test('a match has earned only what the others had not, before it is saved and after', () => {
  const [tenth, ...others] = wins(10);
  const earned = (history: MatchRecord[]) => earnedBy(content, tenth!, history).map(({ id }) => id);
  expect([earned(others), earned([tenth!, ...others])]).toEqual([['lampTrimmer'], ['lampTrimmer']]);
  expect(earned([...others, record(99, { outcome: 'victory' })])).toEqual([]);
});

const file = new Blob([readFileSync('releases/0.1.0/files/redoubt-statistics.json.gz')]);
const OLD: MatchRecord[] = (await readFile(STATISTICS_FILE, file)).value.matches;

function honoursOf(records: MatchRecord[]) {
  const career = careerOf(content, records);
  return { trophies: career.trophies, beaten: career.beaten, pairs: pairsBeaten(career) };
}

/** The third match beat a leader too, but on a custom stage. */
const OLD_HONOURS = {
  trophies: 3,
  beaten: new Map([
    ['the-pale-captain', new Set(['leviathan', 'muster'])],
    ['the-carillon', new Set(['leviathan', 'muster'])],
  ]),
  pairs: 4,
};
/** 30 later matches, which earn no trophy and beat no leader, and whose results take all the room. */
const later = many(30, () => ({ result: { ...OLD[0]!.result!, playerId: 'nobody' } }));
const crowdedOut = (records: MatchRecord[]): MatchRecord[] => merged(records, later);

test('the matches of 0.1.0 count, once however often they are imported', () => {
  expect(honoursOf(withImported(withImported([], OLD), OLD))).toEqual(OLD_HONOURS);
  expect(earnedIds(OLD)).toEqual(['firstWatch', 'firstLight', 'seaLegs', 'pearlDiver', 'watertight']);
});

test('what a match earned outlasts its result', () => {
  const history = crowdedOut(OLD);
  expect(history.slice(-3).map(({ result }) => result)).toEqual([undefined, undefined, undefined]);
  expect(honoursOf(history)).toEqual(OLD_HONOURS);
  expect(honoursOf(withImported(history, OLD))).toEqual(OLD_HONOURS);
});

test('an older backup gives back what was lost with a result, even if the result has no room', () => {
  const bare = crowdedOut(OLD.map((each) => ({ ...each, result: undefined })));
  expect(honoursOf(bare).pairs).toBe(0);
  expect(honoursOf(withImported(bare, OLD))).toEqual(OLD_HONOURS);
});

test('a player who was out when the leader fell has not beaten it, and a latecomer is marked', () => {
  const match = structuredClone(OLD[1]!);
  const earlier = [{ name: 'AI 1', isBot: true, untilRound: 4 }];
  Object.assign(match.result!.view.players[0]!, { victory: false, earlier });
  expect(featsOf(match)).toMatchObject({ leaders: [], joinedLate: true });
});

test('a picture says when its match was practice or had house rules', () => {
  const { view, playerId } = OLD[1]!.result!;
  const rules = { ...STANDARD_HOUSE, format: 'short', enemyStrength: 50 } as const;
  expect(captionsOf(view, playerId).rules).toBe('Rough');
  expect(captionsOf({ ...view, practice: true, house: rules }, playerId).rules).toBe(
    'Rough · Short · House rules · Practice',
  );
});

const DAILY = {
  date: '2027-03-04',
  entryId: 'e',
  score: 1234,
  parts: { rounds: 1234, leader: 0, lp: 0, speed: 0 },
};

test('a daily that ends after midnight counts for its own day, also for a player who was knocked out', () => {
  const { view, playerId } = OLD[1]!.result!;
  const witness = { playerId, token: 'secret', now: Date.UTC(2027, 2, 5, 0, 10) };
  const table = Table.inPrep({ round: 3, seats: 'HH' });
  const lastSeen = { match: table.shared(), own: table.own(), startedAt: 0, daily: DAILY.date };
  expect(recordOfResult({ ...view, daily: DAILY }, witness)?.daily).toBe('2027-03-04');
  expect(recordOfEarlyExit('defeat', lastSeen, witness)?.daily).toBe('2027-03-04');
});

test('a daily’s picture gives its date and score, and says if that was not ranked', () => {
  const { view, playerId } = OLD[1]!.result!;
  const daily = { ...view, ...house({ leaderId: OPEN[0]! }), daily: DAILY };
  const { rules, figures } = captionsOf(daily, playerId);
  expect([rules, figures[0]]).toEqual([
    'Daily challenge 2027-03-04 · Rough',
    { label: 'Score', value: '1,234' },
  ]);
  const late = captionsOf({ ...daily, daily: { ...DAILY, unranked: 'late' } }, playerId);
  expect(late.figures[0]).toEqual({ label: 'Score (unranked)', value: '1,234' });
});
