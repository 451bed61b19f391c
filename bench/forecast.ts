// How well the leader forecast foretells bot matches, from the views that a page would hold.
import { botMatch, styleOf } from '#cli/sim/simulate.ts';
import { content } from '#data/index.ts';
import { leaderForecast, playMatch } from '#sim/bot/index.ts';
import { NO_ROOM } from '#sim/bot/turns.ts';
import {
  applyIntent,
  boardViews,
  hasForecast,
  privateView,
  publicView,
  type MatchState,
} from '#sim/match/index.ts';
import { DIFFICULTIES, leaderRoundOf } from '#sim/ruleset/index.ts';
import { cell, type Cell } from '#tools/balance/cells.ts';
import { describeScore, scoreOf, share, type Fight } from './forecast-score.ts';
import { cpuMs, percentile, type Outcome } from './measure.ts';

/** Tune the forecast on other seeds. */
const FIRST_SEED = 310_001;
const FIGHTS_PER_SETTING = 20;
const ROUNDS_EARLIER = 3;

/** By the balance report, the bot both wins and loses in each. */
const SETTINGS: Record<string, Cell> = {
  'solo Rough novice': cell('solo', 'NORMAL', { level: 'novice' }),
  'solo Rough regular': cell('solo', 'NORMAL', { level: 'regular' }),
  'solo Rough regular, short': cell('solo', 'NORMAL', { level: 'regular' }, { format: 'short' }),
  'solo Storm regular': cell('solo', 'HARD', { level: 'regular' }),
  'solo Storm expert, night': cell('solo', 'HARD', { level: 'expert' }, { night: true }),
  'solo Abyss expert': cell('solo', 'ABYSS', { level: 'expert' }),
  'four Calm novices': cell('coop', 'FUNNY', { level: 'novice' }),
  'four Rough regulars': cell('coop', 'NORMAL', { level: 'regular' }),
  'three Rough regulars, short': {
    ...cell('coop', 'NORMAL', { level: 'regular' }, { format: 'short' }),
    seats: 3,
  },
  'two Storm experts': { ...cell('coop', 'HARD', { level: 'expert' }), seats: 2 },
};

/** The settings that each line of the report sums up. */
const GROUPS: [name: string, holds: (setting: Cell) => boolean][] = [
  ['all', () => true],
  ['solo', ({ mode }) => mode === 'solo'],
  ['co-op', ({ mode }) => mode === 'coop'],
  ...DIFFICULTIES.map((id): (typeof GROUPS)[number] => [id, ({ difficulty }) => difficulty === id]),
];

/** Each setting plays seed after seed, until so many of its matches have reached the leader. */
export function run(): Outcome {
  const costs: number[] = [];
  const settings = Object.entries(SETTINGS).map(([name, setting], index) => {
    const fights: Fight[] = [];
    let matches = 0;
    while (fights.length < FIGHTS_PER_SETTING) {
      // Seeds of its own, or the settings would share their leaders and stages.
      const fight = play({ ...setting, seed: FIRST_SEED + 1000 * index + matches++ }, costs);
      if (fight) fights.push(fight);
    }
    return { name, setting, matches, fights, score: scoreOf([fights]) };
  });
  const totals = GROUPS.map(([name, holds]) => {
    const groups = settings.filter(({ setting }) => holds(setting)).map(({ fights }) => fights);
    return { name, pooled: scoreOf([groups.flat()]), bySetting: scoreOf(groups) };
  });
  const ms = { median: percentile(costs, 50), p95: percentile(costs, 95) };
  const lines = [
    ...totals.map(
      ({ name, pooled, bySetting }) =>
        `${name}: ${describeScore(pooled)}; within a setting ranked ${share(bySetting.ranked, bySetting.pairs)}`,
    ),
    ...settings.map(({ name, matches, score }) => `${name} (${matches} matches): ${describeScore(score)}`),
    `a forecast takes ${ms.median.toFixed(0)} ms of CPU, and ${ms.p95.toFixed(0)} ms at the 95th percentile`,
  ];
  return { figures: { totals, settings, ms }, summary: lines.join('\n  ') };
}

/** Null if the match ended before the leader. */
function play(order: Cell & { seed: number }, costs: number[]): Fight | null {
  const match = botMatch(order);
  const playUntil = (stops: () => boolean): unknown => playMatch(match, content, styleOf(order), stops);
  const leaderRound = leaderRoundOf(match.ruleset);
  const preps: [MatchState, string][] = [];
  for (const round of [leaderRound - ROUNDS_EARLIER, leaderRound]) {
    playUntil(() => match.round === round && match.phase === 'PREP');
    if (match.phase !== 'PREP') return null;
    const opening = structuredClone(match);
    playUntil(() => match.phase !== 'PREP');
    preps.push(beforeLastReady(opening, match));
  }
  const [earlier = NaN, last = NaN] = preps.map(([prep, viewerId]) => {
    const start = cpuMs();
    const percent = shownTo(prep, viewerId);
    costs.push(cpuMs() - start);
    return percent;
  });
  return { earlier, last, won: match.leadersFought[0]?.defeated === true };
}

/** Repeats a prep up to the Ready that ended it. Returns the match then, and who was about to press. */
function beforeLastReady(opening: MatchState, played: MatchState): [MatchState, string] {
  const moves = played.log.slice(opening.log.length).filter((entry) => entry.t === 'intent');
  const last = moves.pop();
  if (last?.intent.t !== 'g.ready') throw new Error('A prep did not end with a Ready');
  for (const { playerId, intent } of moves) {
    if (applyIntent(opening, content, playerId, intent) !== 'OK') throw new Error('A prep went otherwise');
  }
  return [opening, last.playerId];
}

function shownTo(match: MatchState, viewerId: string): number {
  const views = {
    match: { ...publicView(match, content, NO_ROOM), ruleset: match.ruleset },
    own: privateView(match, content, viewerId),
    boards: boardViews(match, content, viewerId),
  };
  const forecast = hasForecast(views.match) && leaderForecast(content, JSON.parse(JSON.stringify(views)));
  if (!forecast) throw new Error(`A page would show no forecast in round ${match.round}`);
  return forecast.percent;
}
