// The checks spell out the durations that players are promised, so that a change to the room's own fails them.
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
