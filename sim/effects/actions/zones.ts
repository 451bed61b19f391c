// Steps that leave something on the ground: zones, mines and barricades.
import { centreOf, distanceSquared, type Cell } from '../../battle/movement/cells.ts';
import type { ZoneLook } from '../../battle/output/frames.ts';
import { NOBODY, type Signal } from '../../battle/tick/hooks.ts';
import { placeMark, placeTrap, removeMark, type Mark, type MarkOrder } from '../../battle/tick/zones.ts';
import { isOpen } from '../../battle/movement/pathing.ts';
import { allyOf, type Scope } from '../../battle/tick/scope.ts';
import { applyStatus } from '../../battle/units/statuses.ts';
import { nearestOnPath } from '../../battle/units/summons.ts';
import { ANY_HEIGHT, isSelectable } from '../../battle/combat/targeting.ts';
import { secondsOf } from '../../battle/tick/time.ts';
import type { Ally, Enemy } from '../../battle/units/unit.ts';
import { text } from '../../text.ts';
import { bounded } from '../clauses.ts';
import { bindSteps, capabilitiesOf, selector, type Selector, type Step } from '../parts.ts';
import { alliesAround } from '../selectors/allies.ts';
import { enemiesAround } from '../selectors/enemies.ts';
import { describeSteps, describeTiles, notesOf } from '../sentences.ts';
import type { Pulse } from '../triggers/time.ts';

/** A mark acts. Its target is the enemy that entered, if one did. */
export interface MarkSignal extends Signal {
  mark: Mark;
}

export interface ZoneOptions {
  look: ZoneLook;
  radius: number;
  seconds: number;
  period?: number;
}

export const ONE_TILE = 0.5;

export const isFromMark = (signal: Signal): signal is MarkSignal => 'mark' in signal;

export const enemiesInside = selector<MarkSignal>('enemiesInside', (scope, { mark }) =>
  enemiesAround(scope, mark, mark.radius),
);
export const alliesInside = selector<MarkSignal>('alliesInside', (scope, { mark }) =>
  alliesAround(scope, mark, mark.radius),
);

/** Leaves a lasting area under each of the selected units. */
export function zone<S extends Signal>(
  under: Selector<S>,
  options: ZoneOptions,
  ...steps: Step<MarkSignal & Pulse>[]
): Step<S> {
  const { look, radius, seconds, period = 1 } = options;
  const name = text(`battle.zone.${look}`);
  return {
    role: 'step',
    ...capabilitiesOf(steps),
    describe: () => [
      text('battle.step.zone', { look: name, under: under.name, radius: describeTiles(radius), seconds }),
    ],
    notes: (reading) => [
      text('battle.step.zoneActs', {
        look: name,
        every: text('battle.trigger.every', { count: period }),
        steps: describeSteps(steps, reading),
        count: describeSteps(steps, reading).length,
      }),
      ...notesOf(steps, reading),
    ],
    bind(scope) {
      const pick = under.bind(scope);
      const run = bindSteps(scope, steps);
      const pulse = (mark: Mark): void => run({ ...NOBODY, periodic: true, mark });
      return (signal) => {
        for (const { x, y } of pick(signal))
          placeMark(scope.field, { look, owner: scope.unit, x, y, radius, seconds, period }, pulse);
      };
    },
  };
}

/** The squared distance of the farthest of the eight tiles around. */
const AROUND = 2;

/** The empty walkable tiles in an ally's range or around it. */
export function trapTiles(ally: Ally): Cell[] {
  const { cells, traps } = ally.field;
  const isNear = (cell: Cell): boolean =>
    ally.rangeCells.includes(cell) || distanceSquared(centreOf(cell), ally) <= AROUND;
  return cells.all.filter(
    (cell) =>
      isOpen(cell) && !cell.occupant && isNear(cell) && !traps.some((trap) => trap.cells.includes(cell)),
  );
}

export function setTrap(
  scope: Scope,
  order: Pick<MarkOrder, 'look' | 'radius' | 'seconds'>,
  spring: (mark: Mark, enemy: Enemy) => boolean,
): void {
  const owner = allyOf(scope);
  const cell = nearestOnPath(owner, trapTiles(owner));
  if (cell) placeTrap(scope.field, { ...order, ...centreOf(cell), owner }, spring);
}

/** It waits for a walker that can be targeted. Past the `limit`, its owner's oldest is taken up. */
export function mine(
  { limit, radius }: { limit: number; radius: number },
  ...steps: Step<MarkSignal>[]
): Step {
  return {
    role: 'step',
    ...capabilitiesOf(steps),
    describe: () => [bounded(text('battle.step.mine'), text('battle.step.keeping', { limit }))],
    notes: (reading) => [
      text('battle.step.mineActs', { radius: describeTiles(radius), steps: describeSteps(steps, reading) }),
      ...notesOf(steps, reading),
    ],
    bind(scope) {
      const { field } = scope;
      const run = bindSteps(scope, steps);
      const explode = (mark: Mark, enemy: Enemy): boolean => {
        if (!isSelectable(enemy, ANY_HEIGHT)) return false;
        removeMark(field, mark);
        field.visuals?.push(['fx', 'burst', mark.x, mark.y, { radius }]);
        run({ source: null, target: enemy, mark });
        return true;
      };
      return () => {
        setTrap(scope, { look: 'mine', radius, seconds: Infinity }, explode);
        const own = field.traps.filter(({ look, owner }) => look === 'mine' && owner === scope.unit);
        if (own[0] && own.length > limit) removeMark(field, own[0]);
      };
    },
  };
}

/** Binds each walker that reaches it until it ends. The steps act on that walker as `target`. */
export function barricade({ seconds }: { seconds: number }, ...steps: Step<MarkSignal>[]): Step {
  return {
    role: 'step',
    ...capabilitiesOf(steps),
    describe: () => [text('battle.step.barricade', { seconds })],
    notes: (reading) => [
      text('battle.step.holds'),
      ...(steps.length > 0
        ? [text('battle.step.barricadeActs', { steps: describeSteps(steps, reading) })]
        : []),
      ...notesOf(steps, reading),
    ],
    bind(scope) {
      const run = bindSteps(scope, steps);
      const hold = (mark: Mark, enemy: Enemy): boolean => {
        applyStatus(scope.unit, enemy, 'bind', secondsOf(mark.endsAt - scope.field.tick));
        run({ source: null, target: enemy, mark });
        return true;
      };
      return () => setTrap(scope, { look: 'barrier', radius: ONE_TILE, seconds }, hold);
    },
  };
}
