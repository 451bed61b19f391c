// Each trigger makes one sentence of a card from the actions that it runs.
import { locate } from '../../match/board/holdings.ts';
import { runListener, traitListeners } from '../../match/hooks.ts';
import { currentBonds } from '../../match/board/layers.ts';
import { nameOf, text, type Text } from '../../text.ts';
import { describeTimes } from '../clauses.ts';
import { describeRule } from '../rule-text.ts';
import { operatorAhead } from './bond-selectors.ts';
import { claimUse, counterName, holdersCounter, ownLayers, type Keyed } from './counters.ts';
import type { PieceEvent, PlayerEvent, PrepAction, PrepEffect, PrepScope } from './prep-effect.ts';

type Actions = readonly PrepAction[];
export type OneOrMore = PrepAction | Actions;

export type PerRound = Keyed & { perRound: number };

export interface HandOption {
  /** A trait works only on the board, unless it says this: always, or while one of these bonds is active. */
  inHand?: boolean | readonly string[];
}

export const onGain = (actions: OneOrMore): PrepEffect =>
  prepTrigger('gained', text('prep.when.gained'), actions);

export const onSold = (actions: OneOrMore): PrepEffect =>
  prepTrigger('sold', text('prep.when.sold'), actions);

export const onEquip = (actions: OneOrMore): PrepEffect =>
  prepTrigger('equipped', text('prep.when.equipped'), actions);

/** For a tactic card. */
export const onPick = (actions: OneOrMore): PrepEffect => prepTrigger('picked', null, actions);

/** For an art. */
export const onUse = (actions: OneOrMore): PrepEffect => prepTrigger('used', text('prep.when.used'), actions);

export const onLevelUp = (actions: OneOrMore): PrepEffect =>
  prepTrigger('levelUp', text('prep.when.levelUp'), actions);

/** The player's funds are still those that were kept from the last round. */
export const beforeIncome = (actions: OneOrMore): PrepEffect =>
  prepTrigger('income', text('prep.when.income'), actions);

export function atRoundStart(actions: OneOrMore, reach: HandOption = {}): PrepEffect {
  return prepTrigger('roundStart', describeWhen('prep.when.roundStart', reach), actions, (scope) =>
    holderCanAct(scope, reach),
  );
}

/** As each of these rounds starts. */
export function inRounds(rounds: readonly number[], actions: OneOrMore): PrepEffect {
  const numbers = rounds.map((round) => text('prep.number', { number: round }));
  const when = text('prep.when.rounds', { count: rounds.length, rounds: numbers });
  const fires = (scope: PrepScope): boolean => rounds.includes(scope.match.round) && holderCanAct(scope);
  return { ...prepTrigger('roundStart', when, actions, fires), lastRoundNamed: Math.max(...rounds) };
}

/** As round `from` starts, and every second round after it. */
export function everyOtherRound({ from }: { from: number }, actions: OneOrMore): PrepEffect {
  const when = text('prep.when.everyOtherRound', { first: from, second: from + 2, third: from + 4 });
  return prepTrigger('roundStart', when, actions, (scope) => {
    const { round } = scope.match;
    return round >= from && (round - from) % 2 === 0 && holderCanAct(scope);
  });
}

export function atPrepEnd(actions: OneOrMore, reach: HandOption = {}): PrepEffect {
  return prepTrigger('prepEnd', describeWhen('prep.when.prepEnd', reach), actions, (scope) =>
    holderCanAct(scope, reach),
  );
}

/** The holder must have fought in it. */
export const afterBattle = (actions: OneOrMore): PrepEffect =>
  prepTrigger('battleEnd', text('prep.when.battleEnd'), actions, holderCanAct);

export function onRefresh(actions: OneOrMore, { firstOfRound }: { firstOfRound?: number } = {}): PrepEffect {
  const when = firstOfRound
    ? text('prep.when.firstRefreshes', { count: firstOfRound })
    : text('prep.when.refresh');
  return prepTrigger(
    'refresh',
    when,
    actions,
    ({ player }) => player.thisRound.refreshes <= (firstOfRound ?? Infinity),
  );
}

