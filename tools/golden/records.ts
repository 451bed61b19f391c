// What is kept of a golden battle, and how two sets of them differ.
import { advanceBattle, battleResult, createBattle } from '#sim/battle/index.ts';
import type { BattleResult } from '#sim/battle/output/result-types.ts';
import type { BattleSpec } from '#sim/battle/spec.ts';
import type { Content } from '#sim/content.ts';
import { digestOf } from '#sim/digest.ts';
import { goldenScenes } from './scenes.ts';

const TICKS_BETWEEN_SAMPLES = 300;

/** By scene: its digest, and its outcome in a few words. */
export type GoldenRecords = Record<string, string>;

/** The digest covers the result and, every 10 s, each unit's exact place and HP. */
export function playGolden(
  spec: BattleSpec,
  content: Content,
  visual = false,
): { result: BattleResult; record: string } {
  const battle = createBattle(spec, content, { visual });
  const trace: number[] = [];
  while (advanceBattle(battle, TICKS_BETWEEN_SAMPLES) > 0) {
    for (const { units } of battle.fields) for (const { id, x, y, hp } of units) trace.push(id, x, y, hp);
  }
  const result = battleResult(battle);
  const leaks = Object.values(result.perPlayer).flatMap(({ leaked }) => leaked).length;
  const outcome = `${result.reason} on tick ${battle.tick}, ${result.killed} killed, ${leaks} leaked`;
  return { result, record: `${digestOf([result, trace])} ${outcome}` };
}

export function goldenRecords(content: Content): GoldenRecords {
  return Object.fromEntries(
    [...goldenScenes(content)].map(([name, spec]) => [name, playGolden(spec, content).record]),
  );
}

/** A line for each scene that came, went or changed. */
export function listChanges(before: GoldenRecords, after: GoldenRecords): string[] {
  return Object.keys({ ...before, ...after })
    .filter((name) => before[name] !== after[name])
    .map((name) => `${name}: ${before[name] ?? 'new'} -> ${after[name] ?? 'gone'}`);
}
