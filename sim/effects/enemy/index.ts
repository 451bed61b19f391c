export * from './cargo.ts';
export * from './channel.ts';
export * from './defences.ts';
export * from './offence.ts';
export * from './selectors.ts';
export * from './sendings.ts';
export * from './situations.ts';
