import { applyBuff } from '#sim/battle/units/buffs.ts';
import { hpRatio } from '#sim/battle/units/unit.ts';
import {
  defineEffect,
  describeRule,
  describeValue,
  onHook,
  readValue,
  type BattleEffect,
  type Value,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';

/** Shared by all players, so that only the strongest glow acts. */
const GLOW = 'witchlight';

interface Glow {
  factor: Value;
  seconds: number;
  /** Only on a target below this share of its HP, and then `times` as strong. */
  wounded?: { belowPct: number; times: number };
}

export function artsMakeVulnerable({ factor, seconds, wounded }: Glow): BattleEffect {
  return defineEffect({
    describe(reading) {
      const clause = wounded
        ? text('battle.bond.glowWounded', wounded)
        : text('battle.bond.glow', { factor: describeValue(factor, reading), seconds });
      return describeRule({ clauses: [clause] }, reading);
    },
    install: (scope) =>
      onHook(scope, 'source', 'damaged', ({ type, target }) => {
        if (type !== 'arts' || target.isAlly || target.hp <= 0) return;
        if (wounded && hpRatio(target) >= wounded.belowPct / 100) return;
        const strength = readValue(factor, scope) * (wounded?.times ?? 1);
        applyBuff(target, { key: GLOW, mode: 'strongest', strength, mods: { artsTaken: strength } }, seconds);
      }),
  });
}
