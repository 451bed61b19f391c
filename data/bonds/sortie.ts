import { applyBuff } from '#sim/battle/units/buffs.ts';
import { centreOf, distanceSquared, isFree, type Cell } from '#sim/battle/movement/cells.ts';
import { redeployAt } from '#sim/battle/units/deployment.ts';
import { STUNNED } from '#sim/battle/units/flags.ts';
import { allyOf } from '#sim/battle/tick/scope.ts';
import {
  ANY_HEIGHT,
  compareEnemies,
  firstBy,
  hasEnemyIn,
  isSelectable,
} from '#sim/battle/combat/targeting.ts';
import { ticksFor } from '#sim/battle/tick/time.ts';
import { repeat } from '#sim/battle/tick/timers.ts';
import type { Ally, Enemy } from '#sim/battle/units/unit.ts';
import {
  defineEffect,
  describeModifiers,
  describeRule,
  onHook,
  readModifiers,
  type BattleEffect,
  type ModifierValues,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';

const LOOK_SECONDS = 0.25;
const ENEMIES_TRIED = 8;
const LANDING_RADIUS = 2;

/** An idle holder redeploys beside a ground enemy, and has the modifiers until it leaves. */
export function redeploysWhenIdle(idleSeconds: number, mods: ModifierValues): BattleEffect {
  return defineEffect({
    describe: (reading) =>
      describeRule(
        {
          clauses: [text('battle.bond.sortie')],
          when: text('battle.bond.sortieWhen', { idleSeconds }),
          notes: [text('battle.bond.sortieGains', { mods: describeModifiers(mods, reading) })],
        },
        reading,
      ),
    install(scope) {
      const { field } = scope;
      const ally = allyOf(scope);
      const key = {};
      const isRestless = (): boolean =>
        (ally.skill?.charges ?? 0) > 0 ||
        field.tick - Math.max(ally.lastAttackTick, ally.deployedAt) >= ticksFor(idleSeconds);
      const look = (): void => {
        if (!ally.alive || ally.flags & STUNNED || field.enemiesAlive === 0 || !isRestless()) return;
        if (ally.blocking.length > 0 || hasEnemyIn(ally.rangeCells, ANY_HEIGHT)) return;
        const landing = findLanding(ally);
        if (!landing) return;
        redeployAt(ally, landing);
        applyBuff(ally, { key, mods: readModifiers(mods, scope) });
      };
      onHook(scope, 'field', 'battleStart', () => repeat(field, LOOK_SECONDS, () => true, look));
    },
  });
}

function findLanding(ally: Ally): Cell | undefined {
  const walkers = ally.field.enemies.filter((enemy) => !enemy.inAir && isSelectable(enemy, ANY_HEIGHT));
  for (const enemy of firstBy(walkers, ENEMIES_TRIED, (a, b) => compareEnemies(ally, null, a, b))) {
    const landing = landingBeside(ally, enemy);
    if (landing) return landing;
  }
  return undefined;
}

function landingBeside({ field: { cells }, dir, kit }: Ally, enemy: Enemy): Cell | undefined {
  const distance = (cell: Cell): number => distanceSquared(centreOf(cell), enemy);
  return cells.all
    .filter((cell) => isFree(cell) && distance(cell) <= LANDING_RADIUS * LANDING_RADIUS)
    .sort((a, b) => distance(a) - distance(b))
    .find(({ row, col }) => cells.inRange({ row, col, dir }, kit.range).includes(enemy.cell));
}
