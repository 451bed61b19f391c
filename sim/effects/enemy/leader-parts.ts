// What a leader sends at the operators. These are its parts: they never leak, and count as no kill.
import { dismiss } from '../../battle/departures.ts';
import { NOBODY } from '../../battle/hooks.ts';
import { resumeRoute } from '../../battle/movement.ts';
import { enemyOf } from '../../battle/scope.ts';
import { spawnOffspring } from '../../battle/spawns.ts';
import type { RouteSpec } from '../../battle/spec.ts';
import { repeat } from '../../battle/timers.ts';
import type { Enemy, Unit } from '../../battle/unit.ts';
import type { EnemyDef } from '../../content.ts';
import type { Tile } from '../../grid.ts';
import { nameOf, text } from '../../text.ts';
import type { Selector, Step, Trigger } from '../parts.ts';
import { on } from '../rules.ts';
import { attackMade } from '../triggers/holder.ts';
import type { BattleEffect } from '../effect.ts';

const ARRIVAL_WATCH_PERIOD = 0.1;

/** A route that leads to a tile, and stays there. */
const errand = (start: Tile, { row, col }: Tile): RouteSpec => ({
  start,
  steps: [{ do: 'move', row, col }],
  end: null,
});

export function sendTo(enemy: Enemy, tile: Tile): void {
  enemy.route = errand(enemy.cell, tile);
  enemy.stepIndex = 0;
  resumeRoute(enemy);
}

export function hasArrived({ route, x, y }: Enemy): boolean {
  const [step] = route.steps;
  return step?.do === 'move' && step.col === x && step.row === y;
}

/** Makes a part on one tile, and sends it to another. */
export function sendPart(parent: Enemy, part: EnemyDef, from: Tile, to: Tile): void {
  spawnOffspring(parent, part, { tag: 'part', route: errand(from, to) });
}

function sending(
  wording: string,
  part: EnemyDef,
  who: Selector,
  start: (parent: Enemy, target: Unit) => Tile,
): Step {
  return {
    role: 'step',
    offspring: [part.id],
    describe: () => [text(`enemy.step.${wording}`, { name: nameOf('enemy', part.id), target: who.name })],
    bind(scope) {
      const parent = enemyOf(scope);
      const pick = who.bind(scope);
      return (signal) => {
        for (const target of pick(signal)) sendPart(parent, part, start(parent, target), target.cell);
      };
    },
  };
}

export const sendsAt = (who: Selector, part: EnemyDef): Step =>
  sending('sendsAt', part, who, ({ cell }) => cell);

export const plantsUnder = (who: Selector, part: EnemyDef): Step =>
  sending('plantsUnder', part, who, (_, { cell }) => cell);

export const reachesItsMark: Trigger = {
  text: text('enemy.trigger.reachesItsMark'),
  bind(scope, fire) {
    const enemy = enemyOf(scope);
    let arrived = false;
    repeat(
      scope.field,
      ARRIVAL_WATCH_PERIOD,
      () => enemy.alive && !arrived,
      () => {
        arrived = hasArrived(enemy);
        if (arrived) fire(NOBODY);
      },
    );
  },
};

/** Leaves the field: no kill and no leak. */
export const vanish: Step = {
  role: 'step',
  describe: () => [text('enemy.step.vanish')],
  bind: (scope) => () => dismiss(enemyOf(scope)),
};

export const strikesAndIsGone: BattleEffect = {
  ...on(attackMade, vanish),
  describe: () => text('enemy.strikesAndIsGone'),
};
