// Every length of time that the room counts, in ms. `forPeople` and `forPace` apply the scale that each takes.
import type { Settings } from './settings.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

/** Divided by WAIT_SCALE. */
export const SEAT_WINDOW = { lobby: MINUTE, match: 10 * MINUTE };
export const EXPIRY = { lobby: 2 * HOUR, match: 24 * HOUR };

/** Divided by TIME_SCALE. */
export const AUTHORITY_GRACE = 15 * SECOND;
export const BOT_DELAY = { first: 900, perSeat: 350 };

/** Never scaled. */
export const HELLO_TIMEOUT = 10 * SECOND;
export const SOCKET_SILENCE = 90 * SECOND;
export const LEADER_SILENCE = 12 * SECOND;
export const REROLL_GAP = 300;
export const OUTAGE = 2 * MINUTE;
export const RETRY_DELAY = 2 * SECOND;
export const UNREADABLE_KEPT = 30 * 24 * HOUR;
/** An alarm this overdue has died without firing. */
export const DEAD_ALARM = 5 * SECOND;

export const forPeople = (settings: Settings, ms: number): number => Math.ceil(ms / settings.WAIT_SCALE);
export const forPace = (settings: Settings, ms: number): number => Math.ceil(ms / settings.TIME_SCALE);
