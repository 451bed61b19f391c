import type { Signal } from '../../battle/hooks.ts';
import { membersOf } from '../../battle/layers.ts';
import { allyOf, bondOf, playerOf, unitOf, type Scope } from '../../battle/scope.ts';
import { alliesIn, ANY_HEIGHT, isCompanion, isExposed, isSelectable } from '../../battle/targeting.ts';
import { pickEnemies, pickInjured, within } from '../../battle/targeting.ts';
import type { Ally, Enemy, Unit } from '../../battle/unit.ts';
import { text, type TextParam } from '../../text.ts';
import type { Selector } from '../parts.ts';
import { describeTiles } from '../values.ts';

type Pick<S extends Signal> = (scope: Scope, signal: S) => readonly Unit[];
type Point = { x: number; y: number };

export function selector<S extends Signal = Signal>(
  wording: string,
  pick: Pick<S>,
  params: Record<string, TextParam> = {},
): Selector<S> {
  return {
    name: text(`battle.who.${wording}`, params),
    again: text(params.count === 1 ? 'battle.who.it' : 'battle.who.them'),
    isOne: params.count === 1,
    bind: (scope) => (signal) => pick(scope, signal),
  };
}

const isOnTheField = (enemy: Enemy): boolean => !enemy.hidden;
const isTargetable = (enemy: Enemy): boolean => isSelectable(enemy, ANY_HEIGHT);

/** The enemies that the holder's areas reach: another enemy reaches even the stealthy. */
export function enemiesAround({ field, unit }: Scope, centre: Point, radius: number): Enemy[] {
  return within(field.enemies, centre, radius, unit && !unit.isAlly ? isOnTheField : isTargetable);
}

export function alliesAround({ field, unit }: Scope, centre: Point, radius: number): Ally[] {
  return within(field.allies, centre, radius, unit && !unit.isAlly ? isExposed : isCompanion);
}

const ONE = { count: 1 };

export const self: Selector = {
  ...selector('self', (scope) => [unitOf(scope)]),
  again: text('battle.who.self'),
  isSelf: true,
};
export const target = selector('target', (_, signal) => (signal.target ? [signal.target] : []), ONE);
export const attacker = selector('attacker', (_, signal) => (signal.source ? [signal.source] : []), ONE);
export const allEnemies = selector('allEnemies', (scope) => enemiesAround(scope, { x: 0, y: 0 }, Infinity));
export const alliesInRange = selector('alliesInRange', (scope) => alliesIn(allyOf(scope).rangeCells));
export const allOperators = selector('allOperators', (scope) =>
  playerOf(scope).operators.filter(isCompanion),
);

export const otherAlliesInRange = selector('otherAlliesInRange', (scope) =>
  alliesIn(allyOf(scope).rangeCells).filter((ally) => ally !== scope.unit),
);

export const weakestAllyInRange = selector(
  'weakestAllyInRange',
  (scope) => pickInjured(unitOf(scope), alliesIn(allyOf(scope).rangeCells), 1),
  ONE,
);

export const members = selector('members', (scope) =>
  membersOf(scope.field, playerOf(scope), bondOf(scope).bondId).filter(isCompanion),
);

/** In the order that the holder would attack them. Effects reach flyers too. */
export function enemiesInRange(count = Infinity): Selector {
  const pick: Pick<Signal> = (scope) => {
    const ally = allyOf(scope);
    return pickEnemies(ally, ally.rangeCells, ANY_HEIGHT, ally.attack?.priority ?? null, count);
  };
  return count === Infinity ? selector('enemiesInRange', pick) : selector('someInRange', pick, { count });
}

export function enemiesWithin(radius: number): Selector {
  return selector('enemiesWithin', (scope) => enemiesAround(scope, unitOf(scope), radius), {
    radius: describeTiles(radius),
  });
}

export function otherEnemiesWithin(radius: number): Selector {
  const pick: Pick<Signal> = (scope) =>
    enemiesAround(scope, unitOf(scope), radius).filter((enemy) => enemy !== scope.unit);
  return selector('otherEnemiesWithin', pick, { radius: describeTiles(radius) });
}

export function alliesWithin(radius: number): Selector {
  return selector('alliesWithin', (scope) => alliesAround(scope, unitOf(scope), radius), {
    radius: describeTiles(radius),
  });
}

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
