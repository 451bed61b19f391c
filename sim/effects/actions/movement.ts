// Moving enemies, and the holder.
import { centreOf, distanceSquared, isFree, type Cell } from '../../battle/movement/cells.ts';
import { relocate } from '../../battle/units/deployment.ts';
import { pullEnemy, pushEnemy, type PushOptions } from '../../battle/movement/displacement.ts';
import { allyOf, unitOf } from '../../battle/tick/scope.ts';
import { compareEnemies, firstBy } from '../../battle/combat/targeting.ts';
import { text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { onHook } from '../listeners.ts';
import { action, wordedEffect, type Action } from '../parts.ts';
import { enemiesAround } from '../selectors/enemies.ts';
import { describeTiles } from '../sentences.ts';

export function push(force: number, options: PushOptions = {}): Action {
  return action(options.directional ? 'pushAhead' : 'push', { force }, (scope, target) => {
    if (!target.isAlly) pushEnemy(unitOf(scope), target, force, options);
  });
}

export function pull(force: number): Action {
  return action('pull', { force }, (scope, target) => {
    if (!target.isAlly) pullEnemy(allyOf(scope), target, force);
  });
}

/** For a skill: its holder fights from the free tile nearest to the foremost walker, and then returns. */
export function leap(tiles: number): BattleEffect {
  return wordedEffect(text('battle.skill.leap', { tiles: describeTiles(tiles) }), (scope) => {
    const ally = allyOf(scope);
    let origin: Cell | null = null;
    onHook(scope, 'source', 'skillStart', () => {
      const walkers = enemiesAround(scope, ally, tiles).filter((enemy) => !enemy.inAir);
      const [prey] = firstBy(walkers, 1, (a, b) => compareEnemies(ally, null, a, b));
      if (!prey) return;
      const away = (cell: Cell): number => distanceSquared(centreOf(cell), prey);
      const landings = scope.field.cells.all.filter(
        (cell) => isFree(cell) && distanceSquared(centreOf(cell), ally) <= tiles * tiles,
      );
      const [landing] = firstBy(landings, 1, (a, b) => away(a) - away(b));
      if (!landing || away(landing) >= away(ally.cell)) return;
      origin = ally.cell;
      origin.reserved = true;
      relocate(ally, landing);
    });
    const comeBack = (): void => {
      if (!origin) return;
      origin.reserved = false;
      if (ally.alive) relocate(ally, origin);
      origin = null;
    };
    // Last, so that what the skill does as it ends happens where it fought.
    onHook(scope, 'source', 'skillEnd', comeBack, -1);
  });
}
