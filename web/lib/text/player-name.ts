import type { BotLevel } from '#sim/ruleset/index.ts';
import { t } from './translator.ts';

/** An AI's name comes with its level. */
export const nameWithLevel = ({ name, level }: { name: string; level?: BotLevel }): string =>
  level ? t('ui.bot.named', { name, level: t(`ui.bot.level.${level}`) }) : name;
