import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { resolveRuleset, STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { UsageError } from '#cli/command.ts';
import { poolTable } from '#cli/sim/leader-damage.ts';
import { parseOptions } from '#cli/sim/options.ts';
import { formatReport, reportOn } from '#cli/sim/report.ts';
import { openingSeconds, roundSeconds } from '#sim/ruleset/duration.ts';
import simulate, { botMatch, type MatchReport } from '#cli/sim/simulate.ts';

function sim(...args: string[]): { status: number | null; stdout: string; stderr: string } {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['cli/sim.ts', ...args], {
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

test('a seed gives the same match in any process and at any place in a run, and the bot wins at least half', () => {
  const run = (seed: number, matches: number): { matches: MatchReport[]; winRate: number; content: object } =>
    JSON.parse(sim('--seed', `${seed}`, '--matches', `${matches}`, '--json').stdout);
  const report = run(1, 6);
  expect(report.matches.map(({ seed }) => seed)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(new Set(report.matches.map(({ digest }) => digest)).size).toBe(6);
  expect(run(5, 2).matches).toEqual(report.matches.slice(4));
  expect(report.winRate).toBe(report.matches.filter(({ victory }) => victory).length / 6);
  expect(report.winRate).toBeGreaterThanOrEqual(0.5);
  expect(report.content).toMatchObject({
    operators: 112,
    leaders: 10,
    stages: 8,
    bonds: 23,
    strategies: 40,
    items: 56,
    tactics: 43,
    waveEntries: 67,
  });
});

test('four bots hold every wave of a co-op match, and meet the leader', () => {
  const { status, stdout } = sim(...'--mode coop --difficulty NORMAL --seats 4 --seed 1 --json'.split(' '));
  expect(status).toBe(0);
  const [{ victory, rounds }] = JSON.parse(stdout).matches;
  // A win passes round 14, and a defeat at the leader passes 13.
  expect(Math.min(rounds, 14)).toBe(victory ? 14 : 13);
});

test.each([
  [50, null, 1],
  [200, 'waves', null],
])(
  'with enemies at %i%%, a match says where it was lost and what each round cost',
  async (enemyStrength, lostTo, leaderShare) => {
    const house = { ...STANDARD_HOUSE, enemyStrength };
    const difficulty = lostTo ? 'ABYSS' : 'FUNNY';
    const { match } = await simulate({ mode: 'solo', difficulty, seats: 1, seed: 1, house });
    const left = match.lpLost.reduce((lp, loss) => lp - loss, match.lpStart);
    expect([match.lostTo, match.leaderShare, left === 0, match.lpLost.length]).toEqual([
      lostTo,
      leaderShare,
      !!lostTo,
      match.rounds + (lostTo ? 1 : 0),
    ]);
  },
);

test('a round lasts its timers, its longest battle and its unite', () => {
  const ruleset = resolveRuleset(content, { mode: 'coop', difficulty: 'HARD' });
  const battles = [60, 100, 40].map((time) => ({ time }));
  expect([openingSeconds(ruleset, 2), roundSeconds(ruleset, ruleset.rounds[2], 2, battles)]).toEqual([
    25 + 2 * 50 + 3,
    2 + 30 + 16 + 65 + 50 + 20 + 1.5 + 3,
  ]);
});

test('a forced bond is never struck out', () => {
  const struckOut = (style) =>
    [1, 2, 3, 4, 5, 6, 7, 8].some((seed) =>
      botMatch({ mode: 'solo', difficulty: 'HARD', seats: 1, seed, style }).setup.disabledBonds.includes(
        'rime',
      ),
    );
  expect([struckOut({}), struckOut({ plan: 'bond:rime' })]).toEqual([true, false]);
});

test('the report counts seats and wins by core bond, strategy, leader, item and operator', () => {
  const seat = (won, coreBond, strategy, ...operators) => ({
    won,
    coreBond,
    strategy,
    operators,
    leader: won ? 'the-dredger' : 'the-armada',
    items: won ? ['cutlass', 'cutlass'] : [],
  });
  const report = reportOn(
    [
      seat(true, 'rime', 'barter', 'hawser', 'hawser'),
      seat(false, 'rime', 'grudge', 'hawser', 'sibyl'),
      seat(false, null, 'grudge'),
    ],
    content,
  );
  expect([
    report.coreBonds[0],
    report.strategies[0],
    report.leaders[0],
    report.items,
    report.mostPicked[0],
    report.leastPicked[0].seats,
  ]).toEqual([
    { id: 'rime', seats: 2, wins: 1 },
    { id: 'grudge', seats: 2, wins: 0 },
    { id: 'the-armada', seats: 2, wins: 0 },
    [{ id: 'cutlass', seats: 1, wins: 1 }],
    { id: 'hawser', seats: 2, wins: 1 },
    0,
  ]);
  expect(formatReport(report).split('\n').slice(1, 3)).toEqual([
    'By leading core bond',
    '  rime               won    1 of    2   50%',
  ]);
});

test('the pool table gives the damage that each share of the teams reaches, and counts those that fell earlier', () => {
  const teams = [500, 100, 400, 200, 300].map((damage) => ({ 'the-dredger': damage }));
  const { reached, played, leaders } = poolTable([null, ...teams], {
    mode: 'coop',
    difficulty: 'HARD',
    seats: 1,
  });
  expect([reached, played, leaders.find(({ id }) => id === 'the-dredger')]).toEqual([
    5,
    6,
    {
      id: 'the-dredger',
      pool: content.leaders.get('the-dredger').pool.HARD,
      dealtBy: { 90: 100, 75: 200, 50: 300, 25: 400, 10: 500 },
    },
  ]);
});

test('a mistake is one line on standard error, with exit code 2', () => {
  expect(sim('--mode', 'duo')).toEqual({
    status: 2,
    stdout: '',
    stderr: 'sim: --mode must be one of solo, coop, not "duo".\n',
  });
});

test.each([
  ['--mode duo', '--mode must be one of solo, coop, not "duo".'],
  ['--difficulty easy', '--difficulty must be one of FUNNY, NORMAL, HARD, ABYSS, not "easy".'],
  ['--seats 2', '--seats must be 1 in this mode, not "2".'],
  ['--seed 1.5', '--seed must be a whole number from 0 to 4294967295, not "1.5".'],
  ['--matches 0', '--matches must be a whole number from 1 to 1000000, not "0".'],
  ['--bot ace', '--bot must be one of novice, regular, expert, not "ace".'],
  ['--challenges all', '--challenges must be one of none, random, judged, not "all".'],
  [
    '--plan bond:sortie',
    `--plan must be one of auto, reroll, level, ${'pyre surge foundry rime broadside leviathan fogbank muster'.replaceAll(/(\w+) ?/g, 'bond:$1, ')}not "bond:sortie".`,
  ],
  ['--speed 2', "Unknown option '--speed'. See --help."],
  ['--seed', "Option '--seed <value>' argument missing. See --help."],
  ['--seed -1', "Option '--seed' argument is ambiguous. See --help."],
  ['solo', "Unexpected argument 'solo'. See --help."],
])('%s is refused', (args, message) => {
  expect(() => parseOptions(args.split(' '))).toThrow(new UsageError(message));
});

test('with no flags it plays one solo FUNNY match from seed 1', () => {
  expect(parseOptions([])).toEqual({
    mode: 'solo',
    difficulty: 'FUNNY',
    house: STANDARD_HOUSE,
    style: { level: 'regular', plan: 'auto' },
    seats: 1,
    seed: 1,
    matches: 1,
    report: false,
    pools: false,
    json: false,
  });
  expect(parseOptions(['--help'])).toBe('help');
});

test('--house takes a depth on ABYSS, and on no other difficulty', () => {
  const flags = (difficulty: string) => ['--difficulty', difficulty, '--house', '{"depth":3}'];
  expect(parseOptions(flags('ABYSS'))).toMatchObject({ house: { ...STANDARD_HOUSE, depth: 3 } });
  expect(() => parseOptions(flags('HARD'))).toThrow('--house is bad at "house.depth": HARD has no depth 3.');
});

test('--house sets the rules of every match, and a bad one is named', () => {
  const [usual, hard] = ['{}', '{"enemyStrength":200,"maxShopLevel":1}'].map(
    (house) =>
      JSON.parse(
        sim('--difficulty', 'NORMAL', '--bot', 'expert', '--seed', '1', '--house', house, '--json').stdout,
      ).matches[0],
  );
  expect([usual.victory, hard.victory]).toEqual([true, false]);
  expect(() => parseOptions(['--house', '{"maxShopLevel":9}'])).toThrow(
    /^--house is bad at "house.maxShopLevel"/,
  );
  expect(() => parseOptions(['--house', '{"stageId":"moon"}'])).toThrow(/^--house is bad at "house.stageId"/);
  expect(() => parseOptions(['--house', 'fast'])).toThrow(/^--house must be JSON/);
});
