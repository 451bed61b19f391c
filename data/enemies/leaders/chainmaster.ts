// The hidden leader: guarded until an element bursts on it, and open through the three winches chained to it.
import { applyBuff, findBuff, removeKey, type BuffDef } from '#sim/battle/units/buffs.ts';
import { distanceSquared } from '#sim/battle/movement/cells.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { SHIELDED } from '#sim/battle/units/flags.ts';
import { enemyOf, type Scope } from '#sim/battle/tick/scope.ts';
import { clamp } from '#sim/battle/units/stats.ts';
import { isExposed } from '#sim/battle/combat/targeting.ts';
import { schedule } from '#sim/battle/tick/timers.ts';
import type { Unit } from '#sim/battle/units/unit.ts';
import type { EnemyDef } from '#sim/content.ts';
import {
  announce,
  is,
  leaderOf,
  linkedPart,
  onHook,
  repeatWhileActive,
  wordedEffect,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { text, type Text } from '#sim/text.ts';
import { CONTROL_STATUSES, enemy, EVEN_ARMOUR } from '../define.ts';
import { guardedUntilBurst } from './guards.ts';
import { dredger } from './walkers.ts';

const CHAIN = { perSecond: 100, halfWidth: 0.5 };
const SHELL_RETURNS_AFTER = 25;
const SHELL_HITS = 5;

function isOnChain(unit: Unit, from: Unit, to: Unit): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((unit.x - from.x) * dx + (unit.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return (
    distanceSquared(unit, { x: from.x + dx * along, y: from.y + dy * along }) <=
    CHAIN.halfWidth * CHAIN.halfWidth
  );
}

const chained = wordedEffect(text('enemy.leader.chained', { damage: CHAIN.perSecond }), (scope) => {
  const { field } = scope;
  const winch = enemyOf(scope);
  const master = leaderOf(winch);
  if (!master) return;
  winch.chainedTo = master;
  const lash = (): void => {
    for (const ally of field.allies.filter((other) => isExposed(other) && isOnChain(other, winch, master))) {
      dealDamage(winch, ally, CHAIN.perSecond, 'true', 'tick');
    }
  };
  repeatWhileActive(scope, 1, lash);
});

/** A shell stops all damage, but not gauge fills. `watch` calls `crack` for whatever breaks it. */
function shell(breaksTo: Text, watch: (scope: Scope, crack: () => void) => void): BattleEffect {
  const closed: BuffDef = { key: {}, flags: SHIELDED, shield: { amount: Infinity } };
  return wordedEffect(text('enemy.leader.shell', { breaksTo, seconds: SHELL_RETURNS_AFTER }), (scope) => {
    const winch = enemyOf(scope);
    applyBuff(winch, closed);
    watch(scope, () => {
      if (!findBuff(winch, closed.key)) return;
      removeKey(winch, closed.key);
      announce(scope, 'crack');
      schedule(scope.field, SHELL_RETURNS_AFTER, () => applyBuff(winch, closed));
    });
  });
}

const winch = (id: string, ownShell: BattleEffect): EnemyDef =>
  enemy({
    id,
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 100_000, atk: 0, def: 200, res: 20, speed: 0.5, weight: 6 },
    attack: null,
    immune: CONTROL_STATUSES,
    abilities: [is('unblockable'), linkedPart, chained, ownShell],
  });

export const chainmasterEnemies: EnemyDef[] = [
  {
    ...dredger,
    id: 'the-chainmaster',
    stats: { ...dredger.stats, ...EVEN_ARMOUR },
    abilities: [...dredger.abilities, guardedUntilBurst],
  },
  winch(
    'glass-winch',
    shell(text('enemy.leader.breaksTo.arts'), (scope, crack) => {
      onHook(scope, 'target', 'damaged', ({ type }) => type === 'arts' && crack());
    }),
  ),
  winch(
    'coral-winch',
    shell(text('enemy.leader.breaksTo.burst'), (scope, crack) =>
      onHook(scope, 'target', 'elementBurst', crack),
    ),
  ),
  winch(
    'iron-winch',
    shell(text('enemy.leader.breaksTo.hits', { hits: SHELL_HITS }), (scope, crack) => {
      let hits = 0;
      onHook(scope, 'target', 'damaged', ({ target }) => {
        if (target.flags & SHIELDED && ++hits % SHELL_HITS === 0) crack();
      });
    }),
  ),
];
