import { expect, test } from 'vitest';
import { STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { content } from '#data/index.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';
import { merged, withImported } from '#web/features/statistics/history.ts';
import { canShow } from '#web/features/statistics/known-content.ts';
import { STATISTICS_FILE } from '#web/features/statistics/record.ts';
import { recordOfEarlyExit, recordOfResult } from '#web/features/statistics/recording.ts';
import { byStrategy, combatTotals, summaryOf, titleCounts } from '#web/features/statistics/summary.ts';
import { fileText, readFile } from '#protocol/files.ts';
import { botReplay } from '../workshop/bot-replay.ts';
import { record } from './records.ts';

const witness = { playerId: 'p0', token: 'secret', now: 5000 };

function abandonedIn(round: number, options = {}) {
  const table = Table.inPrep({ round, ...options });
  table.do({ t: 'g.leave' });
  return table.result();
}

test('a match counts if it is abandoned after a cleared round, and never for an onlooker', () => {
  expect(recordOfResult(abandonedIn(1), witness)).toBeNull();
  expect(recordOfResult(abandonedIn(3), { ...witness, playerId: 'onlooker' })).toBeNull();
  expect(recordOfResult(abandonedIn(3), witness)).toMatchObject({
    outcome: 'abandoned',
    roundsPassed: 2,
    mode: 'solo',
    difficulty: 'FUNNY',
    seconds: 1,
  });
});

test('a practice match leaves no record, whether it ends or is left', () => {
  const table = Table.inPrep({ round: 3, seats: 'HH' });
  table.match.practice = true;
  expect(
    recordOfEarlyExit('abandoned', { match: table.shared(), own: table.own(), startedAt: 0 }, witness),
  ).toBeNull();
  expect(recordOfResult({ ...abandonedIn(3), practice: true }, witness)).toBeNull();
});

test('a record keeps the house rules of its match, and a standard one has none', () => {
  const house = { ...STANDARD_HOUSE, enemyStrength: 150 };
  expect(recordOfResult({ ...abandonedIn(3), house }, witness)?.house).toEqual(house);
  expect(recordOfResult(abandonedIn(3), witness)).not.toHaveProperty('house');
});

test('a player who leaves their team counts the rounds that they passed', () => {
  const leftIn = (round: number) => {
    const table = Table.inPrep({ round, seats: 'HH' });
    return recordOfEarlyExit(
      'abandoned',
      { match: table.shared(), own: table.own(), startedAt: 1000 },
      witness,
    );
  };
  expect(leftIn(1)).toBeNull();
  expect(leftIn(2)).toMatchObject({ outcome: 'abandoned', roundsPassed: 1, mode: 'coop', seconds: 4 });
});

test('a result that is sent again counts once, at its first time, and the token is not kept', () => {
  const [first, again] = [5000, 9000].map((now) => recordOfResult(abandonedIn(2), { ...witness, now })!);
  expect(merged([first!], [again!])).toEqual([first]);
  expect(JSON.stringify(first)).not.toContain('secret');
});

test('every match is kept, and the newest 30 keep their results', () => {
  const result = { playerId: 'p0', view: abandonedIn(2) };
  const kept = merged(
    [record(0)],
    Array.from({ length: 1000 }, (_, index) => record(index + 1, { result })),
  );
  expect([kept.length, kept[0]!.id, kept.at(-1)!.id]).toEqual([1001, 'match-1000', 'match-0']);
  expect(kept.findIndex((each) => !each.result)).toBe(30);
  expect(kept.filter((each) => each.result)).toHaveLength(30);
});

test('older results give way to keep the history within its space', () => {
  const view = abandonedIn(2);
  view.players[0]!.name = '灯'.repeat(70_000);
  const kept = merged(
    [],
    [1, 2, 3].map((number) => record(number, { result: { playerId: 'p0', view } })),
  );
  expect(kept.map(({ result }) => result !== undefined)).toEqual([true, true, false]);
});

test('an import takes no match and no result from the player', () => {
  const result = { playerId: 'p0', view: abandonedIn(2) };
  const own = [record(2, { result }), record(1, { result })];
  const all = withImported(
    own,
    Array.from({ length: 1000 }, (_, index) => record(index + 3, { result })),
  );
  expect([all.length, all.slice(-2), all.filter((each) => each.result).length]).toEqual([1002, own, 30]);
});

test('a full history with four players’ results exports as a file that imports', async () => {
  const house = { ...STANDARD_HOUSE, depth: 1 };
  const result = { playerId: 'bot-0', view: botReplay(plainContent, ['Ana', 'Ben', 'Cy', 'Di']).result };
  const full = merged(
    [],
    Array.from({ length: 5000 }, (_, index) =>
      record(index, { id: index.toString().padStart(16, 'f'), result, house }),
    ),
  );
  const file = new Blob([fileText(STATISTICS_FILE, { matches: full })]);
  expect(await readFile(STATISTICS_FILE, file)).toEqual({ value: { matches: full } });
});

test('the pages sum wins, cores, rounds, time, titles, strategies and combat totals', () => {
  const records = [
    record(1, { strategyId: 'barter' }),
    record(2, { outcome: 'victory', roundsPassed: 15, clearedCore: true, title: 'merges' }),
    record(6, { outcome: 'abandoned', title: 'merges' }),
  ];
  expect(summaryOf(records)).toEqual({
    matches: 3,
    wins: 1,
    winRate: 33,
    cores: 1,
    furthest: 15,
    seconds: 1800,
  });
  expect(titleCounts(records).filter(([, count]) => count > 0)).toEqual([['merges', 2]]);
  expect(byStrategy(records).map(([id, { winRate }]) => [id, winRate])).toEqual([
    ['roll-call', 50],
    ['barter', 0],
  ]);
  expect(combatTotals(records)[0]).toEqual({ name: 'dmgDealt', total: 9000, mean: 3000, best: 6000 });
});

test('a result reopens only if this version has all its content', () => {
  const view = abandonedIn(1, { content });
  expect([
    canShow(content, view),
    canShow(content, { ...view, leaders: [{ bossId: 'unborn', defeated: true }] }),
  ]).toEqual([true, false]);
});

const matches = [recordOfResult(abandonedIn(2), witness)!, record(1)];
const written = fileText(STATISTICS_FILE, { matches });
const read = (text: string) => readFile(STATISTICS_FILE, new Blob([text]));

test('an export imports as it was, with or without a byte-order mark and CRLF', async () => {
  expect(await read(written)).toEqual({ value: { matches } });
  expect(await read(`\uFEFF${written.replaceAll('\n', '\r\n')}`)).toEqual({ value: { matches } });
});

test.each([
  ['cut short', written.slice(0, -20), 'notJson', {}],
  ['over 10 MB', written.padEnd(10 * 1024 * 1024 + 1), 'tooLarge', { megabytes: 10 }],
  ['of a newer format', written.replace('"format": 2', '"format": 3'), 'newer', { format: 3, known: 2 }],
  ['of another kind', written.replace('"statistics"', '"loadout"'), 'otherKind', {}],
  [
    'wrong in one field',
    written.replace('"seconds": 600', '"seconds": -1'),
    'damaged',
    { place: 'value.matches.1.seconds' },
  ],
])('a file that is %s is refused with its cause', async (_, text, cause, params) => {
  expect(await read(text)).toMatchObject({ problem: { key: `ui.file.${cause}`, params } });
});
