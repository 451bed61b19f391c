import simulate, { botMatch, styleOf, type Simulated } from '#cli/sim/simulate.ts';
import { content } from '#data/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import { playMatch } from '#sim/bot/index.ts';
import { advance, pendingSpecs, submitResult } from '#sim/match/index.ts';
import type { Cell } from './cells.ts';

export type Played = { won: boolean } & Partial<Simulated>;

export default async function play({ idleFrom, ...order }: Cell & { seed: number }): Promise<Played> {
  if (!idleFrom) {
    const simulated = await simulate(order);
    return { won: simulated.match.victory, ...simulated };
  }
  const match = botMatch(order);
  playMatch(match, content, styleOf(order), () => match.round >= idleFrom);
  while (match.phase !== 'RESULT') {
    const [spec] = pendingSpecs(match);
    if (spec) submitResult(match, content, spec.battleId, runBattle(spec, content));
    else advance(match, content);
  }
  return { won: match.reason === 'victory' };
}
