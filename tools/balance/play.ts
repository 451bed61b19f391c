import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import simulate, { botMatch, styleOf, type Simulated } from '#cli/sim/simulate.ts';
import { content } from '#data/index.ts';
import { runBattle } from '#sim/battle/index.ts';
import { playMatch } from '#sim/bot/index.ts';
import { digestOf } from '#sim/digest.ts';
import { advance, pendingSpecs, submitResult } from '#sim/match/index.ts';
import type { Cell } from './cells.ts';

export type Played = { won: boolean } & Partial<Simulated>;

/** Keeps each result in a file of `folder`, so that a run that was stopped goes on where it was. */
export default async function playOnce({
  folder,
  ...order
}: Cell & { seed: number; folder: string }): Promise<Played> {
  const file = join(folder, `${digestOf(order)}.json`);
  if (!existsSync(file)) {
    writeFileSync(`${file}.part`, JSON.stringify(await play(order)));
    renameSync(`${file}.part`, file);
  }
  return JSON.parse(readFileSync(file, 'utf8')) as Played;
}

async function play({ idleFrom, ...order }: Cell & { seed: number }): Promise<Played> {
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
