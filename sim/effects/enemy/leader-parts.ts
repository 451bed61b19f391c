// What a leader sends at the operators. These are its parts: they never leak, and count as no kill.
import { distanceSquared } from '../../battle/movement/cells.ts';
import { loseHp } from '../../battle/combat/damage.ts';
import { dismiss } from '../../battle/units/removal.ts';
import { resumeRoute } from '../../battle/movement/walking.ts';
import { enemyOf } from '../../battle/tick/scope.ts';
import { spawnOffspring } from '../../battle/tick/spawns.ts';
import type { RouteSpec } from '../../battle/spec.ts';
import { firstBy } from '../../battle/combat/targeting.ts';
import type { Enemy } from '../../battle/units/unit.ts';
import type { EnemyDef } from '../../content.ts';
import type { Tile } from '../../grid.ts';
import { nameOf, text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { hookEffect, step, type Selector, type Step } from '../parts.ts';

/** The nearest leader. */
export function leaderOf(part: Enemy): Enemy | undefined {
  const leaders = part.field.enemies.filter(({ alive, lineage }) => alive && lineage.tag === 'boss');
  return firstBy(leaders, 1, (a, b) => distanceSquared(a, part) - distanceSquared(b, part))[0];
}

export const linkedPart: BattleEffect = hookEffect(
  text('battle.form.linked'),
  'target',
  'hpDamage',
  (hit, scope) => {
    const leader = leaderOf(enemyOf(scope));
    if (!leader) return;
    hit.cancelled = true;
    const { meter } = scope.field;
    if (meter) meter.passOn(hit, () => loseHp(hit.credit, leader, hit.amount));
    else loseHp(hit.credit, leader, hit.amount);
  },
);

/** A route that leads to a tile, and stays there. */
const routeTo = (start: Tile, { row, col }: Tile): RouteSpec => ({
  start,
  steps: [{ do: 'move', row, col }],
  end: null,
});

export function sendTo(enemy: Enemy, tile: Tile): void {
  enemy.route = routeTo(enemy.cell, tile);
  enemy.stepIndex = 0;
  resumeRoute(enemy);
}

export function hasArrived({ route, x, y }: Enemy): boolean {
  const [step] = route.steps;
  return step?.do === 'move' && step.col === x && step.row === y;
}

/** Makes a part on one tile, and sends it to another. */
export function sendPart(parent: Enemy, part: EnemyDef, from: Tile, to: Tile): void {
  spawnOffspring(parent, part, { tag: 'part', route: routeTo(from, to) });
}

/** The part travels from the leader to each selected unit or, with `underfoot`, appears on that unit's tile. */
export function sendsAt(who: Selector, part: EnemyDef, { underfoot = false } = {}): Step {
  const wording = underfoot ? 'enemy.step.plantsUnder' : 'enemy.step.sendsAt';
  return {
    role: 'step',
    offspring: [part.id],
    describe: () => [text(wording, { name: nameOf('enemy', part.id), target: who.name })],
    bind(scope) {
      const parent = enemyOf(scope);
      const pick = who.bind(scope);
      return (signal) => {
        for (const { cell } of pick(signal)) sendPart(parent, part, underfoot ? cell : parent.cell, cell);
      };
    },
  };
}

/** Leaves the field: no kill and no leak. */
export const leaveField: Step = step(text('enemy.step.vanish'), (scope) => dismiss(enemyOf(scope)));
