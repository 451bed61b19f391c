// What a room and the directory say to each other. Both ends are this Worker, so nothing here is parsed.
import type { Difficulty, House, Mode } from '#sim/ruleset/index.ts';
import type { DailyAnswer, DailyNotice } from './daily-notices.ts';
import type { Arrivals, MatchOutcome } from './admin-orders.ts';
import type { LeaseAnswer, LeaseNotice } from './budget.ts';
import type { SiteNotice } from './site-notice.ts';

/** There is one directory, with this name. */
export const DIRECTORY_NAME = 'directory';

/** What anybody may know of a public room, beyond its summary. */
export interface Listing {
  house: House;
  seatsFree: number;
  /** The living AIs whose seats may be asked for. */
  aiSeats: number;
  canWatch: boolean;
}

/** A room's state, as far as the directory needs it. No move changes it. */
export interface RoomSummary {
  mode: Mode;
  difficulty: Difficulty;
  /** The humans who hold a seat. With none the room has closed. */
  players: number;
  /** Who they are, for the host's page. */
  people?: { name: string; keyHash?: string }[];
  /** Whether one of them is connected. */
  isAttended: boolean;
  inMatch: boolean;
  /** It has closed, and is still stored for a result that waits. */
  isKept?: true;
  isDaily: boolean;
  /** Null for a private room. */
  listing: Listing | null;
}

export interface RoomReport extends RoomSummary {
  t: 'report';
  code: string;
  /** Rises with each change, so that a repeated or late report is harmless. */
  version: number;
}

/** The kind of lobby that quick play looks for, or opens. */
export interface QuickChoice {
  difficulty: Difficulty;
  format: House['format'];
}

export type DirectoryNotice = DailyNotice | RoomReport | LeaseNotice | Arrivals | MatchOutcome;

/** What the directory has to say in return. It may come late or never. */
export interface DirectoryAnswer {
  /** The directory's clock. */
  at: number;
  daily?: DailyAnswer;
  leases?: LeaseAnswer;
  /** That of the report which it heard. */
  reportVersion?: number;
  /** The key hashes of those `Arrivals` whom the site's host has blocked. */
  blocked?: string[];
  siteNotice?: SiteNotice;
}
