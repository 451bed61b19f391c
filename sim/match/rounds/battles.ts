// A round's fields, and the specs that are fought on them.
import type { PlayerResult } from '../../battle/output/result-types.ts';
import { sum } from '../../battle/output/result.ts';
import { fieldsOf, type BattleSpec, type LinkedSpec, type PlayerSpec } from '../../battle/spec.ts';
import { lastingEffect, type LastingRef } from '../../effects/lasting.ts';
import type { FieldKind, Side } from '../../grid.ts';
import { modeIdOf, roundOf } from '../../ruleset/index.ts';
import { countBonds } from '../board/bonds.ts';
import { bountyUnits } from './bounties.ts';
import { withCouriers } from './couriers.ts';
import { teamEffects } from '../hooks.ts';
import { hashOf } from '../random.ts';
import {
  living,
  playerOf,
  type Game,
  type MatchBattle,
  type MatchState,
  type PlayerState,
} from '../state.ts';
import { emptySpec, leaderSpec, playerSpec } from './specs.ts';
import { fieldKindOf, leaderIdOf, waveOf, type Wave } from './waves.ts';

export interface FieldPlan {
  fieldId: string;
  kind: FieldKind;
  /** The left half first. */
  playerIds: string[];
}

/** A champion counts as several. */
export const countedLeaks = ({ leaked }: PlayerResult): number =>
  sum(leaked, ({ counted, lpr }) => (counted ? lpr : 0));

/** The battles that the match waits for. */
export function pendingSpecs(match: MatchState): BattleSpec[] {
  if (match.phase === 'RESULT') return [];
  return match.battles.filter(({ result }) => !result).map(({ spec }) => spec);
}

export function battleOn(match: MatchState, fieldId: string): MatchBattle | undefined {
  return match.battles.find(({ spec }) => fieldsOf(spec).some((field) => field.fieldId === fieldId));
}

/** Of the player's own battle, never of a unite. */
export function battleResultOf(match: MatchState, { playerId }: PlayerState): PlayerResult | undefined {
  return match.battles.flatMap(({ result }) => result?.perPlayer[playerId] ?? [])[0];
}

/** Who fights where this round. Until the battles begin, a leave pairs the others again. */
export function fieldPlans(match: MatchState): FieldPlan[] {
  if (match.round === 0) return [];
  if (match.battles.length > 0) {
    return match.battles.flatMap(({ spec }) =>
      fieldsOf(spec).map(({ fieldId, players }) => ({
        fieldId,
        kind: spec.kind,
        playerIds: players.map(({ playerId }) => playerId),
      })),
    );
  }
  const ids = living(match).map(({ playerId }) => playerId);
  const kind = fieldKindOf(match);
  if (kind === 'normal') return ids.map((id) => ({ fieldId: `n:${id}`, kind, playerIds: [id] }));
  return inPairs(ids).map((playerIds, index) => ({ fieldId: `b${index + 1}`, kind, playerIds }));
}

/** The living players by seat, as they share the leader's fields. */
export const inPairs = <Player>(players: readonly Player[]): Player[][] =>
  [players.slice(0, 2), players.slice(2)].filter((pair) => pair.length > 0);

export function planOf(match: MatchState, { playerId }: PlayerState): FieldPlan | undefined {
  return fieldPlans(match).find(({ playerIds }) => playerIds.includes(playerId));
}

export const sideOn = ({ playerIds }: FieldPlan, playerId: string): Side =>
  playerIds[0] === playerId ? 'L' : 'R';

/** The round's wave, with the bounties of the field's players. */
export function waveOn(game: Game, { playerIds }: FieldPlan): Wave {
  const players = playerIds.map((id) => playerOf(game.match, id));
  const wave = waveOf(
    game,
    players.length,
    players.flatMap((player) => bountyUnits(game.content, player)),
  );
  return players[0] ? { ...wave, spawns: withCouriers(game, wave.spawns, players[0]) } : wave;
}

/** Both pairs of a leader round fight one battle, against one pool and with one LP meter. */
export function openBattles(game: Game): void {
  const plans = fieldPlans(game.match);
  const [first, second] = plans;
  const specs =
    first && first.kind !== 'normal'
      ? [{ ...specOf(game, first), ...(second && { linked: fieldSpec(game, second) }) }]
      : plans.map((plan, index) => specOf(game, plan, index + 1));
  game.match.battles = specs.map((spec) => ({ spec, result: null }));
}

/** The battle on one field, as the boards stand now. */
export function specOf(game: Game, plan: FieldPlan, seq = 1): BattleSpec {
  const { match } = game;
  const frame = {
    ...specFrame(match, plan, seq),
    ...fieldSpec(game, plan),
    waveId: waveOn(game, plan).waveId,
  };
  if (plan.kind === 'normal') return frame;

  const players = living(match);
  const teamLp = match.teamLp ?? players.reduce((total, { lp }) => total + lp, 0);
  return { ...frame, ...leaderSpec(match.ruleset, leaderIdOf(match), players.length, teamLp) };
}

export function specFrame(
  match: MatchState,
  { fieldId, kind }: Omit<FieldPlan, 'playerIds'>,
  seq: number,
): BattleSpec {
  const { round, setup } = match;
  return {
    ...emptySpec({
      fieldId,
      kind,
      modeId: modeIdOf(match),
      round,
      stageId: setup.stageId,
      night: match.ruleset.house.night,
    }),
    battleId: `${match.matchNo}.${round}.${seq}.${fieldId}`,
    timeLimit: roundOf(match.ruleset, round).battleSeconds,
    rules: match.rules,
  };
}

/** Keyed by seat, since player ids are random and a seed must give the same match to anyone. */
export function battleSeed(
  match: MatchState,
  stream: 'battle' | 'unite',
  players: readonly { seat: number }[],
): number {
  return hashOf(`${match.seed}:${stream}:${match.round}:${players.map(({ seat }) => seat).join()}`);
}

/** What the team's strategies share, and the player's lasting effects that act in battle. */
export function battleEffectsOf(game: Game, { lasting }: PlayerState): LastingRef[] {
  const shared = teamEffects(game).flatMap(({ source, effect }) =>
    effect.forTeam && effect.lasting ? { source, key: effect.lasting.key } : [],
  );
  return [...shared, ...lasting]
    .filter((entry) => lastingEffect(game.content, entry)?.phase === 'battle')
    .map(({ source, key }) => ({ source: { ...source }, key }));
}

function fieldSpec(game: Game, plan: FieldPlan): LinkedSpec {
  const { match } = game;
  const { spawns, routes } = waveOn(game, plan);
  const players = playersOn(game, plan);
  return { fieldId: plan.fieldId, seed: battleSeed(match, 'battle', players), players, spawns, routes };
}

export function playersOn(game: Game, plan: FieldPlan): PlayerSpec[] {
  const { match, content } = game;
  return plan.playerIds.map((id) => {
    const player = playerOf(match, id);
    const entrant = {
      ...player,
      bandId: player.strategyId,
      bonds: countBonds(player, content, match.ruleset),
      playerEffects: battleEffectsOf(game, player),
      operatorsGained: player.thisRound.operatorsGained,
    };
    const { challenges } = player.thisRound;
    const taken = challenges?.offers.find((offer) => offer.id === challenges.taken);
    return { ...playerSpec(content, entrant, sideOn(plan, id)), ...(taken && { goals: [{ ...taken }] }) };
  });
}
