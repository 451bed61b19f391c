// A replay as the viewer offers it: rounds that were fought, each with its fields.
import {
  fieldsOf,
  resultDigest,
  type BattleResult,
  type PlayerResult,
  type PlayerSpec,
} from '#sim/battle/index.ts';
import { countedLeaks } from '#sim/match/index.ts';
import type { Replay, ReplayBattle, Standing } from '#sim/replay/index.ts';

export interface Defender extends PlayerSpec {
  name: string;
  /** Null if the match ended first. */
  result: PlayerResult | null;
  /** At the end of the round. */
  standing: Standing | null;
}

export interface Scene extends ReplayBattle {
  round: number;
  fieldId: string;
  /** The left half first. */
  defenders: Defender[];
  leaks: number;
}

export const leaksOf = (result: PlayerResult | null): number => (result ? countedLeaks(result) : 0);

/** Of a seat that changed hands: who held it as the battle ended. Undefined for any other. */
function holderOf(
  { options, rounds }: Replay,
  round: number,
  battleId: string,
  seat: number,
): string | undefined {
  if (!rounds.some(({ log }) => log.some((entry) => entry.t === 'seat' && entry.seat === seat)))
    return undefined;
  let holder = options.seats.find((each) => each.seat === seat)?.name;
  for (const entry of rounds.flatMap((each) => (each.round <= round ? each.log : []))) {
    if (entry.t === 'result' && entry.battleId === battleId) break;
    if (entry.t === 'seat' && entry.seat === seat) holder = entry.name;
    if (entry.t === 'branch') holder = entry.seats.find((each) => each.seat === seat)?.name;
  }
  return holder;
}

/** The rounds before a branch were played by those who first had the seats. */
function nameIn({ result, options }: Replay, { playerId, seat }: PlayerSpec): string {
  const known = [...result.players, ...options.seats];
  const player = known.find((each) => each.playerId === playerId && each.seat === seat);
  return (player ?? known.find((each) => each.seat === seat))?.name ?? playerId;
}

/** By round. A round with no battle is left out. */
export function scenesOf(replay: Replay): Scene[][] {
  const rounds = replay.rounds.map(({ round, battles, standings }) =>
    battles.flatMap((battle) => {
      const results = new Map(Object.entries(battle.result?.perPlayer ?? {}));
      return fieldsOf(battle.spec).map(({ fieldId, players }): Scene => {
        const defenders = players
          .toSorted((a, b) => a.side.localeCompare(b.side))
          .map((player) => ({
            ...player,
            name: holderOf(replay, round, battle.spec.battleId, player.seat) ?? nameIn(replay, player),
            result: results.get(player.playerId) ?? null,
            standing: standings.find(({ seat }) => seat === player.seat) ?? null,
          }));
        const leaks = defenders.reduce((total, { result }) => total + leaksOf(result), 0);
        return { ...battle, round, fieldId, defenders, leaks };
      });
    }),
  );
  return rounds.filter((scenes) => scenes.length > 0);
}

/** The field on which a seat fought first, or else the round's first. */
export const sceneOfSeat = (scenes: readonly Scene[], seat: number): Scene | undefined =>
  scenes.find(({ defenders }) => defenders.some((each) => each.seat === seat)) ?? scenes[0];

/** Every seat, by whoever held it on this field or else at the end. */
export function playersAt(
  { result }: Replay,
  { defenders }: Scene,
): Pick<Defender, 'playerId' | 'seat' | 'name'>[] {
  return result.players.map((last) => defenders.find(({ seat }) => seat === last.seat) ?? last);
}

/** Whether a playback that has ended in `result` went otherwise than the record says. */
export const differs = ({ digest }: ReplayBattle, result: BattleResult | null): boolean =>
  digest !== null && result !== null && resultDigest(result) !== digest;
