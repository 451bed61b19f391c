import { BOT_LEVELS, type BotLevel } from '../ruleset/index.ts';

export { BOT_LEVELS, type BotLevel };

/** How the bot plays a seat. With nothing given, it is the regular. */
export interface BotStyle {
  level?: BotLevel;
  /** It plays for a human who is absent, and so sells, destroys and uses up nothing. */
  caretaker?: boolean;
}
