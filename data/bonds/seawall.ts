import { loseHp } from '#sim/battle/combat/damage.ts';
import { listen } from '#sim/battle/tick/hooks.ts';
import { playerOf } from '#sim/battle/tick/scope.ts';
import { bondMembers, defineEffect, type BattleEffect } from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';

/** Members on the field split a share of the damage that the player's other operators take. */
export function absorbsDamageForOthers(percent: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.bond.bearForOthers', { percent }),
    install(scope) {
      const player = playerOf(scope);
      const members = bondMembers(scope);
      for (const sheltered of player.operators.filter((operator) => !members.includes(operator))) {
        listen(scope.field, sheltered.asTarget, 'hpDamage', (hit) => {
          const bearers = members.filter(({ alive }) => alive);
          if (bearers.length === 0) return;
          const borne = (hit.amount * percent) / 100;
          hit.amount -= borne;
          for (const bearer of bearers) loseHp(hit.credit, bearer, borne / bearers.length);
        });
      }
    },
  });
}
