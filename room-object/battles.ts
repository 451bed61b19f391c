// A battle's clock, and whose result counts.
import type { BattleResult } from '#sim/battle/result-types.ts';
import { fieldsOf, OVERTIME, type BattleSpec } from '#sim/battle/spec.ts';
import type { ServerMessageOf } from './protocol/index.ts';
import type { Settings } from './settings.ts';
import type { Play, Room, RunningBattle } from './state.ts';
import { roomNow, type Turn } from './turn.ts';

const BATTLE_SPEED = 2;

/** However fast a leader falls, its round lasts this many game seconds. */
const SHORTEST_LEADER_ROUND = 5;

/** Game seconds per real second. */
export const speedOf = (settings: Settings): number => BATTLE_SPEED * settings.TIME_SCALE;

export const playersOf = (spec: BattleSpec): string[] =>
  fieldsOf(spec).flatMap(({ players }) => players.map(({ playerId }) => playerId));

export function fieldIdOf(spec: BattleSpec, playerId: string): string {
  const own = fieldsOf(spec).find(({ players }) => players.some((player) => player.playerId === playerId));
  return (own ?? spec).fieldId;
}

/** The game second by which the battle must have ended: its limit, or when overtime empties the team's LP. */
export const lastSecondOf = (spec: BattleSpec): number =>
  spec.timeLimit ?? OVERTIME.after + (spec.boss?.teamLp ?? 0) * OVERTIME.secondsPerLp;

export const overtimeCost = (gameSeconds: number): number =>
  Math.max(0, Math.floor((gameSeconds - OVERTIME.after) / OVERTIME.secondsPerLp));

/** When the field's clock shows `gameSeconds`, on the room's clock. */
export const timeAt = (battle: RunningBattle, gameSeconds: number): number =>
  battle.startAt + Math.ceil((gameSeconds / battle.speed) * 1000);

export function needsJob(battle: RunningBattle): boolean {
  return !battle.computed && (battle.check !== 'none' || (battle.authority === null && !battle.report));
}

/** The result that counts, once nothing more is awaited. */
export function acceptedResult(battle: RunningBattle): BattleResult | null {
  if (needsJob(battle)) return null;
  if (battle.report) return battle.check === 'overrule' ? battle.computed : battle.report.result;
  return battle.authority === null ? battle.computed : null;
}

/** A result is held until the field's clock reaches it. */
export function releaseTime(battle: RunningBattle): number | null {
  const result = acceptedResult(battle);
  return result && timeAt(battle, Math.max(result.time, battle.spec.boss ? SHORTEST_LEADER_ROUND : 0));
}

type Start = ServerMessageOf<'b.start'>;

function start(
  { now }: Turn,
  spec: BattleSpec,
  playerId: string,
  state: Pick<Start, 'authoritative' | 'elapsed' | 'speed' | 'done'>,
): Start {
  const { battleId, kind } = spec;
  const startAt = now - Math.round((state.elapsed / state.speed) * 1000);
  const fieldId = fieldIdOf(spec, playerId);
  return { t: 'b.start', battleId, fieldId, kind, spec, startAt, serverNow: now, watch: false, ...state };
}

export function startMessage(turn: Turn, room: Room, battle: RunningBattle, playerId: string): Start {
  const { spec, speed, startAt, authority } = battle;
  const end = acceptedResult(battle)?.time ?? Infinity;
  const elapsed = Math.min(end, ((roomNow(turn, room) - startAt) * speed) / 1000);
  return start(turn, spec, playerId, {
    authoritative: authority === playerId,
    elapsed,
    speed,
    done: elapsed === end,
  });
}

/** The player's battle of this round, running or finished. */
export function currentStart(turn: Turn, room: Room, play: Play, playerId: string): Start | null {
  const isOwn = ({ spec }: { spec: BattleSpec }): boolean => playersOf(spec).includes(playerId);
  const running = play.battles.find(isOwn);
  if (running) return startMessage(turn, room, running, playerId);
  const finished = play.match.battles.find(isOwn);
  if (!finished?.result) return null;
  const speed = speedOf(turn.env.settings);
  return start(turn, finished.spec, playerId, {
    authoritative: false,
    elapsed: finished.result.time,
    speed,
    done: true,
  });
}
