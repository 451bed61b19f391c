// What an authority sends about its battle, honestly or not.
import type { ClientMessage, ServerMessageOf } from '#protocol/index.ts';
import type { BattleResult } from '#sim/battle/output/result-types.ts';
import type { BattleSpec } from '#sim/battle/spec.ts';
import { falsified, perfectClaim } from '#test/support/results.ts';
import type { World } from '../world.ts';

/** Null keeps the result back. */
const LIES: ((spec: BattleSpec, truth: BattleResult) => BattleResult | null)[] = [
  falsified,
  (spec) => perfectClaim(spec, 0),
  (spec, { time }) => perfectClaim(spec, time),
  (_, truth) => ({ ...truth, time: 1e9 }),
  (_, truth) => ({ ...truth, perPlayer: {} }),
  (_, truth) => ({ ...truth, reason: 'forced', teamLpLeft: 0, bossHpLeft: 1 }),
  () => null,
];

/** There are far fewer battles than frames. */
const LIE_WEIGHT = 6;

export function reportsOn(
  world: World,
  { battleId, spec }: ServerMessageOf<'b.start'>,
): { gameSeconds: number; report: ClientMessage }[] {
  const truth = world.truthOf(spec);
  const lies = world.suffers('lie', LIE_WEIGHT);
  const result = lies ? world.dice.pick(LIES)(spec, truth) : truth;
  const { time, killed, total } = truth;
  const figures = lies ? { killed: 2 ** 31, total: 0, leaks: 1e9, bossDmg: 1e300 } : { killed, total };
  const progress: ClientMessage = { t: 'b.progress', battleId, gt: time / 2, ...figures };
  const reports = [{ gameSeconds: time / 2, report: progress as ClientMessage }];
  if (result)
    reports.push({ gameSeconds: Math.min(time, result.time), report: { t: 'b.result', battleId, result } });
  return reports;
}
