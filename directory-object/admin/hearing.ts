// The part of a room's call that concerns the host's page.
import type { DirectoryAnswer, DirectoryNotice } from '#protocol/directory.ts';
import type { DirectoryContext } from '../context.ts';
import { BLOCK_TABLE, isBlocked } from './blocks.ts';
import { readSiteNotice, SITE_NOTICE_TABLE } from './site-notice.ts';
import { countOutcome, WIN_RATE_TABLE } from './win-rates.ts';

export const ADMIN_TABLES = [BLOCK_TABLE, SITE_NOTICE_TABLE, WIN_RATE_TABLE];

export function hearForAdmin(
  ctx: DirectoryContext,
  notices: readonly DirectoryNotice[],
): Pick<DirectoryAnswer, 'blocked' | 'siteNotice'> {
  const blocked: string[] = [];
  for (const notice of notices) {
    if (notice.t === 'outcome') countOutcome(ctx, notice);
    if (notice.t === 'arrivals' || notice.t === 'daily.claim')
      blocked.push(...notice.keyHashes.filter((keyHash) => isBlocked(ctx, keyHash)));
  }
  const siteNotice = readSiteNotice(ctx);
  return { ...(blocked.length > 0 && { blocked }), ...(siteNotice && { siteNotice }) };
}
