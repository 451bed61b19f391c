export { advanceBattle, createBattle, forceEnd, leaderState, type Battle } from './battle.ts';
export { meterRows, type MeterRow } from './output/meter.ts';
export { walkRoute } from './movement/pathing.ts';
export { battleProgress, battleResult, offspringOf, resultDigest, runBattle } from './output/result.ts';
export { drainEvents, fieldMeta, snapshot, unitStats } from './output/snapshot.ts';
