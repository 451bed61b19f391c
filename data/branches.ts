export type { Branch } from './branches/define.ts';
export * from './branches/melee.ts';
export * from './branches/ranged.ts';
