import { currentLanguage } from '#web/lib/text/translator.ts';

/** In the reader's own time zone. */
export const wordTime = (time: number): string =>
  new Intl.DateTimeFormat(currentLanguage(), { dateStyle: 'medium', timeStyle: 'short' }).format(time);
