export { EngineRun } from './battle-run.ts';
export { replayOf } from './log-player.ts';
export { ownRules } from './own-rules.ts';
export { optionsOf } from './records.ts';
export { rulesOf, type Replay, type ReplayBattle, type Standing } from './replay.ts';
export type { BattleAnalysis, BattleRun, RulesFor, RulesModule } from './rules-module.ts';
export { firstDifference, type Difference } from './verify.ts';
