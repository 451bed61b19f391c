// Fights the next wave with the most promising layouts, a few ticks at a time, to find the one that leaks least.
import { advanceBattle, battleProgress, battleResult, createBattle, type Battle } from '../battle/index.ts';
import type { UnitTotals } from '../battle/output/result-types.ts';
import type { BattleSpec } from '../battle/spec.ts';
import type { Content } from '../content.ts';
import { allPieces, fielded, isOperator, tempIsEmpty } from '../match/board/holdings.ts';
import { applyIntent, withGoals } from '../match/index.ts';
import { hashOf } from '../match/random.ts';
import { planOf, specOf } from '../match/rounds/battles.ts';
import { playerOf, type Deployed, type MatchState, type PlayerState } from '../match/state.ts';
import { total, type BotView } from './bot-view.ts';
import { goalsToJudge } from './cards.ts';
import { expertTrials } from './expert/trials.ts';
import { nextMove, rankLayouts } from './layout.ts';
import { habitsOf, type BotStyle } from './style.ts';
import { sendIntents, botViewOf, shopFor } from './turns.ts';

/** Game seconds of a leader battle, which has no limit of its own. */
const LEADER_SECONDS = 90;
/** Against a leader, a leak is worth this share of the damage: the LP that it costs would have bought overtime. */
const LEAK_COST = 0.1;
/** In a wave, the layers that are worth a leak. */
const LAYERS_PER_LEAK = 20;
/** In leaks. */
const CHALLENGE_WORTH = 0.7;

export interface Trial {
  layout: Deployed[];
  score: number;
  /** It stopped a whole wave. Against a leader a layout can always do better. */
  holds: boolean;
  /** The id of a challenge on offer that it met. */
  challenge: string | undefined;
  totals: UnitTotals[];
}

/** Gives layouts to try, and gets the best trial so far in return for each. */
export type Trials = Generator<Deployed[], void, Trial>;

/** Lives in memory only. Starting it again from the same state gives the same verdict. */
export interface Rehearsal {
  done: boolean;
  readonly playerId: string;
  /** The round and the operators that it is for. */
  readonly holdings: string;
  readonly battles: Generator<{ layout: Deployed[]; battle: Battle }, void, Trial | null>;
  running: { layout: Deployed[]; battle: Battle } | null;
  best: Trial | null;
}

function* regularTrials(botView: BotView): Trials {
  const layouts = rankLayouts(botView).slice(0, habitsOf(botView).trials);
  for (const layout of layouts.length > 1 || goalsToJudge(botView).length > 0 ? layouts : [])
    if ((yield layout).holds) return;
}

/** For a seat that has shopped. */
export function startRehearsal(
  match: MatchState,
  content: Content,
  playerId: string,
  style: BotStyle = {},
): Rehearsal {
  const player = playerOf(match, playerId);
  const battles = battlesOf(match, content, player, style);
  return { done: false, playerId, holdings: holdingsOf(match, player), battles, running: null, best: null };
}

function* battlesOf(
  match: MatchState,
  content: Content,
  player: PlayerState,
  style: BotStyle,
): Rehearsal['battles'] {
  const botView = { ...botViewOf(match, content, player.playerId), ...style };
  const holdings = holdingsOf(match, player);
  const trials = (style.level === 'expert' ? expertTrials : regularTrials)(botView);
  const tried = new Set<string>();
  let best: Trial | null = null;
  while (tried.size < habitsOf(style).trials && holdings === holdingsOf(match, player)) {
    const layout: Deployed[] | undefined = (best ? trials.next(best) : trials.next()).value ?? undefined;
    const spec: BattleSpec | undefined = layout && specWith(match, content, player, layout);
    if (!layout || !spec) return;
    const key = layout
      .map(({ uid, row, col, dir }) => [uid, row, col, dir].join())
      .sort()
      .join();
    if (tried.has(key)) continue;
    tried.add(key);
    best = yield {
      layout,
      battle: createBattle(withGoals(spec, player.playerId, goalsToJudge(botView)), content),
    };
  }
}

function specWith(
  match: MatchState,
  content: Content,
  player: PlayerState,
  board: Deployed[],
): BattleSpec | undefined {
  const plan = match.phase === 'PREP' && !player.ready && planOf(match, player);
  if (!plan) return undefined;
  const players = match.players.map((each) => (each === player ? { ...player, board } : each));
  const spec = specOf({ match: { ...match, players }, content }, plan);
  // No player knows the battle's own seed.
  const seed = hashOf(`rehearsal:${match.round}:${player.seat}`);
  return { ...spec, seed, timeLimit: spec.timeLimit ?? LEADER_SECONDS };
}

/** Runs until it is done or `maxTicks` have run, and returns how many did. */
export function advanceRehearsal(rehearsal: Rehearsal, maxTicks: number): number {
  let ticks = 0;
  while (!rehearsal.done && ticks < maxTicks) {
    rehearsal.running ??= rehearsal.battles.next(rehearsal.best).value ?? null;
    if (!rehearsal.running) {
      rehearsal.done = true;
      break;
    }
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
  shopFor(match, content, playerId, style);
  const best = rehearsal?.holdings === holdingsOf(match, player) ? rehearsal.best : null;
  if (best) sendIntents(match, content, playerId, (botView) => nextMove(botView, best.layout));
  // A change of team may have left a summon over.
  if (!tempIsEmpty(player)) shopFor(match, content, playerId, style);
  if (best && !style.caretaker && habitsOf(style).challenges === 'judged') {
    // A full hand can keep it from the layout that met the challenge.
    const id = (fielded(player).length === best.layout.length && best.challenge) || null;
    if (id !== (player.thisRound.challenges?.taken ?? null))
      applyIntent(match, content, playerId, { t: 'g.challenge', id });
  }
  if (style.caretaker && !tempIsEmpty(player)) return;
  const outcome = applyIntent(match, content, playerId, { t: 'g.ready', ready: true });
  if (outcome !== 'OK') throw new Error(`The bot's Ready was refused with ${outcome}`);
}

function judge(rehearsal: Rehearsal, layout: Deployed[], battle: Battle): void {
  const { leaks, bossDmg: leaderDamage, gt } = battleProgress(battle);
  const {
    unitStats = [],
    layerGains = {},
    goals = [],
  } = battleResult(battle).perPlayer[rehearsal.playerId] ?? {};
  const challenge = goals.find(({ state }) => state === 'completed')?.id;
  const score = battle.pool
    ? leaderDamage / (1 + leaks * LEAK_COST) / (battle.reason === 'cleared' ? gt : LEADER_SECONDS)
    : total(Object.values(layerGains), Number) / LAYERS_PER_LEAK - leaks + (challenge ? CHALLENGE_WORTH : 0);
  if (!rehearsal.best || score > rehearsal.best.score)
    rehearsal.best = { layout, score, holds: leaks === 0 && !battle.pool, challenge, totals: unitStats };
  rehearsal.running = null;
}

function holdingsOf({ round }: MatchState, player: PlayerState): string {
  const operators = allPieces(player)
    .filter(isOperator)
    .toSorted((a, b) => a.uid - b.uid);
  return JSON.stringify([round, operators.map(({ uid, golden, items }) => [uid, golden, items])]);
}
