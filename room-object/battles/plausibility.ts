// Whether a reported result could have come from its spec, judged without running the battle. The bounds are
// what no honest battle can pass, however strong the board. An honest result is rebuilt unchanged.
import { judgeGoal, type Ended } from '#sim/battle/goals.ts';
import { offspringOf } from '#sim/battle/index.ts';
import type {
  BattleResult,
  GoalStatus,
  Leak,
  PlayerResult,
  Unspawned,
} from '#sim/battle/output/result-types.ts';
import {
  fieldsOf,
  MAX_LAYERS,
  overtimeCost,
  type BattleSpec,
  type PlayerSpec,
  type SpawnSpec,
} from '#sim/battle/spec.ts';
import { itemEffects, lookup, type Content } from '#sim/content.ts';
import type { Effect } from '#sim/effects/effect.ts';
import { lastingEffect } from '#sim/effects/lasting.ts';
import { loadoutOf } from '#sim/loadout.ts';
import { lastSecondOf } from './timing.ts';

export type Verdict = { result: BattleResult } | { flaw: string };

/** A summoner's brood has no bound but time. */
const OFFSPRING_PER_SECOND = 10;

interface Wave {
  spawns: SpawnSpec[];
  /** The most enemies that can have been on the field. */
  most: number;
}

class Flaw extends Error {}

