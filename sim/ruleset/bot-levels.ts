/** How well the AI plays a seat. A match records it as it does a name: no rule reads it. */
export const BOT_LEVELS = ['novice', 'regular', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const USUAL_BOT_LEVEL: BotLevel = 'regular';
