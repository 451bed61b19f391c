// To keep zod out of a bundle, import types from here and values from `constants.ts`.
export * from './client.ts';
export * from './constants.ts';
export * from './http.ts';
export * from './server.ts';
export * from './timeline.ts';