function demand(holds: boolean, flaw: string): asserts holds {
  if (!holds) throw new Flaw(flaw);
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function whole(value: number, name: string, max: number = Number.MAX_SAFE_INTEGER): number {
  demand(value >= 0 && value <= max, `${name} is not from 0 to ${max}`);
  return Math.round(value);
}

export function vetResult(spec: BattleSpec, content: Content, claim: BattleResult): Verdict {
  try {
    return { result: rebuild(spec, content, claim) };
  } catch (error) {
    if (error instanceof Flaw) return { flaw: error.message };
    throw error;
  }
}

function rebuild(spec: BattleSpec, content: Content, claim: BattleResult): BattleResult {
  const { time, reason } = claim;
  demand(time >= 0 && time <= lastSecondOf(spec) + 1, 'time is outside the battle');
  const players = fieldsOf(spec).flatMap((field) => field.players);
  demand(Object.keys(claim.perPlayer).length === players.length, 'the players are not those of the spec');

  const wave = waveOf(spec, content, time);
  const rebuilt = players.map((player) => {
    const own = claim.perPlayer[player.playerId];
    demand(own !== undefined, 'the players are not those of the spec');
    const result = rebuildPlayer(spec, content, wave, player, own);
    const goals = rebuildGoals({ content, player, result, time }, own);
    return [player.playerId, { ...result, ...(goals.length > 0 && { goals }) }] as const;
  });
  const results = rebuilt.map(([, result]) => result);
  const bounties = sum(wave.spawns.map(({ bounty, count }) => (bounty?.coins ?? 0) * count));
  demand(sum(results.map(({ coins }) => coins)) <= bounties, 'coins exceed the bounties');
  const unspawned = claim.unspawned.map(({ enemyKey, sourcePlayerId }) => {
    const sent = wave.spawns.some(
      (one) => one.enemyKey === enemyKey && one.sourcePlayerId === sourcePlayerId,
    );
    demand(sent, 'an unspawned enemy is not in the wave');
    return { enemyKey, ...(sourcePlayerId && { sourcePlayerId }) };
  });
  checkEscapes(content, wave, [...results.flatMap(({ leaked }) => leaked), ...unspawned]);

  const total = whole(claim.total, 'total', wave.most);
  return {
    time,
    reason,
    killed: whole(claim.killed, 'killed', wave.most),
    total,
    resolved: whole(claim.resolved, 'resolved', total),
    unspawned,
    ...rebuildEnding(spec, claim, results),
    perPlayer: Object.fromEntries(rebuilt),
  };
}

function waveOf(spec: BattleSpec, content: Content, time: number): Wave {
  const spawns = fieldsOf(spec).flatMap((field) => field.spawns);
  const parents = spawns.filter(({ enemyKey }) => offspringOf(content, enemyKey).length > 0);
  const brood = sum(parents.map(({ count }) => count)) * Math.ceil(time) * OFFSPRING_PER_SECOND;
  return { spawns, most: 4 * sum(spawns.map(({ count }) => count)) + 100 + brood };
}

/**
 * No more of an enemy can leak or stay unspawned than the wave holds, unless another enemy can make it. In a
 * unite that holds for each leaker, so that nobody is billed for a teammate's enemies.
 */
function checkEscapes(content: Content, wave: Wave, escaped: Unspawned[]): void {
  for (const [source, enemies] of Map.groupBy(escaped, (enemy) => enemy.sourcePlayerId)) {
    const spawns = wave.spawns.filter(({ sourcePlayerId }) => sourcePlayerId === source);
    const bred = new Set(spawns.flatMap(({ enemyKey }) => offspringOf(content, enemyKey)));
    for (const [enemyKey, copies] of Map.groupBy(enemies, (enemy) => enemy.enemyKey)) {
      const scheduled = sum(spawns.filter((spawn) => spawn.enemyKey === enemyKey).map(({ count }) => count));
      const most = bred.has(enemyKey) ? wave.most : scheduled;
      demand(copies.length <= most, 'more of an enemy got through than the wave holds');
    }
  }
}

function rebuildEnding(
  { boss }: BattleSpec,
  claim: BattleResult,
  players: PlayerResult[],
): Pick<BattleResult, 'bossHpLeft' | 'teamLpLeft'> {
  if (!boss) {
    demand(claim.reason !== 'forced', 'nothing forced this battle to end');
    return { bossHpLeft: null, teamLpLeft: null };
  }
  const leakCost = sum(players.flatMap(({ leaked }) => leaked.map(({ lpr }) => lpr)));
  const lpAtMost = Math.max(0, boss.teamLp - leakCost - overtimeCost(claim.time));
  const teamLpLeft = whole(claim.teamLpLeft ?? lpAtMost, 'teamLpLeft', lpAtMost);
  const bossHpLeft = claim.bossHpLeft ?? Math.max(0, boss.poolHp - sum(players.map((one) => one.bossDamage)));
  demand(bossHpLeft >= 0 && bossHpLeft <= boss.poolMax, 'bossHpLeft is outside the pool');
  demand((claim.reason === 'cleared') === bossHpLeft < 1, 'the reason does not match the pool');
  demand(claim.reason === 'cleared' || teamLpLeft === 0, 'the battle ended with both pool and LP left');
  return { bossHpLeft, teamLpLeft };
}

function rebuildPlayer(
  spec: BattleSpec,
  content: Content,
  wave: Wave,
  player: PlayerSpec,
  claim: PlayerResult,
): PlayerResult {
  const leaked = claim.leaked.map((leak) => rebuildLeak(content, wave, leak));
  demand(claim.perfect === leaked.every(({ counted }) => !counted), 'perfect does not match the leaks');
  checkUnits(claim.unitsEnd, [...player.units, ...(player.summons ?? [])]);
  checkUnits(claim.unitStats, player.units);
  const total = whole(claim.total, 'total', wave.most);
  return {
    killed: whole(claim.killed, 'killed', wave.most),
    total,
    resolved: Math.min(total, whole(claim.resolved, 'resolved')),
    perfect: claim.perfect,
    leaked,
    layerGains: rebuildLayerGains(spec, content, player, claim.layerGains),
    coins: whole(claim.coins, 'coins'),
    damageDealt: whole(claim.damageDealt, 'damageDealt'),
    bossDamage: whole(claim.bossDamage, 'bossDamage'),
    healingDone: whole(claim.healingDone, 'healingDone'),
    deaths: whole(claim.deaths, 'deaths'),
    unitsEnd: claim.unitsEnd.map(({ uid, hpPct, sp, alive }) => {
      demand(hpPct >= 0 && hpPct <= 1 && sp >= 0, "a unit's HP or SP is out of range");
      return { uid, hpPct, sp, alive };
    }),
    unitStats: claim.unitStats.map(({ uid, dealt, taken, healed, kills }) => ({
      uid,
      dealt: whole(dealt, 'dealt'),
      taken: whole(taken, 'taken'),
      healed: whole(healed, 'healed'),
      kills: whole(kills, 'kills'),
    })),
  };
}

/** A verdict must follow from its figure, and the figure from the rest of the result where that tells it. */
function rebuildGoals(ended: Ended, { goals: claims = [] }: PlayerResult): GoalStatus[] {
  const { goals = [] } = ended.player;
  demand(claims.length === goals.length, 'the goals are not those of the spec');
  return goals.map((spec, index) => {
    const claim = claims[index];
    demand(claim?.id === spec.id, 'the goals are not those of the spec');
    const { goal } = lookup(ended.content.challenges, spec.id);
    const figure = goal.figureIn?.(ended, spec) ?? Math.max(claim.figure, goal.leastIn?.(ended, spec) ?? 0);
    const status = judgeGoal(goal, spec, { figure, leaked: !ended.result.perfect, final: true });
    demand(claim.figure === figure && claim.state === status.state, 'a goal does not match the battle');
    return status;
  });
}

function checkUnits(listed: { uid: number }[], board: { uid: number }[]): void {
  const own = board.filter(({ uid }) => listed.some((unit) => unit.uid === uid));
  demand(own.length === listed.length, 'a unit is not on the board, or is listed twice');
}

/** A leak takes its multipliers, tag and source from the spawn that it is, or that bred it. */
function rebuildLeak(content: Content, wave: Wave, claim: Leak): Leak {
  const { enemyKey } = claim;
  const origins = [
    ...wave.spawns.filter((spawn) => spawn.enemyKey === enemyKey),
    ...wave.spawns
      .filter((spawn) => offspringOf(content, spawn.enemyKey).includes(enemyKey))
      .map((parent) => ({ ...parent, tag: undefined })),
  ];
  const origin = origins.find((spawn) => isSameOrigin(spawn, claim)) ?? origins[0];
  demand(origin !== undefined, 'a leaked enemy is not in the wave');
  const { mods, tag, sourcePlayerId } = origin;
  const counted = tag !== 'boss' && tag !== 'part';
  demand(claim.counted || !counted, 'a leak that counts is marked as not counted');
  const lpr = lookup(content.enemies, enemyKey).lpCost ?? 1;
  return { enemyKey, mods, lpr, counted, ...(tag && { tag }), ...(sourcePlayerId && { sourcePlayerId }) };
}

function isSameOrigin(spawn: SpawnSpec, leak: Leak): boolean {
  const stats = ['hp', 'atk', 'def', 'res', 'speed'] as const;
  return (
    spawn.tag === leak.tag &&
    spawn.sourcePlayerId === leak.sourcePlayerId &&
    stats.every((stat) => spawn.mods[stat] === leak.mods[stat])
  );
}

function rebuildLayerGains(
  spec: BattleSpec,
  content: Content,
  player: PlayerSpec,
  claim: PlayerResult['layerGains'],
): PlayerResult['layerGains'] {
  const gains = Object.entries(claim).filter(([, gain]) => gain !== 0);
  demand(gains.length === 0 || spec.flags.layerGainsEnabled, 'this battle gives no layers');
  const canFarm = effectsOf(content, player).some(
    (effect) => effect.phase === 'battle' && effect.gainsLayers,
  );
  const allowance = canFarm ? MAX_LAYERS : 60 + 4 * spec.round;
  return Object.fromEntries(
    gains.map(([bondId, gain]) => {
      const bond = player.bonds.find((held) => held.bondId === bondId);
      demand(bond !== undefined, 'layers went to a bond that the player does not have');
      return [bondId, whole(gain, `the gain of ${bondId}`, Math.min(allowance, MAX_LAYERS - bond.layers))];
    }),
  );
}

/** Every effect that the player brings into the battle. */
function effectsOf(content: Content, { units, bonds, bandId, playerEffects = [] }: PlayerSpec): Effect[] {
  const ofUnits = units.flatMap((unit) => {
    const { effects, trait, skill } = loadoutOf(content, unit);
    return [
      ...effects,
      ...trait,
      ...(skill?.effects ?? []),
      ...unit.items.flatMap((item) => itemEffects(lookup(content.items, item.id), item.golden)),
    ];
  });
  const ofBonds = bonds.flatMap(({ bondId, tier }) =>
    lookup(content.bonds, bondId)
      .tiers.slice(0, tier)
      .flatMap(({ effects }) => effects),
  );
  const lasting = playerEffects.flatMap((ref) => lastingEffect(content, ref) ?? []);
  return [...ofUnits, ...ofBonds, ...lasting, ...(bandId ? lookup(content.strategies, bandId).effects : [])];
}
