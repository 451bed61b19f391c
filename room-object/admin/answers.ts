import type { DirectoryAnswer } from '#protocol/directory.ts';
import type { EventContext } from '../runtime/event-context.ts';
import { obey } from './orders.ts';

/** The notice rides on each answer, so that it also reaches those who enter after it was posted. */
export function followAdminAnswer(ctx: EventContext, { blocked, siteNotice }: DirectoryAnswer): void {
  if (ctx.room && blocked) obey(ctx, ctx.room, { t: 'block', keyHashes: blocked });
  if (ctx.room && siteNotice) obey(ctx, ctx.room, { t: 'announce', notice: siteNotice });
}
