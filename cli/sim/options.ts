import { content } from '#data/index.ts';
import { houseChoice } from '#protocol/ruleset.ts';
import { CHALLENGE_POLICIES, TRADING_POLICIES, type BotStyle, type Plan } from '#sim/bot/index.ts';
import {
  BOT_LEVELS,
  DIFFICULTIES,
  illegalHouseKey,
  MAX_SEATS,
  MODES,
  type Difficulty,
  type House,
  type ModeChoice,
} from '#sim/ruleset/index.ts';
import { parseFlags, UsageError, wholeNumber } from '../command.ts';

export const USAGE = `Plays matches with a bot in every seat and no server, on all cores.

Usage: redoubt sim [options]
       npm run sim -- [options]

  --mode solo|coop   default solo
  --difficulty D     ${DIFFICULTIES.join(', ')}; default FUNNY
  --seats N          default 1 in solo, ${MAX_SEATS.coop} in coop
  --house JSON       house rules, such as '{"maxShopLevel":3,"enemyStrength":150}'; the other keys
                     are format, timers, night, stageId, leaderId and, on ABYSS, depth
  --bot LEVEL        ${BOT_LEVELS.join(', ')}; default regular
  --plan PLAN        the line that the bot commits to: auto, reroll, level, or bond:ID for a core
                     bond; default auto
  --challenges HOW   ${CHALLENGE_POLICIES.join(', ')}; default random for the novice, else judged
  --trading HOW      ${TRADING_POLICIES.join(', ')}, in which all serve the first seat's wishes; default fair
  --seed S           the first match's seed, which the others count up from; default 1
  --matches M        default 1
  --report           add win rates by core bond, strategy, leader and item, and the operators
                     picked most and least
  --pools            instead, send each team that reaches the last round against every leader,
                     and print how much damage a player deals
  --replays DIR      write each match's replay into this folder
  --json             print the outcome as one line of JSON
  --help`;

export interface SimOptions extends ModeChoice {
  seats: number;
  house: House;
  style: BotStyle;
  seed: number;
  matches: number;
  report: boolean;
  pools: boolean;
  replays?: string;
  json: boolean;
}

const PLANS: Plan[] = [
  'auto',
  'reroll',
  'level',
  ...[...content.bonds.values()].flatMap(({ id, kind }) => (kind === 'core' ? (`bond:${id}` as const) : [])),
];
const MAX_SEED = 0xffff_ffff;
const MAX_MATCHES = 1_000_000;
const FLAGS = {
  mode: { type: 'string', default: 'solo' },
  difficulty: { type: 'string', default: 'FUNNY' },
  seats: { type: 'string' },
  house: { type: 'string', default: '{}' },
  bot: { type: 'string', default: 'regular' },
  plan: { type: 'string', default: 'auto' },
  challenges: { type: 'string' },
  trading: { type: 'string' },
  seed: { type: 'string', default: '1' },
  matches: { type: 'string', default: '1' },
  report: { type: 'boolean', default: false },
  pools: { type: 'boolean', default: false },
  replays: { type: 'string' },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

export function parseOptions(args: string[]): SimOptions | 'help' {
  const flags = parseFlags(args, FLAGS);
  if (flags.help) return 'help';
  const mode = oneOf('mode', flags.mode, MODES);
  const difficulty = oneOf('difficulty', flags.difficulty, DIFFICULTIES);
  const seats = wholeNumber('seats', flags.seats ?? String(MAX_SEATS[mode]), 1, MAX_SEATS[mode]);
  const seed = wholeNumber('seed', flags.seed, 0, MAX_SEED);
  const matches = wholeNumber('matches', flags.matches, 1, MAX_MATCHES);
  const style = {
    level: oneOf('bot', flags.bot, BOT_LEVELS),
    plan: oneOf('plan', flags.plan, PLANS),
    ...(flags.challenges !== undefined && {
      challenges: oneOf('challenges', flags.challenges, CHALLENGE_POLICIES),
    }),
    ...(flags.trading !== undefined && { trading: oneOf('trading', flags.trading, TRADING_POLICIES) }),
  };
  const { report, pools, replays, json } = flags;
  if (replays === '') throw new UsageError('--replays needs a folder.');
  if (replays && pools) throw new UsageError('--pools plays no whole match, so it cannot write --replays.');
  const house = parseHouse(flags.house, difficulty);
  return {
    mode,
    difficulty,
    house,
    style,
    seats,
    seed,
    matches,
    report,
    pools,
    json,
    ...(replays && { replays }),
  };
}

function parseHouse(written: string, difficulty: Difficulty): House {
  let json: unknown;
  try {
    json = JSON.parse(written);
  } catch {
    throw new UsageError(`--house must be JSON, such as '{"maxShopLevel":3}'.`);
  }
  const { data, error } = houseChoice.safeParse(json);
  if (!data) {
    const [issue] = error.issues;
    throw new UsageError(
      `--house is bad at "${['house', ...(issue?.path ?? [])].join('.')}": ${issue?.message}.`,
    );
  }
  const key = illegalHouseKey(content, difficulty, data);
  if (key === 'depth')
    throw new UsageError(`--house is bad at "house.depth": ${difficulty} has no depth ${data.depth}.`);
  if (key) throw new UsageError(`--house is bad at "house.${key}": no match can have "${data[key]}".`);
  return data;
}

function oneOf<T extends string>(flag: string, value: string, allowed: readonly T[]): T {
  const choice = allowed.find((candidate) => candidate === value);
  if (!choice) throw new UsageError(`--${flag} must be one of ${allowed.join(', ')}, not "${value}".`);
  return choice;
}
