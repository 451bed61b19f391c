// Fights the next wave with the most promising layouts, a few ticks at a time, to find the one that leaks least.
import { advanceBattle, battleProgress, createBattle, type Battle } from '../battle/index.ts';
import type { BattleSpec } from '../battle/spec.ts';
import type { Content } from '../content.ts';
import { battleSeed, planOf, specOf } from '../match/rounds/battles.ts';
import { fielded, tempIsEmpty } from '../match/board/holdings.ts';
import { applyIntent } from '../match/index.ts';
import { playerOf, type Deployed, type MatchState, type PlayerState } from '../match/state.ts';
import { nextMove, rankLayouts } from './layout.ts';
import type { BotStyle } from './style.ts';
import { sendIntents, botViewOf, shopFor } from './turns.ts';

const LAYOUTS = 3;
/** Game seconds of a leader battle, which has no limit of its own. */
const LEADER_SECONDS = 90;
/** Against a leader, a leak is worth this share of the damage: the LP that it costs would have bought overtime. */
const LEAK_COST = 0.1;

interface Trial {
  layout: Deployed[];
  spec: BattleSpec;
}

/** Lives in memory only. Starting it again from the same state gives the same verdict. */
export interface Rehearsal {
  done: boolean;
  readonly content: Content;
  readonly round: number;
  readonly waiting: Trial[];
  running: { layout: Deployed[]; battle: Battle } | null;
  best: { layout: Deployed[]; score: number } | null;
}

/** For a seat that has shopped. */
export function startRehearsal(
  match: MatchState,
  content: Content,
  playerId: string,
  style: BotStyle = {},
): Rehearsal {
  const player = playerOf(match, playerId);
  const plan = match.phase === 'PREP' && !player.ready ? planOf(match, player) : undefined;
  const layouts = plan
    ? rankLayouts({ ...botViewOf(match, content, playerId), ...style }).slice(0, LAYOUTS)
    : [];
  const trialOf = (layout: Deployed[]): Trial[] => {
    if (!plan || !fieldsSameTeam(player, layout)) return [];
    const players = match.players.map((each) => (each === player ? { ...player, board: layout } : each));
    const spec = specOf({ match: { ...match, players }, content }, plan);
    // Not the battle's own seed, which no player knows yet.
    const seed = battleSeed(match, 'bots', [player]);
    return [{ layout, spec: { ...spec, seed, timeLimit: spec.timeLimit ?? LEADER_SECONDS } }];
  };
  const waiting = layouts.flatMap(trialOf);
  return { done: waiting.length < 2, content, round: match.round, waiting, running: null, best: null };
}

/** Runs until it is done or `maxTicks` have run, and returns how many did. */
export function advanceRehearsal(rehearsal: Rehearsal, maxTicks: number): number {
  let ticks = 0;
  while (!rehearsal.done && ticks < maxTicks) {
    const next = rehearsal.running ? undefined : rehearsal.waiting.shift();
    if (next) rehearsal.running = { layout: next.layout, battle: createBattle(next.spec, rehearsal.content) };
    if (!rehearsal.running) throw new Error('A rehearsal that is not done has no layout to try');
    const { layout, battle } = rehearsal.running;
    ticks += advanceBattle(battle, maxTicks - ticks);
    if (battle.reason) judge(rehearsal, layout, battle);
  }
  return ticks;
}

/** Takes the best layout so far, unless the team has changed since, and gets ready if it can. */
export function finishPrep(
  match: MatchState,
  content: Content,
  playerId: string,
  rehearsal: Rehearsal | null,
  style: BotStyle = {},
): void {
  const player = playerOf(match, playerId);
  if (match.phase !== 'PREP' || player.ready || player.out) return;
  shopFor(match, content, playerId, Infinity, style);
  const layout = rehearsal?.round === match.round ? rehearsal.best?.layout : undefined;
  if (layout && fieldsSameTeam(player, layout))
    sendIntents(match, content, playerId, (botView) => nextMove(botView, layout));
  if (style.caretaker && !tempIsEmpty(player)) return;
  const outcome = applyIntent(match, content, playerId, { t: 'g.ready', ready: true });
  if (outcome !== 'OK') throw new Error(`The bot's Ready was refused with ${outcome}`);
}

function judge(rehearsal: Rehearsal, layout: Deployed[], battle: Battle): void {
  const { leaks, bossDmg: leaderDamage } = battleProgress(battle);
  const score = battle.pool ? leaderDamage / (1 + leaks * LEAK_COST) : -leaks;
  if (!rehearsal.best || score > rehearsal.best.score) rehearsal.best = { layout, score };
  rehearsal.running = null;
  // Only against a leader can a layout do better than not to leak.
  rehearsal.done = rehearsal.waiting.length === 0 || (leaks === 0 && !battle.pool);
}

function fieldsSameTeam(player: PlayerState, layout: readonly Deployed[]): boolean {
  const board = fielded(player);
  return (
    board.length === layout.length && layout.every(({ uid }) => board.some((piece) => piece.uid === uid))
  );
}
