// What rooms hear and say for the host's page. Both ends are this Worker, so nothing here is parsed.
import type { MatchKind, Outcome } from './admin.ts';
import type { SiteNotice } from './site-notice.ts';

export type HostOrder =
  { t: 'close' } | { t: 'block'; keyHashes: string[] } | { t: 'announce'; notice: SiteNotice | null };

/** Those who have just entered a public or daily room, or were in it as it became public. */
export interface Arrivals {
  t: 'arrivals';
  keyHashes: string[];
}

export interface MatchOutcome extends MatchKind {
  t: 'outcome';
  /** The same in a repeat of this notice. It does not give the room's code away. */
  id: string;
  outcome: Outcome;
}
