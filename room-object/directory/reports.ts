// When a room reports to the directory: as its summary changes, and again on an event that happens anyway.
import type { RoomSummary } from '#protocol/directory.ts';
import type { Deadline } from '../runtime/deadlines.ts';
import { audience, type EventContext } from '../runtime/event-context.ts';
import type { Reporting, Room } from '../state.ts';
import { closedSummaryOf, summaryOf } from './summary.ts';

/** A lobby that strangers look for is put back on the list sooner than a room that is only counted. */
const REPEAT_MS = {
  publicLobby: { unanswered: 15_000, answered: 60_000 },
  other: { unanswered: 60_000, answered: 300_000 },
};
/** Keeps a host who changes options without end from flooding the directory. */
const ALLOWANCE = { burst: 20, everyMs: 10_000 };
const BREAK_UP_MS = 120_000;

const repeatsOf = ({ listing, inMatch }: RoomSummary): (typeof REPEAT_MS)['other'] =>
  listing && !inMatch ? REPEAT_MS.publicLobby : REPEAT_MS.other;

function repeatAt({ peers }: EventContext, time: number): void {
  for (const { attachment } of peers) attachment.reportAgainAt = time;
}

function send(ctx: EventContext, code: string, { summary, version }: Reporting): void {
  ctx.notices.push({ t: 'report', code, version, ...summary });
  repeatAt(ctx, ctx.now + repeatsOf(summary).unanswered);
}

/** A team that leaves after its match does so one by one, and only the last steps are worth a row each. */
const isBreakingUp = ({ now }: EventContext, room: Room, before: RoomSummary, after: RoomSummary): boolean =>
  now - (room.endedAt ?? -Infinity) < BREAK_UP_MS &&
  !before.inMatch &&
  after.isAttended &&
  after.players > 1 &&
  after.players < before.players;

const allowedAt = ({ fullAt }: Reporting): number => fullAt - (ALLOWANCE.burst - 1) * ALLOWANCE.everyMs;

function sendChange(ctx: EventContext, code: string, reporting: Reporting): void {
  reporting.fullAt = Math.max(reporting.fullAt, ctx.now) + ALLOWANCE.everyMs;
  reporting.isOwed = false;
  reporting.wasAttended = reporting.summary.isAttended;
  send(ctx, code, reporting);
}

function reportChange(ctx: EventContext, room: Room, summary: RoomSummary): void {
  const last = room.reporting;
  // The clock puts a new room's versions above those of an earlier room with its code.
  const version = Math.max(ctx.now, (last?.version ?? 0) + 1);
  const reporting = { fullAt: 0, isOwed: false, wasAttended: false, ...last, summary, version };
  room.reporting = reporting;
  if (last && isBreakingUp(ctx, room, last.summary, summary)) return;
  // A room that all have left does not wake to report, so it has no later chance.
  const isLastWord = summary.players === 0 || (reporting.wasAttended && !summary.isAttended);
  if (isLastWord || ctx.now >= allowedAt(reporting)) sendChange(ctx, room.code, reporting);
  else reporting.isOwed = summary.isAttended;
}

/** Ends each event. `before` is the room as the event found it, which is all that is left of one that has closed. */
export function reportRoom(ctx: EventContext, before: Room | null): void {
  const room = ctx.room ?? before;
  if (!room) return;
  const summary = ctx.room ? summaryOf(room) : closedSummaryOf(room);
  const last = room.reporting;
  if (!last || JSON.stringify(last.summary) !== JSON.stringify(summary))
    return reportChange(ctx, room, summary);
  if (last.isOwed || !audience(ctx).some(({ attachment }) => !attachment.meter?.halt)) return;
  const dueAt = Math.max(...ctx.peers.map(({ attachment }) => attachment.reportAgainAt ?? 0));
  if (ctx.now >= dueAt) send(ctx, room.code, last);
  else repeatAt(ctx, dueAt);
}

export function noteReportHeard(ctx: EventContext, version: number | undefined): void {
  const reporting = ctx.room?.reporting;
  if (reporting && reporting.version === version)
    repeatAt(ctx, ctx.now + repeatsOf(reporting.summary).answered);
}

export function reportDeadlines(ctx: EventContext, { code, reporting }: Room): Deadline[] {
  return reporting?.isOwed ? [{ at: allowedAt(reporting), run: () => sendChange(ctx, code, reporting) }] : [];
}
