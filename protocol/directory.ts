// What a room and the directory say to each other. Both ends are this Worker, so nothing here is parsed.
import type { Arrivals, MatchOutcome } from './admin-orders.ts';
import type { LeaseAnswer, LeaseNotice } from './budget.ts';
import type { SiteNotice } from './site-notice.ts';

/** There is one directory, with this name. */
export const DIRECTORY_NAME = 'directory';

/** A room's state, as far as the directory needs it. */
export interface RoomReport {
  t: 'report';
  code: string;
  /** Rises with each report, so that a repeated or late one is harmless. */
  version: number;
  /** The humans who hold a seat. With none the room has closed. */
  players: number;
  inMatch: boolean;
}

export type DirectoryNotice = RoomReport | LeaseNotice | Arrivals | MatchOutcome;

/** What the directory has to say in return. It may come late or never. */
export interface DirectoryAnswer {
  /** The directory's clock. */
  at: number;
  leases?: LeaseAnswer;
  /** The key hashes of those `Arrivals` whom the site's host has blocked. */
  blocked?: string[];
  siteNotice?: SiteNotice;
}
