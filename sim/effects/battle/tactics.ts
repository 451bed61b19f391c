// Conditions and effects that look at a player's whole side, as tactic cards do.
import { applyBuff, removeKey } from '../../battle/buffs.ts';
import { heal } from '../../battle/healing.ts';
import type { Modifiers } from '../../battle/modifiers.ts';
import { playerOf, unitOf } from '../../battle/scope.ts';
import type { PlayerSpec } from '../../battle/spec.ts';
import type { EnemyDef } from '../../content.ts';
import { text, type Text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { defineEffect, hear, sentence, type Condition } from '../parts.ts';
import { describeModifiers } from '../values.ts';

function asPrepEnded(wording: Text, holds: (player: PlayerSpec) => boolean): Condition {
  return { role: 'condition', describe: () => wording, bind: (scope) => () => holds(playerOf(scope).spec) };
}

export const heldAtLeast = (count: number): Condition =>
  asPrepEnded(text('battle.tactic.heldAtLeast', { count }), ({ held = 0 }) => held >= count);

export const heldNothing = asPrepEnded(text('battle.tactic.heldNothing'), ({ held = 0 }) => held === 0);

export const anyRowHolds = (count: number): Condition =>
  asPrepEnded(text('battle.tactic.anyRowHolds', { count }), ({ units }) =>
    units.some(({ row }) => units.filter((other) => other.row === row).length >= count),
  );

export function whileUnhurt(mods: Modifiers): BattleEffect {
  return defineEffect({
    describe: (reading) => sentence(text('battle.tactic.unhurt'), describeModifiers(mods, reading)),
    install(scope) {
      const unit = unitOf(scope);
      const key = {};
      let applied = false;
      const update = (): void => {
        if (applied === unit.hp >= unit.maxHp) return;
        applied = !applied;
        if (applied) applyBuff(unit, { key, mods, persistent: true });
        else removeKey(unit, key);
      };
      hear(scope, 'target', 'damaged', update);
      hear(scope, 'field', 'battleStart', update);
      hear(scope, 'field', 'tick', update);
    },
  });
}

/** For a player. A loss of HP is no damage, and a lethal hit stays lethal. */
export function unitsHealWhenHurt(amount: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.tactic.healWhenHurt', { amount }),
    install: (scope) =>
      hear(scope, 'field', 'damaged', ({ target, origin, amount: taken }) => {
        const isOwn = target.isAlly && target.player === scope.player;
        if (isOwn && origin !== 'loss' && taken > 0 && target.hp > 0) heal(target, target, amount);
      }),
  });
}

/** For a player. On a shared field it reaches the enemies of both halves. */
export function hexes(rank: EnemyDef['rank'] | 'all', mods: Modifiers): BattleEffect {
  return defineEffect({
    describe: (reading) => text(`battle.tactic.hex.${rank}`, { mods: describeModifiers(mods, reading) }),
    install(scope) {
      const key = {};
      hear(scope, 'field', 'enemySpawn', ({ target }) => {
        if (rank === 'all' || target.record.rank === rank) applyBuff(target, { key, mods, persistent: true });
      });
    },
  });
}
