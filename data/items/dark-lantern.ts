import { applyBuff, findBuff, removeKey, type BuffDef } from '#sim/battle/units/buffs.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { STEALTH } from '#sim/battle/units/flags.ts';
import { allyOf } from '#sim/battle/tick/scope.ts';
import {
  carries,
  holdsNow,
  memberOf,
  onHook,
  repeatWhileActive,
  wordedEffect,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { nameOf, text } from '#sim/text.ts';

interface StealthBonus {
  bond: string;
  /** For each second in stealth. */
  atkPct: number;
  cap: number;
  partner: string;
  blowPct: number;
}

/** ATK builds up in stealth, and is spent by the first hit after it. */
export function gainsAtkInStealth({ bond, atkPct, cap, partner, blowPct }: StealthBonus): BattleEffect {
  const wording = text('battle.gear.lantern', {
    bond: nameOf('bond', bond),
    atkPct,
    cap,
    item: nameOf('item', partner),
    blowPct,
  });
  return wordedEffect(wording, (scope) => {
    if (!holdsNow(scope, memberOf(bond))) return;
    const ally = allyOf(scope);
    const isPaired = holdsNow(scope, carries(partner));
    const gathered: BuffDef = { key: {}, mode: 'stack', maxStacks: cap / atkPct, mods: { atkPct } };
    repeatWhileActive(scope, 1, () => ally.flags & STEALTH && applyBuff(ally, gathered));
    onHook(scope, 'source', 'damaged', ({ origin, target }) => {
      if (origin !== 'attack' || ally.flags & STEALTH || !findBuff(ally, gathered.key)) return;
      if (isPaired) dealDamage(ally, target, (ally.atk * blowPct) / 100, 'true', 'reaction');
      removeKey(ally, gathered.key);
    });
  });
}
