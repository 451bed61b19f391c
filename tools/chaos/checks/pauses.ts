// Who may stop a match, and who may let it go on.
import type { Room } from '#room/state.ts';
import { isAlive, playerOf } from '#sim/match/state.ts';
import { demand } from './breach.ts';
import { MINUTE } from '../durations.ts';
import type { World } from '../world.ts';

export class PauseCheck {
  readonly #world: World;
  /** By match and token. */
  readonly #taken = new Map<string, number>();

  constructor(world: World) {
    this.#world = world;
  }

  /** Takes the stored room before a commit and after it. */
  afterCommit(before: Room, after: Room): void {
    const { now, auditor } = this.#world;
    const { attendance } = auditor;
    if (!before.play || !after.play) return;
    // Pauses go with a person, whose id changes with their seat.
    if (attendance.askerOf('room.answerAsk', 'room.seatToAi', 'room.leave') && before.play.pause?.by) {
      return demand(after.play.pause?.at === before.play.pause.at, 'a change of seat ends no pause');
    }
    const [was, is] = [before.play.pause, after.play.pause];
    const asker = attendance.askerOf('g.pause');

    if (is?.by && is.by !== was?.by && after.mode === 'coop') {
      const key = `${after.matchNo} ${after.seats.find(({ playerId }) => playerId === is.by)?.token}`;
      const taken = (this.#taken.get(key) ?? 0) + 1;
      this.#taken.set(key, taken);
      const isCounted = after.play.pausesUsed[is.by] === taken;
      demand(asker === is.by && isCounted && taken <= 3, 'each player has three pauses a match');
      auditor.cases.push('teamPause');
    }
    if (was?.by && is?.by !== was.by) {
      const mayEnd =
        asker === was.by ||
        now - was.at >= MINUTE ||
        !after.seats.some(({ playerId }) => playerId === was.by);
      const endsWithBattle = after.mode === 'solo' && after.play.battles.length === 0;
      const hasRunOut = after.isPublic === true && now - was.at >= MINUTE;
      demand(
        endsWithBattle || hasRunOut || (asker !== undefined && mayEnd),
        'a pause ends only when a player who may end it asks',
      );
    }
    if (was?.by !== null) return;

    const { match, absent } = before.play;
    const isFirstBack = before.seats.every(({ droppedAt }) => droppedAt !== null);
    const endsBreak = isFirstBack && now - was.at >= MINUTE;
    const missing = after.seats.filter(({ playerId }) => {
      const player = playerOf(match, playerId);
      const isExcused = !isAlive(player) || player.autoplay || (!endsBreak && absent.includes(playerId));
      return !isExcused && !attendance.hasSocket(playerId);
    });
    if (!is)
      demand(asker !== undefined || missing.length === 0, 'the first to return finds the match paused');
    else if (isFirstBack && after.seats.some(({ droppedAt }) => droppedAt === null))
      auditor.cases.push('pausedOnReturn');
  }
}
