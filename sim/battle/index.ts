export { advanceBattle, createBattle, forceEnd, leaderState, type Battle } from './battle.ts';
export { meterRows, type MeterRow } from './meter.ts';
export { walkRoute } from './pathing.ts';
export { battleProgress, battleResult, offspringOf, resultDigest, runBattle } from './result.ts';
export { drainEvents, fieldMeta, snapshot, unitStats } from './snapshot.ts';
