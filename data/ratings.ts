// The expert bot's notes. They are no part of the rules, and the site never loads them.
import type { Ratings } from '#sim/bot/index.ts';
import measured from './ratings.json' with { type: 'json' };

// JSON has no tuples.
export const ratings = measured as unknown as Ratings;
