export { t } from '#web/lib/text/wording.ts';
