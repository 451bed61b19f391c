import { content } from '#data/index.ts';
import { RULES } from '#data/rules.generated.ts';
import { resultDigest, TICKS_PER_SECOND } from '#sim/battle/index.ts';
import { best, playMatch } from '#sim/bot/index.ts';
import { lookup } from '#sim/content.ts';
import { digestOf } from '#sim/digest.ts';
import { createMatch, resultView, type MatchState, type ResultPlayer } from '#sim/match/index.ts';
import { optionsOf } from '#sim/replay/index.ts';
import type { House, ModeChoice } from '#sim/ruleset/index.ts';
import { writeReplay } from './replay.ts';

export interface MatchOrder extends ModeChoice {
  seats: number;
  seed: number;
  house?: House;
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
}

/** How one seat ended. */
export interface SeatReport {
  won: boolean;
  strategy: string | null;
  /** The active core bond with most members, and then most layers. */
  coreBond: string | null;
  operators: string[];
}

export interface Simulated {
  match: MatchReport;
  seats: SeatReport[];
}

const SEED_HEX_DIGITS = 32;

export function botMatch({ mode, difficulty, seats, seed, house }: MatchOrder): MatchState {
  return createMatch(
    {
      seed: seed.toString(16).padStart(SEED_HEX_DIGITS, '0'),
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
      })),
    },
    content,
  );
}

export default async function simulate(order: MatchOrder): Promise<Simulated> {
  const { seed, replays } = order;
  const match = botMatch(order);
  const options = optionsOf(match);
  const battles = playMatch(match, content);
  if (replays) await writeReplay(replays, seed, { options, log: match.log, battles });
  const result = resultView(match, content, 0);
  if (!result) throw new Error(`The match of seed ${seed} did not end`);
  return {
    match: {
      seed,
      victory: result.victory,
      rounds: result.roundsPassed,
      ticks: battles.reduce((ticks, { time }) => ticks + Math.round(time * TICKS_PER_SECOND), 0),
      digest: digestOf({ log: match.log, battles: battles.map(resultDigest), result }),
    },
    seats: result.players.map(seatReport),
  };
}

function seatReport({ victory, bandId, bonds, lineup }: ResultPlayer): SeatReport {
  const cores = bonds.filter(({ bondId, active }) => active && lookup(content.bonds, bondId).kind === 'core');
  return {
    won: victory,
    strategy: bandId,
    coreBond: best(cores, ({ count, layers }) => count * 1000 + layers)?.option.bondId ?? null,
    operators: lineup.flatMap(({ kind, id }) => (kind === 'chess' ? id : [])),
  };
}
