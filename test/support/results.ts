import type { BattleResult } from '#sim/battle/result-types.ts';
import type { BattleSpec } from '#sim/battle/spec.ts';

/** A plausible lie: every enemy died, none leaked, and a leader fell. */
export function perfectClaim(spec: BattleSpec, time: number): BattleResult {
  const total = spec.spawns.filter(({ tag }) => !tag).reduce((enemies, { count }) => enemies + count, 0);
  const counts = { killed: total, total, resolved: total };
  const player = {
    ...counts,
    perfect: true,
    leaked: [],
    layerGains: {},
    coins: 0,
    damageDealt: 1000,
    bossDamage: spec.boss?.poolHp ?? 0,
    healingDone: 0,
    deaths: 0,
    unitsEnd: [],
    unitStats: [],
  };
  return {
    time,
    reason: 'cleared',
    ...counts,
    unspawned: [],
    bossHpLeft: spec.boss ? 0 : null,
    teamLpLeft: spec.boss?.teamLp ?? null,
    perPlayer: Object.fromEntries(spec.players.map(({ playerId }) => [playerId, structuredClone(player)])),
  };
}
