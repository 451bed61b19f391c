export { advanceBattle, createBattle, forceEnd, leaderState, type Battle } from './battle.ts';
export { walkRoute } from './pathing.ts';
export { battleProgress, battleResult, offspringOf, resultDigest, runBattle } from './result.ts';
export { drainEvents, fieldMeta, snapshot, unitStats } from './snapshot.ts';
