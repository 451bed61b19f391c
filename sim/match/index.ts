// A match as the room and the site see it. The state is plain JSON that these functions change in place. It has no clock:
// `waitOf` says what it waits for, and the room calls `advance` or `submitResult` when that has come.
export { arranged } from './board/arrange.ts';
export { artRefusal } from './board/arts.ts';
export { activeLayers, bondsOfOperator, bondsOfPiece, countBonds } from './board/bonds.ts';
export * from './board/holdings.ts';
export { bodyIdOf, choiceOf, lineupSpec, loadoutOfPiece, tierAndKitFor } from './board/kits.ts';
export * from './board/placement.ts';
export { dismissSummons, placeableOf, restackSummons, summonFits } from './board/summons.ts';
export type { ChoiceCard, ContingencyView } from './drafts/choice-types.ts';
export { noteDisconnect } from './drafts/reroll.ts';
export { mayPick } from './drafts/turns.ts';
export { applyIntent } from './flow/apply-intent.ts';
export { branchMatch } from './flow/branch.ts';
export { changeRules } from './flow/change-rules.ts';
export { canPassToAi, canPassToHuman, changeSeat } from './flow/change-seat.ts';
export { migrateMatch } from './flow/migrations.ts';
export { advance, createMatch, endWithError, submitResult, takeLog, waitOf } from './flow/phases.ts';
export {
  cardRefusal,
  levelRefusal,
  offerRefusal,
  priceRefusal,
  readyRefusal,
  takeRefusal,
} from './flow/refusals.ts';
export type { Arrangement, Intent, IntentOf, Refusal } from './intents.ts';
export * from './loadouts.ts';
export * from './market/conditions.ts';
export { nameOfSource, takeNotices } from './notices.ts';
export { hashOf } from './random.ts';
export { countedLeaks, fieldPlans, pendingSpecs } from './rounds/battles.ts';
export { withGoals } from './rounds/challenges.ts';
export { emptySpec, frameOf, leaderSpec, openingOf, playerSpec } from './rounds/specs.ts';
export { askOf, championMods, fillTemplate, isFlyer, type Wave } from './rounds/waves.ts';
export { boardValueOf, setFrozen } from './shop/shop.ts';
export { living } from './state.ts';
export type * from './state.ts';
export { boardViews, hasForecast, type BoardView } from './views/board-views.ts';
export { challengeCard } from './views/challenge-views.ts';
export { bondViewsOf, privateView, privateViewKey } from './views/private-view.ts';
export { publicView, type RoomFacts } from './views/public-view.ts';
export { resultView } from './views/result.ts';
export { scoutView, spawnPreviews, unitStatsView, watchBar } from './views/scouting.ts';
export * from './views/view-types.ts';