/** Each time that the player has spent `funds` more in the match, or only `once`. */
export function onFundsSpent(
  rule: Keyed & { funds: number; once?: boolean },
  actions: OneOrMore,
): PrepEffect {
  const { key, funds, once } = rule;
  const when = once ? text('prep.when.onceSpent', { funds }) : text('prep.when.fundsSpent', { count: funds });
  return atMilestones('spend', when, actions, key, ({ player }) =>
    Math.min(once ? 1 : Infinity, Math.floor(player.stats.gold / funds)),
  );
}

/** For a bond. It pays only while the bond is active, and catches up when it becomes so. */
export function everyLayers({ key, layers }: Keyed & { layers: number }, actions: OneOrMore): PrepEffect {
  const when = text('prep.when.layers', { count: layers });
  return atMilestones('bondsChanged', when, actions, key, (scope) => Math.floor(ownLayers(scope) / layers));
}

/** The holder runs the trait as its own, in the form that its owner has. */
export function borrowsFrontTrait(event: 'roundStart' | 'prepEnd'): PrepEffect {
  return {
    phase: 'prep',
    describe: () => text(`prep.borrows.${event}`),
    on: {
      [event]: ((scope) => {
        const lender = operatorAhead(scope, 1);
        for (const { effect } of lender ? traitListeners(scope.content, lender) : []) {
          runListener(scope, { effect, source: scope.source, holder: scope.holder }, event);
        }
      }) satisfies PrepAction['run'],
    },
  };
}

export function prepTrigger(
  event: PlayerEvent | PieceEvent,
  when: Text | null,
  actions: OneOrMore,
  fires: (scope: PrepScope) => boolean = () => true,
): PrepEffect {
  return prepRule(when, actions, {
    [event]: (scope: PrepScope) => {
      if (fires(scope)) runAll(actions, scope);
    },
  });
}

export function limitedPerRound(
  event: PlayerEvent,
  when: Text,
  { key, perRound }: PerRound,
  actions: OneOrMore,
  fires: (scope: PrepScope) => boolean,
): PrepEffect {
  return prepTrigger(
    event,
    text('prep.when.perRound', { when, times: describeTimes(perRound) }),
    actions,
    (scope) =>
      fires(scope) && claimUse(scope.player.thisRound.counters, holdersCounter(scope, key), perRound),
  );
}

function atMilestones(
  event: PlayerEvent,
  when: Text,
  actions: OneOrMore,
  key: string,
  reached: (scope: PrepScope) => number,
): PrepEffect {
  return prepRule(when, actions, {
    [event]: (scope: PrepScope) => {
      const due = reached(scope);
      while (claimUse(scope.player.counters, counterName(scope, key), due)) runAll(actions, scope);
    },
  });
}

function prepRule(when: Text | null, actions: OneOrMore, on: PrepEffect['on']): PrepEffect {
  const clauses = [actions].flat().map((action) => action.text);
  const gainsLayers = [actions].flat().some((action) => action.gainsLayers);
  return {
    phase: 'prep',
    on,
    gainsLayers,
    describe: () => describeRule({ clauses, when }, {}),
  };
}

function runAll(actions: OneOrMore, scope: PrepScope): void {
  for (const action of [actions].flat()) action.run(scope);
}

const eitherOf = (options: Text[]): Text =>
  options.reduce((first, second) => text('prep.or', { first, second }));

export function describeWhen(key: string, { inHand }: HandOption): Text {
  const when = text(key);
  if (typeof inHand !== 'object') return inHand ? text('prep.when.evenInHand', { when }) : when;
  return text('prep.when.inHandWhile', { when, bonds: eitherOf(inHand.map((id) => nameOf('bond', id))) });
}

export function holderCanAct(scope: PrepScope, { inHand = false }: HandOption = {}): boolean {
  const { player, holder } = scope;
  if (!holder || locate(player, holder.uid)?.area === 'board') return true;
  if (typeof inHand !== 'object') return inHand;
  return currentBonds(scope).some(({ bondId, active }) => active && inHand.includes(bondId));
}
