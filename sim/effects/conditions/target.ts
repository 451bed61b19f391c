// Conditions on a hit and its target.
import { gapSquared } from '../../battle/combat/hit-box.ts';
import type { Hit } from '../../battle/combat/hit.ts';
import { unitOf } from '../../battle/tick/scope.ts';
import type { StatusName } from '../../battle/units/status-table.ts';
import { hasStatus } from '../../battle/units/statuses.ts';
import { hpRatio, type Unit } from '../../battle/units/unit.ts';
import { offsetTile, type Offset } from '../../grid.ts';
import { nameOf, text, type Text } from '../../text.ts';
import { condition, type Condition, type Params } from '../parts.ts';

function aboutTarget(
  wording: string,
  holds: (target: Unit, holder: Unit) => boolean,
  params?: Params,
): Condition {
  return condition(wording, (scope, { target }) => target !== null && holds(target, unitOf(scope)), params);
}

export const targetFlies = aboutTarget('targetFlies', (target) => !target.isAlly && target.inAir);

export const targetUnblocked = aboutTarget('targetUnblocked', (target) => !target.isAlly && !target.blocker);

export const targetBelow = (percent: number): Condition =>
  aboutTarget('targetBelow', (target) => hpRatio(target) < percent / 100, { percent });

export const targetAbove = (percent: number): Condition =>
  aboutTarget('targetAbove', (target) => hpRatio(target) > percent / 100, { percent });

export const targetIsElite = aboutTarget(
  'targetIsElite',
  (foe) => !foe.isAlly && foe.record.rank !== 'normal',
);

const HEAVY_FROM = 3;

export const targetIsHeavy = condition(
  'targetIsHeavy',
  (_, { target }) => target?.isAlly === false && target.weight >= HEAVY_FROM,
  { weight: HEAVY_FROM },
);

export const targetBlockedBySelf = condition(
  'targetHeld',
  ({ unit }, { target }) => target?.isAlly === false && target.blocker === unit,
);

export const targetNotBlockedBySelf = aboutTarget(
  'targetNotHeld',
  (target, holder) => !target.isAlly && target.blocker !== holder,
);

export const targetBlockedBySummon = aboutTarget('targetHeldBySummon', (target, holder) => {
  const role = target.isAlly ? null : target.blocker?.role;
  return role?.kind === 'summon' && role.owner === holder;
});

export function targetAway(tiles: number): Condition {
  return aboutTarget('targetAway', (target, holder) => gapSquared(target, holder) >= tiles * tiles, {
    tiles,
  });
}

const either = (options: Text[]): Text =>
  options.reduce((first, rest, index) =>
    text(index === options.length - 1 ? 'battle.or' : 'battle.orMore', { first, rest }),
  );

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

export const targetJustAhead = aboutTarget('targetJustAhead', (target, holder) =>
  standsAt(target, holder, NEAREST_COLUMN),
);

// prettier-ignore
const ARMS_LENGTH: readonly Offset[] = [[0, 0], [0, 1]];

export const targetOutOfReach = aboutTarget(
  'targetOutOfReach',
  (target, holder) => !target.isAlly && target.blocker !== holder && !standsAt(target, holder, ARMS_LENGTH),
);

export const byArts: Condition<Hit> = {
  role: 'condition',
  describe: () => text('enemy.if.byArts'),
  bind: () => (hit) => hit.type === 'arts',
};
