import { SILENCED } from '../../battle/flags.ts';
import { gapSquared } from '../../battle/hit-box.ts';
import type { Signal } from '../../battle/hooks.ts';
import { allyOf, bondOf, enemyOf, unitOf, type Scope } from '../../battle/scope.ts';
import type { StatusName } from '../../battle/status-table.ts';
import { hasStatus } from '../../battle/statuses.ts';
import { ticksFor } from '../../battle/time.ts';
import { hpRatio, type AllyRole, type Unit } from '../../battle/unit.ts';
import { offsetTile, type Offset } from '../../grid.ts';
import { nameOf, text, type Text, type TextParam } from '../../text.ts';
import type { Condition } from './parts.ts';
import { describeValue, readValue, type Value } from './values.ts';

type Params = Record<string, TextParam>;

export function condition(
  wording: string,
  holds: (scope: Scope, signal: Signal) => boolean,
  params?: Params,
): Condition {
  return {
    role: 'condition',
    describe: () => text(`battle.if.${wording}`, params),
    bind: (scope) => (signal) => holds(scope, signal),
  };
}

function aboutTarget(
  wording: string,
  holds: (target: Unit, holder: Unit) => boolean,
  params?: Params,
): Condition {
  return condition(wording, (scope, { target }) => target !== null && holds(target, unitOf(scope)), params);
}

function limit(wording: string, params: Params, bind: Condition['bind']): Condition {
  return { role: 'limit', describe: () => text(`battle.limit.${wording}`, params), bind };
}

const either = (options: Text[]): Text => options.reduce((first, rest) => text('battle.or', { first, rest }));

function operatorOf(scope: Scope): Extract<AllyRole, { kind: 'operator' }> | null {
  const { role } = allyOf(scope);
  return role.kind === 'operator' ? role : null;
}

export function chance(percent: Value): Condition {
  return {
    role: 'condition',
    describe: (reading) => text('battle.if.chance', { percent: describeValue(percent, reading) }),
    bind: (scope) => () => scope.field.random.draw() < readValue(percent, scope) / 100,
  };
}

export const isElite = condition('elite', (scope) => operatorOf(scope)?.spec.golden === true);
export const isNormal = condition('normal', (scope) => operatorOf(scope)?.spec.golden === false);
export const isMelee = condition('melee', (scope) => operatorOf(scope)?.def.branch.position === 'melee');
export const carriesAnItem = condition(
  'carriesAnItem',
  (scope) => (operatorOf(scope)?.spec.items.length ?? 0) > 0,
);
export const isBlocked = condition('blocked', (scope) => enemyOf(scope).blocker !== null);
export const unlessSilenced = condition('notSilenced', (scope) => !(unitOf(scope).flags & SILENCED));

export function carries(itemId: string): Condition {
  const holds = (scope: Scope): boolean =>
    operatorOf(scope)?.spec.items.some(({ id }) => id === itemId) === true;
  return condition('carries', holds, { item: nameOf('item', itemId) });
}

export function fromLayers(layers: number): Condition {
  return condition('fromLayers', (scope) => bondOf(scope).layers >= layers, { layers });
}

export const targetFlies = aboutTarget('targetFlies', (target) => !target.isAlly && target.inAir);
export const targetUnblocked = aboutTarget('targetUnblocked', (target) => !target.isAlly && !target.blocker);

export function targetBelow(percent: number): Condition {
  return aboutTarget('targetBelow', (target) => hpRatio(target) < percent / 100, { percent });
}

export function targetAway(tiles: number): Condition {
  return aboutTarget('targetAway', (target, holder) => gapSquared(target, holder) >= tiles * tiles, {
    tiles,
  });
}

export function targetHas(...statuses: StatusName[]): Condition {
  return aboutTarget('targetHas', (target) => statuses.some((status) => hasStatus(target, status)), {
    statuses: either(statuses.map((status) => nameOf('status', status))),
  });
}

export function targetLacks(...statuses: StatusName[]): Condition {
  return aboutTarget('targetLacks', (target) => !statuses.some((status) => hasStatus(target, status)), {
    statuses: either(statuses.map((status) => nameOf('status', status))),
  });
}

function standsAt(target: Unit, holder: Unit, offsets: readonly Offset[]): boolean {
  if (!holder.isAlly) return false;
  const from = { row: holder.cell.row, col: holder.cell.col, dir: holder.dir };
  return offsets.some((offset) => {
    const { row, col } = offsetTile(from, offset);
    const cell = holder.field.cells.find(row, col);
    return target.isAlly ? target.cell === cell : cell?.enemies.includes(target);
  });
}

// prettier-ignore
const NEAREST_COLUMN: readonly Offset[] = [[0, 0], [1, 1], [0, 1], [-1, 1]];
// prettier-ignore
const ARMS_LENGTH: readonly Offset[] = [[0, 0], [0, 1]];

export const targetJustAhead = aboutTarget('targetJustAhead', (target, holder) =>
  standsAt(target, holder, NEAREST_COLUMN),
);

export const targetOutOfReach = aboutTarget(
  'targetOutOfReach',
  (target, holder) => !target.isAlly && target.blocker !== holder && !standsAt(target, holder, ARMS_LENGTH),
);

export const targetNotHeld = aboutTarget(
  'targetNotHeld',
  (target, holder) => !target.isAlly && target.blocker !== holder,
);

export const targetHeldBySummon = aboutTarget('targetHeldBySummon', (target, holder) => {
  const role = target.isAlly ? null : target.blocker?.role;
  return role?.kind === 'summon' && role.owner === holder;
});

export function atMost(count: number): Condition {
  return limit('atMost', { count }, () => {
    let used = 0;
    return () => used++ < count;
  });
}

export function oneIn(count: number): Condition {
  return limit('oneIn', { count }, () => {
    let seen = 0;
    return () => ++seen % count === 0;
  });
}

export function cooldown(seconds: number): Condition {
  return limit('cooldown', { seconds }, ({ field }) => {
    let readyAt = 0;
    return () => {
      if (field.tick < readyAt) return false;
      readyAt = field.tick + ticksFor(seconds);
      return true;
    };
  });
}
