import { lookup, type Content } from '../../content.ts';
import { digestOf } from '../../digest.ts';
import { advanceBattle, createBattle, leaderState, type Battle } from '../battle.ts';
import type { Field, Player } from '../field.ts';
import { goalStatuses } from '../goals.ts';
import { RESULT_LIMITS, type BattleProgress, type BattleResult, type PlayerResult } from './result-types.ts';
import { heldSp } from '../units/skills.ts';
import type { BattleSpec } from '../spec.ts';
import { secondsOf } from '../tick/time.ts';
import { hpRatio, isCounted } from '../units/unit.ts';

export function runBattle(spec: BattleSpec, content: Content): BattleResult {
  const battle = createBattle(spec, content);
  advanceBattle(battle, Infinity);
  return battleResult(battle);
}

export function battleResult(battle: Battle): BattleResult {
  const { reason, fields } = battle;
  if (!reason) throw new Error('The battle is still running');
  const leader = leaderState(battle);
  const players = fields.flatMap((field) =>
    field.players.map((player) => [player.id, playerResult(battle, field, player)] as const),
  );
  const unspawned = fields.flatMap(({ pending }) => pending.toReversed()).slice(0, RESULT_LIMITS.unspawned);
  return {
    time: secondsOf(battle.tick),
    reason,
    killed: sum(players, ([, result]) => result.killed),
    total: sum(players, ([, result]) => result.total),
    resolved: sum(fields, (field) => field.resolved),
    unspawned: unspawned.map(({ record, lineage: { sourcePlayerId } }) => ({
      enemyKey: record.id,
      ...(sourcePlayerId && { sourcePlayerId }),
    })),
    bossHpLeft: leader?.hp ?? null,
    teamLpLeft: leader?.teamLp ?? null,
    perPlayer: Object.fromEntries(players),
  };
}

export function battleProgress(battle: Battle): BattleProgress {
  const { fields, pool, spec } = battle;
  const players = fields.flatMap((field) => field.players);
  const challenged = players.filter(({ goals }) => goals.length > 0);
  return {
    gt: secondsOf(battle.tick),
    killed: sum(players, ({ tally }) => tally.killed),
    total: sum(fields, (field) => sum(field.players, (player) => totalOf(battle, field, player))),
    resolved: sum(fields, (field) => field.resolved),
    leaks: pool && spec.boss ? spec.boss.teamLp - pool.teamLp : sum(players, ({ tally }) => tally.leaks),
    bossDmg: sum(players, ({ tally }) => tally.bossDamage),
    by: Object.fromEntries(players.map(({ id, tally }) => [id, tally.bossDamage])),
    ...(pool && {
      leaksBy: Object.fromEntries(players.map(({ id, leaked }) => [id, sum(leaked, ({ lpr }) => lpr)])),
    }),
    ...(spec.kind === 'unite' && { left: standingByLeaker(battle) }),
    ...(challenged.length > 0 && {
      goals: Object.fromEntries(challenged.map(({ id }) => [id, goalStatuses(battle, id)])),
    }),
    done: battle.reason !== null,
  };
}

function standingByLeaker({ spec, fields }: Battle): Record<string, number> {
  const standing = fields.flatMap(({ pending, enemies, players }) => [
    ...[...pending, ...enemies.filter(({ alive }) => alive)].map(({ record, lineage }) => ({
      ...lineage,
      lpr: record.lpCost ?? 1,
    })),
    ...players.flatMap(({ leaked }) => leaked),
  ]);
  const leakers = new Set(spec.spawns.flatMap(({ sourcePlayerId }) => sourcePlayerId ?? []));
  return Object.fromEntries(
    [...leakers].map((id) => [
      id,
      sum(standing, ({ sourcePlayerId, tag, lpr }) => (sourcePlayerId === id && isCounted(tag) ? lpr : 0)),
    ]),
  );
}

export const resultDigest = (result: BattleResult): string => digestOf(result);

/** The enemies that one can bring onto the field, and those that they can. */
export function offspringOf(content: Content, enemyKey: string): string[] {
  const childrenOf = (id: string): string[] =>
    lookup(content.enemies, id).abilities.flatMap(({ offspring }) => offspring);
  const found = new Set(childrenOf(enemyKey));
  for (const id of found) for (const child of childrenOf(id)) found.add(child);
  return [...found];
}

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** At a time-out, those that never spawned no longer count. */
function totalOf({ reason }: Battle, { pending }: Field, player: Player): number {
  if (reason !== 'timeout') return player.tally.total;
  return (
    player.tally.total -
    pending.filter(({ lineage }) => lineage.half === player && isCounted(lineage.tag)).length
  );
}

function playerResult(battle: Battle, field: Field, player: Player): PlayerResult {
  const { tally } = player;
  const total = totalOf(battle, field, player);
  const operators = player.operators.flatMap((ally) =>
    ally.role.kind === 'operator' ? [{ ally, uid: ally.role.spec.uid }] : [],
  );
  const placed = field.summonTiles.flatMap(({ player: own, unit, uid }) =>
    own === player && unit && uid !== undefined ? [{ ally: unit, uid }] : [],
  );
  return {
    killed: tally.killed,
    total,
    resolved: Math.min(total, tally.resolved),
    perfect: tally.leaks === 0,
    leaked: player.leaked,
    layerGains: player.layerGains,
    coins: tally.coins,
    damageDealt: Math.round(tally.damageDealt),
    bossDamage: Math.round(tally.bossDamage),
    healingDone: Math.round(tally.healingDone),
    deaths: tally.deaths,
    unitsEnd: [...operators, ...placed].map(({ ally, uid }) => ({
      uid,
      hpPct: Math.min(1, hpRatio(ally)),
      sp: heldSp(ally),
      alive: ally.alive,
    })),
    unitStats: operators.map(({ ally: { tally: own }, uid }) => ({
      uid,
      dealt: Math.round(own.dealt),
      taken: Math.round(own.taken),
      healed: Math.round(own.healed),
      kills: own.kills,
    })),
    ...(player.goals.length > 0 && { goals: goalStatuses(battle, player.id) }),
  };
}
