// The goals of challenges. A goal only watches: it draws no chance and changes no unit.
import { lookup, type Content } from '../content.ts';
import type { Text } from '../text.ts';
import type { Battle } from './battle.ts';
import type { Field, Player } from './field.ts';
import type { GoalStatus, PlayerResult } from './output/result-types.ts';
import type { GoalSpec, PlayerSpec } from './spec.ts';
import type { Unit } from './units/unit.ts';

/** A figure of the battle that must reach the spec's `amount`, or must not pass it. */
export interface Goal {
  bound: 'atLeast' | 'atMost';
  /** A leak fails it too. */
  noLeak?: boolean;
  describe(spec: GoalSpec): Text;
  /** Runs once, before the first tick. */
  watch(field: Field, player: Player, spec: GoalSpec): GoalWatch;
  /** The figure, if the rest of a result tells it. The room holds a report to that. */
  figureIn?(ended: Ended, spec: GoalSpec): number;
  /** The least that the figure can be, if the rest of a result tells only that. */
  leastIn?(ended: Ended, spec: GoalSpec): number;
}

export interface Ended {
  content: Content;
  player: PlayerSpec;
  result: PlayerResult;
  time: number;
}

export interface GoalWatch {
  /** A whole number that never falls. */
  figure(): number;
  /** The figure is final, though the battle goes on. */
  settled?(): boolean;
  marks?(unit: Unit): boolean;
}

export interface WatchedGoal {
  spec: GoalSpec;
  goal: Goal;
  watch: GoalWatch;
}

export function watchGoals(field: Field): void {
  for (const player of field.players) {
    for (const spec of player.spec.goals ?? []) {
      const { goal } = lookup(field.content.challenges, spec.id);
      player.goals.push({ spec, goal, watch: goal.watch(field, player, spec) });
    }
  }
}

/** `final` says that neither the figure nor the leaks can change any more. */
export function judgeGoal(
  { bound, noLeak }: Goal,
  { id, amount }: GoalSpec,
  { figure, leaked, final }: { figure: number; leaked: boolean; final: boolean },
): GoalStatus {
  const met = bound === 'atLeast' ? figure >= amount : figure <= amount;
  if ((noLeak && leaked) || (!met && (final || bound === 'atMost'))) return { id, state: 'failed', figure };
  const safe = final || (bound === 'atLeast' && !noLeak);
  return { id, state: met && safe ? 'completed' : 'running', figure };
}

function statusOf({ reason }: Battle, { tally }: Player, { spec, goal, watch }: WatchedGoal): GoalStatus {
  const final = reason !== null || watch.settled?.() === true;
  return judgeGoal(goal, spec, { figure: watch.figure(), leaked: tally.leaks > 0, final });
}

/** In the order of the player's spec. None is running once the battle has ended. */
export function goalStatuses(battle: Battle, playerId: string): GoalStatus[] {
  const player = battle.fields.flatMap(({ players }) => players).find(({ id }) => id === playerId);
  return player ? player.goals.map((watched) => statusOf(battle, player, watched)) : [];
}

/** The ids of the units that a running goal is about. */
export function goalTargets(battle: Battle, field: Field): number[] {
  const running = field.players.flatMap((player) =>
    player.goals.filter((watched) => statusOf(battle, player, watched).state === 'running'),
  );
  if (running.length === 0) return [];
  return field.units
    .filter((unit) => unit.alive && running.some(({ watch }) => watch.marks?.(unit)))
    .map(({ id }) => id);
}
