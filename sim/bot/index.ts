// The bot plays through the same intents as a human. Its prep has three steps, so that a room can do other work
// in between: `shopFor`, a rehearsal, and `finishPrep`.
export { best, total, type BotView } from './bot-view.ts';
export * from './expert/ratings.ts';
export { forecastSteps, leaderForecast, type Forecast } from './forecast/runs.ts';
export type { ForecastViews } from './forecast/specs.ts';
export { nextIntent, type Turn } from './intents.ts';
export { playMatch } from './play.ts';
export { advanceRehearsal, finishPrep, startRehearsal, type Rehearsal } from './rehearsal.ts';
export { CHALLENGE_POLICIES, forcedBond, TRADING_POLICIES, type BotStyle, type Plan } from './style.ts';
export { botsToPlay, MAX_INTENTS, playSeat, shopFor, type Slice } from './turns.ts';
