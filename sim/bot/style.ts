export const BOT_LEVELS = ['novice', 'regular', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** How the bot plays a seat. With nothing given, it is the regular. */
export interface BotStyle {
  level?: BotLevel;
  /** It plays for a human who is absent, and so sells, destroys and uses up nothing. */
  caretaker?: boolean;
}
