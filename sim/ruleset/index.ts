export * from './bot-levels.ts';
export * from './duration.ts';
export * from './handicaps.ts';
export * from './house.ts';
export * from './modes.ts';
export * from './resolve.ts';
export * from './ruleset.ts';
export type * from './tables.ts';
