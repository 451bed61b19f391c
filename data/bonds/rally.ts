import { applyBuff } from '#sim/battle/buffs.ts';
import { membersOf } from '#sim/battle/layers.ts';
import { bondOf, playerOf } from '#sim/battle/scope.ts';
import {
  defineEffect,
  describeValue,
  readValue,
  type BattleEffect,
  type Trigger,
  type Value,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';

interface Rally {
  /** Whose trigger counts. */
  by: 'members' | 'operators';
  atkPct: number;
  cap: Value;
}

/** One count for the whole bond raises every member's ATK, fallen or not, until the battle ends. */
export function rally(trigger: Trigger, { by, atkPct, cap }: Rally): BattleEffect {
  return defineEffect({
    describe: (reading) => text(`battle.bond.rally.${by}`, { atkPct, cap: describeValue(cap, reading) }),
    install(scope) {
      const player = playerOf(scope);
      const members = membersOf(scope.field, player, bondOf(scope).bondId);
      const key = {};
      let count = 0;
      let given = 0;
      const raise = (): void => {
        const due = Math.min(++count * atkPct, readValue(cap, scope));
        if (due === given) return;
        given = due;
        for (const member of members) applyBuff(member, { key, mods: { atkPct: due }, persistent: true });
      };
      for (const unit of by === 'members' ? members : player.operators)
        trigger.bind({ ...scope, unit }, raise);
    },
  });
}
