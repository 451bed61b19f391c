// Each trigger makes one sentence of a card from the actions that it runs.
import { bondsOfOperator } from '../../match/bonds.ts';
import { locate } from '../../match/holdings.ts';
import { currentBonds } from '../../match/layers.ts';
import { nameOf, text, type Text } from '../../text.ts';
import type { PrepCondition } from './conditions.ts';
import { claim, counterName, holdersCounter, ownLayers, type Keyed } from './counters.ts';
import type { PieceEvent, PlayerEvent, PrepAction, PrepEffect, PrepScope } from './prep-effect.ts';

type Actions = readonly PrepAction[];
type OneOrMore = PrepAction | Actions;

type PerRound = Keyed & { perRound: number };

interface Reach {
  /** A trait works only on the board, unless it says this: always, or while one of these bonds is active. */
  inHand?: boolean | readonly string[];
}

export const onGain = (actions: OneOrMore): PrepEffect =>
  trigger('gained', text('prep.when.gained'), actions);

export const onSold = (actions: OneOrMore): PrepEffect => trigger('sold', text('prep.when.sold'), actions);

export const onEquip = (actions: OneOrMore): PrepEffect =>
  trigger('equipped', text('prep.when.equipped'), actions);

/** For a tactic card. */
export const onPick = (actions: OneOrMore): PrepEffect =>
  trigger('picked', text('prep.when.picked'), actions);

/** For an art. */
export const onUse = (actions: OneOrMore): PrepEffect => trigger('used', text('prep.when.used'), actions);

export const onLevelUp = (actions: OneOrMore): PrepEffect =>
  trigger('levelUp', text('prep.when.levelUp'), actions);

/** The player's funds are still those that were kept from the last round. */
export const beforeIncome = (actions: OneOrMore): PrepEffect =>
  trigger('income', text('prep.when.income'), actions);

export function atRoundStart(actions: OneOrMore, reach: Reach = {}): PrepEffect {
  return trigger('roundStart', reaching('prep.when.roundStart', reach), actions, (scope) =>
    isInReach(scope, reach),
  );
}

/** As each of these rounds starts. */
export function inRounds(rounds: readonly number[], actions: OneOrMore): PrepEffect {
  const numbers = rounds.map((round) => text('prep.number', { number: round }));
  const when = text('prep.when.rounds', { count: rounds.length, rounds: numbers });
  return trigger(
    'roundStart',
    when,
    actions,
    (scope) => rounds.includes(scope.match.round) && isInReach(scope),
  );
}

/** As round `from` starts, and every second round after it. */
export function everyOtherRound({ from }: { from: number }, actions: OneOrMore): PrepEffect {
  const when = text('prep.when.everyOtherRound', { first: from, second: from + 2, third: from + 4 });
  return trigger('roundStart', when, actions, (scope) => {
    const { round } = scope.match;
    return round >= from && (round - from) % 2 === 0 && isInReach(scope);
  });
}

export function atPrepEnd(actions: OneOrMore, reach: Reach = {}): PrepEffect {
  return trigger('prepEnd', reaching('prep.when.prepEnd', reach), actions, (scope) =>
    isInReach(scope, reach),
  );
}

/** Each copy of the holder has a first refresh of its own. */
export function onFirstRefresh({ key, ...reach }: Keyed & Reach, actions: OneOrMore): PrepEffect {
  return trigger('refresh', reaching('prep.when.firstRefresh', reach), actions, (scope) => {
    const counter = holdersCounter(scope, key);
    return isInReach(scope, reach) && claim(scope.player.thisRound.counters, counter, 1);
  });
}

export function everyFundsSpent({ key, funds }: Keyed & { funds: number }, actions: OneOrMore): PrepEffect {
  const when = text('prep.when.fundsSpent', { count: funds });
  return milestones('spend', when, actions, key, ({ player }) => Math.floor(player.stats.gold / funds));
}

export function onceFundsSpent({ key, funds }: Keyed & { funds: number }, actions: OneOrMore): PrepEffect {
  const when = text('prep.when.onceSpent', { funds });
  return milestones('spend', when, actions, key, ({ player }) => (player.stats.gold >= funds ? 1 : 0));
}

/** The holder must have fought in it. */
export const afterBattle = (actions: OneOrMore): PrepEffect =>
  trigger('battleEnd', text('prep.when.battleEnd'), actions, isInReach);

export function onRefresh(actions: OneOrMore, { firstOfRound }: { firstOfRound?: number } = {}): PrepEffect {
  const when = firstOfRound
    ? text('prep.when.firstRefreshes', { count: firstOfRound })
    : text('prep.when.refresh');
  return trigger(
    'refresh',
    when,
    actions,
    ({ player }) => player.thisRound.refreshes <= (firstOfRound ?? Infinity),
  );
}

