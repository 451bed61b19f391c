export type { Branch } from './define.ts';
export * from './melee.ts';
export * from './ranged.ts';
