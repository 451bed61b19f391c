import type { DirectoryAnswer } from '#protocol/directory.ts';
import { followAdminAnswer } from '../admin/answers.ts';
import { applyDailyAnswer } from '../daily/events.ts';
import { followLeaseAnswer } from '../budget/answers.ts';
import type { EventContext } from '../runtime/event-context.ts';
import { noteReportHeard } from './reports.ts';

/** An answer is an event of its own: the room may have changed, or closed, since it asked. */
export function applyAnswer(ctx: EventContext, answer: DirectoryAnswer): void {
  noteReportHeard(ctx, answer.reportVersion);
  if (answer.leases) followLeaseAnswer(ctx, answer.leases);
  followAdminAnswer(ctx, answer);
  if (answer.daily) applyDailyAnswer(ctx, answer.daily);
}
