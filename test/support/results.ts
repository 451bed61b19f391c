import type { ClientMessage } from '#protocol/index.ts';
import { advanceBattle, battleProgress, createBattle } from '#sim/battle/index.ts';
import type { BattleResult } from '#sim/battle/output/result-types.ts';
import { TICKS_PER_SECOND, type BattleSpec } from '#sim/battle/spec.ts';
import type { Content } from '#sim/content.ts';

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

/** A plausible lie that changes somebody's LP: no leak where there was one, or one where there was none. */
export function falsified(spec: BattleSpec, truth: BattleResult): BattleResult {
  const lie = structuredClone(truth);
  const own = Object.values(lie.perPlayer)[0]!;
  const { enemyKey, mods, sourcePlayerId } = spec.spawns[0]!;
  own.perfect = !own.perfect;
  own.leaked = own.perfect ? [] : [{ enemyKey, mods, sourcePlayerId, lpr: 1, counted: true }];
  return lie;
}

/** What a browser would report at that game second. */
export function progressAt(spec: BattleSpec, content: Content, gameSeconds: number): ClientMessage {
  const battle = createBattle(spec, content);
  advanceBattle(battle, Math.round(gameSeconds * TICKS_PER_SECOND));
  return { t: 'b.progress', battleId: spec.battleId, ...battleProgress(battle) };
}
