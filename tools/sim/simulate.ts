import { resultDigest } from '#sim/battle/index.ts';
import { TICKS_PER_SECOND } from '#sim/battle/spec.ts';
import { playMatch } from '#sim/bot/play.ts';
import type { Content } from '#sim/content.ts';
import { digestOf } from '#sim/digest.ts';
import { createMatch, resultView } from '#sim/match/index.ts';
import type { SimOptions } from './options.ts';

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

const SEED_HEX_DIGITS = 32;

export function simulate(
  { mode, difficulty, seats }: SimOptions,
  seed: number,
  content: Content,
): MatchReport {
  const match = createMatch(
    {
      seed: seed.toString(16).padStart(SEED_HEX_DIGITS, '0'),
      matchNo: 1,
      mode,
      difficulty,
      // Only a room compares this hash, so the command needs no build.
      rules: 'sim',
      seats: Array.from({ length: seats }, (_, seat) => ({
        playerId: `bot-${seat}`,
        seat,
        name: `Bot ${seat + 1}`,
        isBot: true,
      })),
    },
    content,
  );
  const battles = playMatch(match, content);
  const result = resultView(match, content, 0);
  if (!result) throw new Error(`The match of seed ${seed} did not end`);
  return {
    seed,
    victory: result.victory,
    rounds: result.roundsPassed,
    ticks: battles.reduce((ticks, { time }) => ticks + Math.round(time * TICKS_PER_SECOND), 0),
    digest: digestOf({ log: match.log, battles: battles.map(resultDigest), result }),
  };
}

export function countContent({
  operators,
  enemies,
  leaders,
  stages,
  bonds,
  strategies,
  items,
}: Content): Record<string, number> {
  return {
    operators: operators.size,
    skills: [...operators.values()].reduce((count, { normal }) => count + normal.skills.length, 0),
    enemies: enemies.size,
    leaders: leaders.size,
    stages: stages.size,
    bonds: bonds.size,
    strategies: strategies.size,
    items: [...items.values()].filter(({ art }) => !art).length,
  };
}
