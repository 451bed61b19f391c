// The effects that only one tactic card has.
import { applyBuff, removeKey } from '#sim/battle/units/buffs.ts';
import { heal } from '#sim/battle/combat/healing.ts';
import type { Modifiers } from '#sim/battle/units/modifiers.ts';
import { playerOf, unitOf } from '#sim/battle/tick/scope.ts';
import type { PlayerSpec } from '#sim/battle/spec.ts';
import type { EnemyDef } from '#sim/content.ts';
import { stageOf } from '#sim/custom-stage.ts';
import {
  defineEffect,
  describeModifiers,
  describeOwnState,
  describeRule,
  hookEffect,
  onHook,
  type BattleEffect,
  type Condition,
} from '#sim/effects/index.ts';
import { prepAction, report, type PrepAction } from '#sim/effects/prep/index.ts';
import { withdrawMisplaced } from '#sim/match/shop/gains.ts';
import type { TerrainChange } from '#sim/terrain.ts';
import { text, type Text } from '#sim/text.ts';
import { fitsStage } from '#sim/stage-routes.ts';

function asPrepEnded(wording: Text, holds: (player: PlayerSpec) => boolean): Condition {
  return {
    role: 'condition',
    place: 'sentence',
    describe: () => wording,
    bind: (scope) => () => holds(playerOf(scope).spec),
  };
}

export const handHoldsAtLeast = (count: number): Condition =>
  asPrepEnded(text('battle.tactic.heldAtLeast', { count }), ({ held = 0 }) => held >= count);

export const handIsEmpty = asPrepEnded(text('battle.tactic.heldNothing'), ({ held = 0 }) => held === 0);

export const anyRowHolds = (count: number): Condition =>
  asPrepEnded(text('battle.tactic.anyRowHolds', { count }), ({ units }) =>
    units.some(({ row }) => units.filter((other) => other.row === row).length >= count),
  );

export function passiveAtFullHp(mods: Modifiers): BattleEffect {
  return defineEffect({
    describe: (reading) =>
      describeRule({ clauses: describeOwnState(mods, reading), when: text('battle.tactic.unhurt') }, reading),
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
      onHook(scope, 'target', 'damaged', update);
      onHook(scope, 'field', 'battleStart', update);
      onHook(scope, 'field', 'tick', update);
    },
  });
}

/** For a player. A loss of HP is no damage, and a lethal hit stays lethal. */
export function unitsHealWhenHurt(amount: number): BattleEffect {
  return hookEffect(
    text('battle.tactic.healWhenHurt', { amount }),
    'field',
    'damaged',
    ({ target, origin, amount: taken }, scope) => {
      const isOwn = target.isAlly && target.player === scope.player;
      if (isOwn && origin !== 'loss' && taken > 0 && target.hp > 0) heal(target, target, amount);
    },
  );
}

/** For a player. On a shared field it reaches the enemies of both halves. */
export function debuffEnemies(rank: EnemyDef['rank'] | 'all', mods: Modifiers): BattleEffect {
  return defineEffect({
    describe: (reading) => text(`battle.tactic.hex.${rank}`, { mods: describeModifiers(mods, reading) }),
    install(scope) {
      const key = {};
      onHook(scope, 'field', 'enemySpawn', ({ target }) => {
        if (rank === 'all' || target.record.rank === rank) applyBuff(target, { key, mods, persistent: true });
      });
    },
  });
}

/** Pieces that may no longer stand where they are return to the hand. */
export function changeTerrain(change: TerrainChange): PrepAction {
  return prepAction(text(`prep.terrain.${change}`), (scope) => {
    const { match, content, player } = scope;
    const { stageId } = match.setup;
    if (!fitsStage(stageOf(content, stageId), player.terrain, change))
      return report(scope, 'warn', 'match.toast.noChange');
    player.terrain.push(change);
    withdrawMisplaced(scope);
  });
}
