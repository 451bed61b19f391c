// The holder, the two sides of an event, and a random pick.
import { isOutdated, type Signal } from '../../battle/tick/hooks.ts';
import { unitOf, type Scope } from '../../battle/tick/scope.ts';
import type { Unit } from '../../battle/units/unit.ts';
import { text } from '../../text.ts';
import { selector, type Params, type Selector } from '../parts.ts';
import { describeTiles } from '../sentences.ts';

export const ONE = { count: 1 };

/** Makes a selector for each radius, in tiles. */
export function radiusSelector(
  wording: string,
  pick: (scope: Scope, radius: number, signal: Signal) => readonly Unit[],
  params: Params = {},
): (radius: number) => Selector {
  return (radius) =>
    selector(wording, (scope, signal) => pick(scope, radius, signal), {
      ...params,
      radius: describeTiles(radius),
    });
}

export const self: Selector = {
  ...selector('self', (scope) => [unitOf(scope)]),
  again: text('battle.who.self'),
  isSelf: true,
};
export const target = selector(
  'target',
  (_, signal) => (signal.target && !isOutdated(signal) ? [signal.target] : []),
  ONE,
);
/** Nobody, if it has fallen and come back since it attacked. */
export const attacker = selector(
  'attacker',
  (_, { source, strike }) =>
    source && (!strike || strike.attackerArrivals === source.arrivals) ? [source] : [],
  ONE,
);

export function oneAtRandom<S extends Signal>(among: Selector<S>): Selector<S> {
  return {
    name: text('battle.who.oneAtRandom', { among: among.name }),
    again: text('battle.who.it'),
    bind(scope) {
      const pick = among.bind(scope);
      return (signal) => {
        const picked = scope.field.random.pick(pick(signal));
        return picked ? [picked] : [];
      };
    },
  };
}
