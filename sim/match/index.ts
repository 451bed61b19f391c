// A match as its host sees it. The state is plain JSON that these functions change in place. It has no clock:
// `waitOf` says what it waits for, and the host calls `advance` or `submitResult` when that has come.
export { applyIntent } from './flow/apply-intent.ts';
export { fieldPlans, pendingSpecs, type FieldPlan } from './rounds/battles.ts';
export { branchMatch } from './flow/branch.ts';
export { changeRules } from './flow/change-rules.ts';
export { advance, createMatch, endWithError, submitResult, takeLog, waitOf, type Wait } from './flow/phases.ts';
export { migrateMatch } from './flow/migrations.ts';
export { takeNotices, TICKER_PRIORITIES } from './notices.ts';
export { privateView } from './views/private-view.ts';
export { publicView, type RoomFacts } from './views/public-view.ts';
export { noteDisconnect } from './drafts/reroll.ts';
export { resultView } from './views/result.ts';
export { scoutView, unitStatsView } from './views/scouting.ts';
export type { LogEntry, MatchBattle, MatchOptions, MatchState, SeatOptions } from './state.ts';
