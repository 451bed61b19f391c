export * from './branch.ts';
export * from './general.ts';
