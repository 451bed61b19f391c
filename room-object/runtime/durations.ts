// Every length of time that the room counts, in ms. `forPeople` and `forPace` apply the scale that each takes.
import { ABSENCE_MS } from '#protocol/index.ts';
import type { Settings } from '#protocol/variables.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

/** Divided by WAIT_SCALE, as are the protocol's `ABSENCE_MS` and `PAUSE_HELD_MS`. */
export const SPECTATOR_WINDOW = { lobby: MINUTE, match: 10 * MINUTE };

/** Divided by TIME_SCALE. */
export const AUTHORITY_GRACE = 15 * SECOND;
export const BOT_DELAY = { first: 900, perSeat: 350 };

/** Never scaled. */
export const HELLO_TIMEOUT = 10 * SECOND;
export const SOCKET_SILENCE = 90 * SECOND;
/** This long after the last change nobody is taken to be waiting, and the room stops looking for silent sockets. */
export const SILENCE_WATCH = ABSENCE_MS.lobby;
export const LEADER_SILENCE = 12 * SECOND;
export const REROLL_GAP = 300;
export const OUTAGE = 2 * MINUTE;
export const RETRY_DELAY = 2 * SECOND;
export const DAILY_START_WAIT = 5 * SECOND;
/** The wait before a daily score is posted again doubles, and the room is kept for it for a limited time. */
export const DAILY_RETRY = { first: 10 * SECOND, longest: HOUR, keptFor: 7 * 24 * HOUR };
export const UNREADABLE_KEPT = 30 * 24 * HOUR;
/** For this long a lease that has been asked for is not spent. After that, silence counts as a yes. */
export const LEASE_PATIENCE = SECOND;
/** A room's first match whose lease is refused later than this goes on. */
export const CALL_OFF_WITHIN = 10 * SECOND;
/** Any later match starts on news of the budget that is at most this old. */
export const START_NEWS_FRESH = 5 * SECOND;
/** After a socket was closed for its debt. */
export const DEBTOR_BARRED = MINUTE;
/** A request in the lobby asks the directory again for a standing that is this old. */
export const STANDING_FRESH = 30 * SECOND;
/** An alarm this overdue has died without firing. */
export const DEAD_ALARM = 5 * SECOND;
/** A room with nothing to do for this long moves a stale alarm out of the way. */
export const IDLE = HOUR;

export const forPeople = (settings: Settings, ms: number): number => Math.ceil(ms / settings.WAIT_SCALE);
export const forPace = (settings: Settings, ms: number): number => Math.ceil(ms / settings.TIME_SCALE);
