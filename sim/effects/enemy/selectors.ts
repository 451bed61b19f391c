// How an enemy's ability picks operators.
import { distanceSquared } from '../../battle/movement/cells.ts';
import type { Field } from '../../battle/field.ts';
import type { DamageType, Delivery } from '../../battle/output/frames.ts';
import type { Signal } from '../../battle/tick/hooks.ts';
import { enemyOf, type Scope } from '../../battle/tick/scope.ts';
import { firstBy, isExposed } from '../../battle/combat/targeting.ts';
import type { Ally, Unit } from '../../battle/units/unit.ts';
import { text, type Text } from '../../text.ts';
import { selector, type Selector } from '../parts.ts';
import { alliesWithin } from '../selectors/allies.ts';

export function enemySelector(
  wording: string,
  pick: (scope: Scope, signal: Signal) => readonly Unit[],
  params: Text['params'] = { count: 1 },
): Selector {
  return { ...selector(wording, pick, params), name: text(`enemy.who.${wording}`, params) };
}

export const exposedAllies = ({ allies }: Field): Ally[] => allies.filter(isExposed);

export function nearestOf<T extends Unit>(units: T[], from: Unit): T | undefined {
  return firstBy(units, 1, (a, b) => distanceSquared(a, from) - distanceSquared(b, from))[0];
}

/** The exposed allies on a unit's tile and the four beside it. */
export function crossAround({ field, cell }: Unit): Ally[] {
  return exposedAllies(field).filter(
    (ally) => Math.abs(ally.cell.row - cell.row) + Math.abs(ally.cell.col - cell.col) <= 1,
  );
}

export const itsBlocker = enemySelector('blocker', (scope) => {
  const { blocker } = enemyOf(scope);
  return blocker ? [blocker] : [];
});

export const itsKiller = enemySelector('killer', (_, { source }) => (source?.isAlly ? [source] : []));
export const everyOperator = enemySelector('everyOperator', ({ field }) => exposedAllies(field), {});

export function randomOperators(count: number): Selector {
  const pick = ({ field }: Scope): Ally[] => {
    const left = exposedAllies(field);
    const picked: Ally[] = [];
    while (picked.length < count) {
      const ally = field.random.pick(left);
      if (!ally) break;
      picked.push(ally);
      left.splice(left.indexOf(ally), 1);
    }
    return picked;
  };
  return enemySelector('randomOperators', pick, { count });
}

/** The same units, with a beam, a bolt or a lob drawn to each. */
export function shotAt(who: Selector, delivery: Delivery): Selector {
  return {
    ...who,
    bind(scope) {
      const pick = who.bind(scope);
      return (signal) => {
        const picked = pick(signal);
        for (const { id } of picked) scope.field.visuals?.push(['atk', enemyOf(scope).id, id, delivery]);
        return picked;
      };
    },
  };
}

/** The operators within a radius, with a blast drawn over it. */
export function caughtInBlast(radius: number, type: DamageType): Selector {
  const who = alliesWithin(radius);
  return {
    ...who,
    bind(scope) {
      const enemy = enemyOf(scope);
      const pick = who.bind(scope);
      return (signal) => {
        scope.field.visuals?.push(['fx', 'burst', enemy.x, enemy.y, { radius, type }]);
        return pick(signal);
      };
    },
  };
}
