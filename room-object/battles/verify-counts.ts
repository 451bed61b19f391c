import type { Play, Room, VerifyCounts } from '../state.ts';
import { log, type EventContext } from '../runtime/event-context.ts';

const EVENTS: Record<keyof VerifyCounts, string> = {
  checked: 'battle.checked',
  mismatches: 'battle.mismatch',
  rejected: 'battle.rejected',
  takeovers: 'battle.takeover',
};

/** Logs one line now, and adds to the totals that are logged as the match ends. */
export function count(
  ctx: EventContext,
  room: Room,
  play: Play,
  what: keyof VerifyCounts,
  fields: { battleId: string; cause?: string },
): void {
  play.counts[what] += 1;
  log(ctx, room, EVENTS[what], fields);
}

/** A total is not worth a row of its own, so this waits on the sender's socket for the match's next change. */
export function countLateCheck(ctx: EventContext, room: Room, battleId: string): void {
  const attachment = ctx.sender?.attachment;
  if (attachment) attachment.lateChecks = (attachment.lateChecks ?? 0) + 1;
  log(ctx, room, EVENTS.checked, { battleId });
}

export function addLateChecks({ peers }: EventContext, play: Play): void {
  for (const { attachment } of peers) {
    play.counts.checked += attachment.lateChecks ?? 0;
    delete attachment.lateChecks;
  }
}