export function everyRefreshes(limit: PerRound & { count: number }, actions: OneOrMore): PrepEffect {
  const { count } = limit;
  const when = text('prep.when.everyRefreshes', { count });
  return rationed('refresh', when, limit, actions, ({ player }) => player.stats.refreshes % count === 0);
}

export function onMemberBought(limit: PerRound & { bond: string }, actions: OneOrMore): PrepEffect {
  const when = text('prep.when.memberBought', { bond: nameOf('bond', limit.bond) });
  return rationed('operatorBought', when, limit, actions, ({ content, player }) =>
    player.thisRound.operatorsBought
      .slice(-1)
      .some((id) => bondsOfOperator(content, id).includes(limit.bond)),
  );
}

export function onOperatorGained(limit: PerRound, condition: PrepCondition, actions: OneOrMore): PrepEffect {
  const when = text('prep.when.operatorGained', { condition: condition.text });
  return rationed(
    'operatorGained',
    when,
    limit,
    actions,
    (scope) => isInReach(scope) && condition.holds(scope),
  );
}

/** Each holder counts the sales that it has seen. */
export function everyOperatorsSold(
  { key, count }: Keyed & { count: number },
  actions: OneOrMore,
): PrepEffect {
  return trigger('operatorSold', text('prep.when.operatorsSold', { count }), actions, (scope) => {
    const { counters } = scope.player;
    const name = holdersCounter(scope, key);
    counters[name] = ((counters[name] ?? 0) + 1) % count;
    return counters[name] === 0;
  });
}

/** For a bond. It pays only while the bond is active, and catches up when it becomes so. */
export function everyLayers({ key, layers }: Keyed & { layers: number }, actions: OneOrMore): PrepEffect {
  const when = text('prep.when.layers', { count: layers });
  return milestones('bondsChanged', when, actions, key, (scope) => Math.floor(ownLayers(scope) / layers));
}

/** For a bond. Once the bond has been active with these layers, the effect stays for the rest of the match. */
export function forGoodFrom({ key, layers }: Keyed & { layers: number }, effect: PrepEffect): PrepEffect {
  return {
    phase: 'prep',
    lasting: { key, effect },
    describe: (reading) => text('prep.forGood', { count: layers, effect: effect.describe(reading) }),
    on: {
      bondsChanged(scope) {
        const { player, source } = scope;
        if (ownLayers(scope) >= layers && claim(player.counters, counterName(scope, key), 1)) {
          player.lasting.push({ source, key, expiry: { kind: 'never' } });
        }
      },
    },
  };
}

function trigger(
  event: PlayerEvent | PieceEvent,
  when: Text,
  actions: OneOrMore,
  fires: (scope: PrepScope) => boolean = () => true,
): PrepEffect {
  return sentence(when, actions, {
    [event]: (scope: PrepScope) => {
      if (fires(scope)) runAll(actions, scope);
    },
  });
}

function rationed(
  event: PlayerEvent,
  when: Text,
  { key, perRound }: PerRound,
  actions: OneOrMore,
  fires: (scope: PrepScope) => boolean,
): PrepEffect {
  return trigger(
    event,
    text('prep.when.perRound', { when, count: perRound }),
    actions,
    (scope) => fires(scope) && claim(scope.player.thisRound.counters, holdersCounter(scope, key), perRound),
  );
}

function milestones(
  event: PlayerEvent,
  when: Text,
  actions: OneOrMore,
  key: string,
  reached: (scope: PrepScope) => number,
): PrepEffect {
  return sentence(when, actions, {
    [event]: (scope: PrepScope) => {
      const due = reached(scope);
      while (claim(scope.player.counters, counterName(scope, key), due)) runAll(actions, scope);
    },
  });
}

function sentence(when: Text, actions: OneOrMore, on: PrepEffect['on']): PrepEffect {
  const clauses = [actions].flat().map((action) => action.text);
  const gainsLayers = [actions].flat().some((action) => action.gainsLayers);
  return {
    phase: 'prep',
    on,
    gainsLayers,
    describe: () => text('prep.sentence', { when, actions: clauses }),
  };
}

function runAll(actions: OneOrMore, scope: PrepScope): void {
  for (const action of [actions].flat()) action.run(scope);
}

function reaching(key: string, { inHand }: Reach): Text {
  const when = text(key);
  if (typeof inHand !== 'object') return inHand ? text('prep.when.evenInHand', { when }) : when;
  return text('prep.when.inHandWhile', { when, bonds: eitherOf(inHand.map((id) => nameOf('bond', id))) });
}

const eitherOf = (options: Text[]): Text =>
  options.reduce((first, second) => text('prep.or', { first, second }));

function isInReach(scope: PrepScope, { inHand = false }: Reach = {}): boolean {
  const { player, holder } = scope;
  if (!holder || locate(player, holder.uid)?.area === 'board') return true;
  if (typeof inHand !== 'object') return inHand;
  return currentBonds(scope).some(({ bondId, active }) => active && inHand.includes(bondId));
}
