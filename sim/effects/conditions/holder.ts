// Conditions on the holder: what it is, what it carries and how it is doing.
import { SILENCED } from '../../battle/units/flags.ts';
import { bondsOf } from '../../battle/tick/layers.ts';
import { allyOf, enemyOf, unitOf, type Scope } from '../../battle/tick/scope.ts';
import { ticksFor } from '../../battle/tick/time.ts';
import { hpRatio, type AllyRole } from '../../battle/units/unit.ts';
import { nameOf } from '../../text.ts';
import { condition, placedAs, type Condition } from '../parts.ts';

function operatorOf(scope: Scope): Extract<AllyRole, { kind: 'operator' }> | null {
  const { role } = allyOf(scope);
  return role.kind === 'operator' ? role : null;
}

export const isElite = placedAs(
  'kind',
  condition('elite', (scope) => operatorOf(scope)?.spec.golden === true),
);
export const isNormal = placedAs(
  'kind',
  condition('normal', (scope) => operatorOf(scope)?.spec.golden === false),
);
export const isMelee = placedAs(
  'kind',
  condition('melee', (scope) => operatorOf(scope)?.def.branch.position === 'melee'),
);

export const memberOf = (bondId: string): Condition =>
  placedAs(
    'kind',
    condition('memberOf', (scope) => bondsOf(allyOf(scope)).includes(bondId), {
      bond: nameOf('bond', bondId),
    }),
  );

export const carriesAnItem = condition(
  'carriesAnItem',
  (scope) => (operatorOf(scope)?.spec.items.length ?? 0) > 0,
);

const isCarrying = (scope: Scope, itemId: string): boolean =>
  operatorOf(scope)?.spec.items.some(({ id }) => id === itemId) === true;

export const carries = (itemId: string): Condition =>
  condition('carries', (scope) => isCarrying(scope, itemId), { item: nameOf('item', itemId) });

export const lacks = (itemId: string): Condition =>
  condition('lacks', (scope) => !isCarrying(scope, itemId), { item: nameOf('item', itemId) });

export const hpBelow = (percent: number): Condition =>
  condition('hpBelow', (scope) => hpRatio(unitOf(scope)) < percent / 100, { percent });

export const hpAbove = (percent: number): Condition =>
  condition('hpAbove', (scope) => hpRatio(unitOf(scope)) > percent / 100, { percent });

export const isBlocking = condition('blocking', (scope) => allyOf(scope).blocking.length > 0);
export const blocksNothing = condition('blocksNothing', (scope) => allyOf(scope).blocking.length === 0);
export const isBlocked = condition('blocked', (scope) => enemyOf(scope).blocker !== null);
export const unlessSilenced = placedAs(
  'rider',
  condition('notSilenced', (scope) => !(unitOf(scope).flags & SILENCED)),
);
export const skillRuns = condition('skillRuns', (scope) => allyOf(scope).skill?.active === true);

export const ticksDeployed = (scope: Scope): number => scope.field.tick - allyOf(scope).deployedAt;

export const justDeployed = (seconds: number): Condition =>
  condition('justDeployed', (scope) => ticksDeployed(scope) < ticksFor(seconds), { seconds });
