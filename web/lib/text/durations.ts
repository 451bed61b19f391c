// The times that the room promises, in words, for any text that repeats a promise.
import { ABSENCE_MS, PAUSE_HELD_MS, PAUSES_PER_MATCH } from '#protocol/constants.ts';
import { t } from './translator.ts';

const UNIT_MS = { second: 1000, minute: 60_000, hour: 3_600_000, day: 86_400_000 };

function duration(ms: number, unit: keyof typeof UNIT_MS): string {
  const format = new Intl.NumberFormat(t('language.formats'), { style: 'unit', unit, unitDisplay: 'long' });
  return format.format(ms / UNIT_MS[unit]);
}

export const promises = (): Record<string, string | number> => ({
  grace: duration(ABSENCE_MS.grace, 'second'),
  lobbySeat: duration(ABSENCE_MS.lobbySeat, 'minute'),
  lobby: duration(ABSENCE_MS.lobby, 'hour'),
  match: duration(ABSENCE_MS.match, 'day'),
  result: duration(ABSENCE_MS.result, 'hour'),
  pauseHeld: duration(PAUSE_HELD_MS, 'second'),
  pauses: PAUSES_PER_MATCH,
});
