// Optional goals for a player's own battle: how they are offered, taken and paid.
import type { Goal } from '../../battle/goals.ts';
import type { PlayerResult } from '../../battle/output/result-types.ts';
import type { BattleSpec, GoalSpec, SpawnSpec } from '../../battle/spec.ts';
import type { Content } from '../../content.ts';
import type { PrepEffect } from '../../effects/prep/prep-effect.ts';
import { fitsRuleset } from '../../effects/prep/fit.ts';
import { roundOf } from '../../ruleset/index.ts';
import { nameOf, text } from '../../text.ts';
import { fielded } from '../board/holdings.ts';
import { currentBonds } from '../board/layers.ts';
import { fireCard } from '../hooks.ts';
import type { IntentOf, Outcome } from '../intents.ts';
import { toast } from '../notices.ts';
import { drawSeveral, rollOf, type Roll } from '../random.ts';
import type { Piece, PlayerContext } from '../state.ts';
import { planOf, waveOn } from './battles.ts';

export interface ChallengeDef {
  id: string;
  goal: Goal;
  /** The first and last full round in which it may be offered. */
  rounds: readonly [first: number, last: number];
  /** Null if it does not fit this wave or team. */
  terms(occasion: Occasion): Omit<GoalSpec, 'id'> | null;
  /** Each is started by the event `picked`, as the round settles. */
  reward: PrepEffect;
  stake: PrepEffect;
}

/** What an offer is fitted to, as prep opens. */
export interface Occasion {
  content: Content;
  /** Of the full format. */
  round: number;
  spawns: readonly SpawnSpec[];
  operators: readonly Piece[];
  roll: Roll;
}

export function offerChallenges(ctx: PlayerContext): void {
  const { match, content, player } = ctx;
  const { round, seed } = match;
  const { challenges: count, fullRound } = roundOf(match.ruleset, round);
  const plan = count > 0 && planOf(match, player);
  if (!plan) return;
  // A stream for each seat and round, so that an offer moves no other draw.
  let draws = 0;
  const roll: Roll = () => rollOf(`${seed}:challenges:${round}:${player.seat}:${draws++}`);
  const occasion = {
    content,
    round: fullRound,
    roll,
    spawns: waveOn(ctx, plan).spawns,
    operators: fielded(player),
  };
  const hasBond = currentBonds(ctx).some(({ active }) => active);
  const fitting = [...content.challenges.values()].flatMap((challenge) => {
    const [first, last] = challenge.rounds;
    const isOpen =
      fullRound >= first &&
      fullRound <= last &&
      fitsRuleset(challenge.reward, match.ruleset) &&
      (hasBond || !challenge.reward.gainsLayers);
    const terms = isOpen && challenge.terms(occasion);
    return terms ? { id: challenge.id, ...terms } : [];
  });
  if (fitting.length > 0)
    player.thisRound.challenges = { offers: drawSeveral(roll, fitting, count), taken: null };
}

export function takeChallenge({ player }: PlayerContext, { id }: IntentOf<'g.challenge'>): Outcome {
  const { challenges } = player.thisRound;
  if (!challenges || (id !== null && !challenges.offers.some((offer) => offer.id === id)))
    return 'BAD_TARGET';
  challenges.taken = id;
  return 'OK';
}

/** The spec as if that player had taken all of `goals`, and no other. The battle goes the same way. */
export function withGoals(spec: BattleSpec, playerId: string, goals: readonly GoalSpec[]): BattleSpec {
  const players = spec.players.map((player) =>
    player.playerId === playerId ? { ...player, goals: [...goals] } : player,
  );
  return { ...spec, players };
}

/** After the battle has counted down the lasting effects, so that a new one keeps its whole term. */
export function settleChallenges(ctx: PlayerContext, { goals = [] }: PlayerResult): void {
  for (const { id, state } of goals) {
    const challenge = ctx.content.challenges.get(id);
    if (!challenge || ctx.player.lp === 0) continue;
    const completed = state === 'completed';
    const effect = completed ? challenge.reward : challenge.stake;
    const params = { challenge: nameOf('challenge', id), effect: effect.describe({}) };
    toast(
      ctx,
      completed ? 'info' : 'warn',
      text(`challenge.outcome.${state as 'completed' | 'failed'}`, params),
    );
    fireCard(ctx, { kind: 'challenge', id }, [effect], 'picked');
  }
}
