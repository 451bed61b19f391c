// An authority's running figures. They are shown to the others and decide nothing.
import type { BattleSpec } from '#sim/battle/spec.ts';
import { overtimeCost, playersOf } from './battles.ts';
import { PROGRESS_EVERY_MS, type RequestOf } from './protocol/index.ts';
import type { Play, Room, RunningBattle } from './state.ts';
import { roomNow, tell, type Peer, type Turn } from './turn.ts';

type Progress = RequestOf<'b.progress'>;

/** The battle, if this player may still report on it. Any other report is stale or foreign, and is ignored. */
export function awaitedBattle(play: Play, battleId: string, playerId: string): RunningBattle | undefined {
  return play.battles.find(
    ({ spec, authority, report }) => spec.battleId === battleId && authority === playerId && !report,
  );
}

export function poolAfter(
  boss: NonNullable<BattleSpec['boss']>,
  { gt, bossDmg = 0, leaks = 0 }: Progress,
): { hp: number; max: number; teamLp: number } {
  return {
    hp: Math.max(0, boss.poolHp - bossDmg),
    max: boss.poolMax,
    teamLp: Math.max(0, boss.teamLp - Math.floor(leaks) - overtimeCost(gt)),
  };
}

export function takeProgress(
  turn: Turn,
  room: Room,
  play: Play,
  peer: Peer,
  playerId: string,
  report: Progress,
): void {
  const battle = awaitedBattle(play, report.battleId, playerId);
  if (!battle) return;
  const { memory, now } = turn;
  const { spec } = battle;
  peer.attachment.reportedAt = roomNow(turn, room);
  memory.progress.set(spec.battleId, report);
  turn.showsProgress = now - memory.progressShownAt >= PROGRESS_EVERY_MS.field;

  if (!spec.boss || now - memory.poolSentAt < PROGRESS_EVERY_MS.leader) return;
  memory.poolSentAt = now;
  const pool = poolAfter(spec.boss, report);
  const acked = { [spec.fieldId]: spec.boss.poolHp - pool.hp };
  for (const player of playersOf(spec)) tell(turn, player, { t: 'b.pool', ...pool, acked });
}
