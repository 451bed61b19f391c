// An authority's running figures. They are shown to the others and decide nothing.
import { overtimeCost, type BattleSpec } from '#sim/battle/spec.ts';
import { TICKER_PRIORITIES } from '#sim/match/notices.ts';
import { text } from '#sim/text.ts';
import { POOL_EVERY_MS, PROGRESS_EVERY_MS, type RequestOf } from '#protocol/index.ts';
import type { Play, Room, RunningBattle } from '../state.ts';
import { broadcast, roomNow, type Peer, type EventContext } from '../runtime/event-context.ts';
import { viewersOf } from '../sync/watching.ts';

/** A player who has dealt one of these percentages of the leader's pool gets a ticker. */
const DAMAGE_MARKS = [20, 50, 80];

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
  ctx: EventContext,
  room: Room,
  play: Play,
  peer: Peer,
  playerId: string,
  report: Progress,
): void {
  const battle = awaitedBattle(play, report.battleId, playerId);
  if (!battle) return;
  const { memory, now } = ctx;
  const { spec } = battle;
  peer.attachment.reportedAt = roomNow(ctx, room);
  announceDamage(ctx, play, spec, report);
  memory.progress.set(spec.battleId, report);
  ctx.showsProgress = now - memory.progressShownAt >= PROGRESS_EVERY_MS.field;

  if (!spec.boss || now - memory.poolSentAt < POOL_EVERY_MS) return;
  memory.poolSentAt = now;
  const pool = poolAfter(spec.boss, report);
  const acked = { [spec.fieldId]: spec.boss.poolHp - pool.hp };
  for (const viewer of viewersOf(ctx, play, spec.battleId))
    viewer.peer.after.push({ t: 'b.pool', ...pool, acked });
}

function announceDamage(
  ctx: EventContext,
  { match }: Play,
  { battleId, boss }: BattleSpec,
  { by }: Progress,
): void {
  const earlier = ctx.memory.progress.get(battleId)?.by;
  // After a wake there is no earlier report, and what it would have held has been announced.
  if (!boss || !by || !earlier) return;
  const markOf = (damage = 0): number =>
    DAMAGE_MARKS.findLast((mark) => damage * 100 >= mark * boss.poolMax) ?? 0;
  for (const { playerId, seat, name } of match.players) {
    const percent = markOf(by[playerId]);
    if (percent <= markOf(earlier[playerId])) continue;
    broadcast(ctx, {
      t: 'm.ticker',
      id: `${battleId}.${seat}.${percent}`,
      type: 'leaderDamage',
      priority: TICKER_PRIORITIES.leaderDamage,
      playerId,
      text: text('match.ticker.leaderDamage', { player: name, percent }),
    });
  }
}
