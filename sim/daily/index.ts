// The daily challenge: what is played on each day, and what a match scores.
export { POINTS, scorePartsOf, totalOf } from './score.ts';
export { DAILY_DIFFICULTY, dailySetup, type DailySetup } from './setup.ts';
