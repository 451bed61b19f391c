import { RULES } from '#data/rules.generated.ts';
import { playMatch } from '#sim/bot/play.ts';
import type { Content } from '#sim/content.ts';
import { createMatch, type MatchOptions } from '#sim/match/index.ts';
import type { Replay } from '#sim/replay/replay.ts';
import { replayOf } from '#sim/replay/log-player.ts';
import type { Difficulty } from '#sim/ruleset/index.ts';

/** A whole match of bots with these names. */
export function botReplay(content: Content, names: string[], difficulty: Difficulty = 'FUNNY'): Replay {
  const options: MatchOptions = {
    seed: '1'.padStart(32, '0'),
    matchNo: 1,
    mode: names.length > 1 ? 'coop' : 'solo',
    difficulty,
    rules: RULES,
    seats: names.map((name, seat) => ({ playerId: `bot-${seat}`, seat, name, isBot: true })),
  };
  const match = createMatch(options, content);
  const results = playMatch(match, content);
  return replayOf(options, match.log, content, () => results.shift()!);
}
