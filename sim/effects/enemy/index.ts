export * from './offspring.ts';
export * from './channel.ts';
export * from './defences.ts';
export * from './attacks.ts';
export * from './selectors.ts';
export * from './leader-parts.ts';
export * from './triggers.ts';
