// A match as its host sees it. The state is plain JSON that these functions change in place. It has no clock:
// `waitOf` says what it waits for, and the host calls `advance` or `submitResult` when that has come.
export { applyIntent } from './apply-intent.ts';
export { fieldPlans, pendingSpecs, type FieldPlan } from './battles.ts';
export { branchMatch } from './branch.ts';
export { changeRules } from './change-rules.ts';
export { advance, createMatch, endWithError, submitResult, takeLog, waitOf, type Wait } from './flow.ts';
export { migrateMatch } from './migrations.ts';
export { takeNotices, TICKER_PRIORITIES } from './notices.ts';
export { privateView } from './private-view.ts';
export { publicView, type HostFacts } from './public-view.ts';
export { noteDisconnect } from './reroll.ts';
export { resultView } from './result.ts';
export { scoutView, unitStatsView } from './scouting.ts';
export type { LogEntry, MatchBattle, MatchOptions, MatchState, SeatOptions } from './state.ts';
