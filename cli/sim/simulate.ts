import { content } from '#data/index.ts';
import { ratings } from '#data/ratings.ts';
import { RULES } from '#data/rules.generated.ts';
import { resultDigest, TICKS_PER_SECOND, type BattleResult } from '#sim/battle/index.ts';
import { best, forcedBond, playMatch, total, type BotStyle } from '#sim/bot/index.ts';
import { lookup } from '#sim/content.ts';
import { digestOf } from '#sim/digest.ts';
import { createMatch, living, resultView, type MatchState, type ResultPlayer } from '#sim/match/index.ts';
import { optionsOf } from '#sim/replay/index.ts';
import {
  leaderPool,
  openingSeconds,
  openingWait,
  roundOf,
  roundSeconds,
  roundWaits,
  type House,
  type ModeChoice,
} from '#sim/ruleset/index.ts';
import { writeReplay } from './replay.ts';

export interface MatchOrder extends ModeChoice {
  seats: number;
  seed: number;
  house?: House;
  style?: BotStyle;
  /** The folder to write its replay into. */
  replays?: string;
}

export interface MatchReport {
  seed: number;
  victory: boolean;
  /** Rounds passed. */
  rounds: number;
  /** Of all its battles. */
  ticks: number;
  /** Covers every intent, every battle's result and the final standings. */
  digest: string;
  /** The team's LP at the start, and what each round cost it. */
  lpStart: number;
  lpLost: number[];
  lostTo: 'waves' | 'leader' | null;
  leaderId: string;
  /** Of the leader's HP that the team dealt; null if it never met the leader. */
  leaderShare: number | null;
  /** Null unless the Hidden Core opened. */
  hiddenCore: { bossId: string; defeated: boolean } | null;
  /** If every timer ran out, at the default speed. */
  minutes: number;
  /** Of those, the most that one living player spent in the others' draft turns and battles, and in unites. */
  waitingMinutes: number;
}

/** How one seat ended. */
export interface SeatReport {
  won: boolean;
  strategy: string | null;
  leader: string;
  /** The active core bond with most members, and then most layers. */
  coreBond: string | null;
  members: number;
  operators: string[];
  items: string[];
}

export interface Simulated {
  match: MatchReport;
  seats: SeatReport[];
}

const SEED_HEX_DIGITS = 32;

const inMinutes = (seconds: number): number => Math.round(seconds / 6) / 10;

/** A forced bond is never struck out: the setup is drawn again, as a host may ask. */
export function botMatch(order: MatchOrder, redraws = 0): MatchState {
  const { mode, difficulty, seats, seed, house, style = {} } = order;
  const match = createMatch(
    {
      seed: (redraws.toString(16) + seed.toString(16).padStart(8, '0')).padStart(SEED_HEX_DIGITS, '0'),
      matchNo: 1,
      mode,
      difficulty,
      house,
      rules: RULES,
      seats: Array.from({ length: seats }, (_, seat) => ({
        playerId: `bot-${seat}`,
        seat,
        name: `Bot ${seat + 1}`,
        isBot: true,
        level: style.level,
      })),
    },
    content,
  );
  const bondId = forcedBond(style);
  const isStruckOut =
    bondId && match.setup.disabledBonds.includes(bondId) && !match.ruleset.offBonds.includes(bondId);
  return isStruckOut ? botMatch(order, redraws + 1) : match;
}

export const styleOf = ({ style }: MatchOrder): BotStyle => ({ ...style, ratings });

export default async function simulate(order: MatchOrder): Promise<Simulated> {
  const { seed, replays } = order;
  const match = botMatch(order);
  const { ruleset, setup } = match;
  const options = optionsOf(match);
  const playUpTo = (round: number): BattleResult[] =>
    playMatch(match, content, styleOf(order), () => match.round > round);
  const teamLp = (): number => total(match.players, ({ lp }) => lp);

  const battles = playUpTo(0);
  const lpStart = teamLp();
  const lpLost: number[] = [];
  let leaderShare: number | null = null;
  let seconds = openingSeconds(ruleset, order.seats);
  const waited = new Map(match.players.map((player) => [player, openingWait(ruleset, order.seats)]));
  while (match.phase !== 'RESULT') {
    const [round, lp, team] = [roundOf(ruleset, match.round), teamLp(), living(match)];
    const players = team.length;
    const fought = playUpTo(match.round);
    battles.push(...fought);
    lpLost.push(lp - teamLp());
    seconds += roundSeconds(ruleset, round, players, fought);
    const waits = roundWaits(ruleset, round, players, fought);
    team.forEach((player, place) => waited.set(player, (waited.get(player) ?? 0) + (waits[place] ?? 0)));
    if (round.kind === 'boss')
      leaderShare = 1 - (fought[0]?.bossHpLeft ?? 0) / leaderPool(ruleset, setup.leaderId, players);
  }

  if (replays) await writeReplay(replays, seed, { options, log: match.log, battles });
  const result = resultView(match, content, 0);
  if (!result) throw new Error(`The match of seed ${seed} did not end`);
  return {
    match: {
      seed,
      victory: result.victory,
      rounds: result.roundsPassed,
      ticks: total(battles, ({ time }) => Math.round(time * TICKS_PER_SECOND)),
      digest: digestOf({ log: match.log, battles: battles.map(resultDigest), result }),
      lpStart,
      lpLost,
      lostTo: result.victory ? null : leaderShare === null ? 'waves' : 'leader',
      leaderId: setup.leaderId,
      leaderShare,
      hiddenCore: result.leaders[1] ?? null,
      minutes: inMinutes(seconds),
      waitingMinutes: inMinutes(Math.max(...waited.values())),
    },
    seats: result.players.map((player) => seatReport(player, setup.leaderId)),
  };
}

function seatReport({ victory, bandId, bonds, lineup }: ResultPlayer, leader: string): SeatReport {
  const cores = bonds.filter(({ bondId, active }) => active && lookup(content.bonds, bondId).kind === 'core');
  const core = best(cores, ({ count, layers }) => count * 1000 + layers)?.option;
  return {
    won: victory,
    strategy: bandId,
    leader,
    coreBond: core?.bondId ?? null,
    members: core?.count ?? 0,
    operators: lineup.flatMap(({ kind, id }) => (kind === 'chess' ? id : [])),
    items: lineup.flatMap(({ items = [] }) => items.map(({ id }) => id)),
  };
}
