import { applyBuff } from '#sim/battle/units/buffs.ts';
import { playerOf } from '#sim/battle/tick/scope.ts';
import {
  bondMembers,
  defineEffect,
  describeValue,
  readValue,
  type BattleEffect,
  type Trigger,
  type Value,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';

interface TeamAtkOptions {
  /** Whose trigger counts. */
  by: 'members' | 'operators';
  atkPct: number;
  cap: Value;
}

/** One count for the whole bond raises every member's ATK, fallen or not, until the battle ends. */
export function stackingTeamAtk(trigger: Trigger, { by, atkPct, cap }: TeamAtkOptions): BattleEffect {
  return defineEffect({
    describe: (reading) => text(`battle.bond.rally.${by}`, { atkPct, cap: describeValue(cap, reading) }),
    install(scope) {
      const player = playerOf(scope);
      const members = bondMembers(scope);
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
