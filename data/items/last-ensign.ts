import { applyBuff, removeKey, type BuffDef } from '#sim/battle/units/buffs.ts';
import { defeat } from '#sim/battle/units/removal.ts';
import { NOBODY, type Signals } from '#sim/battle/tick/hooks.ts';
import { allyOf } from '#sim/battle/tick/scope.ts';
import { ticksFor } from '#sim/battle/tick/time.ts';
import { schedule } from '#sim/battle/tick/timers.ts';
import type { Unit } from '#sim/battle/units/unit.ts';
import {
  carries,
  enemiesInRange,
  holdsNow,
  memberOf,
  onHook,
  repeatWhileActive,
  saveAt,
  SAVER_ORDER,
  wordedEffect,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { nameOf, text } from '#sim/text.ts';

const PERIOD = 0.25;
const LINGER = 0.3;

/** For a while after each skill start, enemies in range attack and move more slowly. */
export function slowsEnemiesAfterCast({
  bond,
  seconds,
  factor,
}: {
  bond: string;
  seconds: number;
  factor: number;
}): BattleEffect {
  const awed: BuffDef = {
    key: {},
    mode: 'extend',
    mods: { speedTimes: factor, intervalPct: 100 / factor - 100 },
  };
  const wording = text('battle.gear.ensign', { bond: nameOf('bond', bond), seconds, factor });
  return wordedEffect(wording, (scope) => {
    if (!holdsNow(scope, memberOf(bond))) return;
    const { field } = scope;
    const pick = enemiesInRange().bind(scope);
    let endsAt = 0;
    const awe = (): void => {
      if (field.tick < endsAt) for (const enemy of pick(NOBODY)) applyBuff(enemy, awed, LINGER);
    };
    onHook(scope, 'source', 'skillStart', () => {
      endsAt = field.tick + ticksFor(seconds);
      awe();
    });
    repeatWhileActive(scope, PERIOD, awe);
  });
}

/** A lethal hit during the skill knocks the holder out only when the skill has ended. */
export function survivesUntilSkillEnds({
  bond,
  partner,
  atkPct,
}: {
  bond: string;
  partner: string;
  atkPct: number;
}): BattleEffect {
  const wording = text('battle.gear.lastsOut', {
    bond: nameOf('bond', bond),
    item: nameOf('item', partner),
    atkPct,
  });
  return wordedEffect(wording, (scope) => {
    if (!holdsNow(scope, memberOf(bond), carries(partner))) return;
    const ally = allyOf(scope);
    const key = {};
    let doom: { by: Unit | null } | null = null;
    const postpone = (fatal: Signals['fatal']): void => {
      if (!ally.skill?.active) return;
      doom ??= { by: fatal.source };
      saveAt(fatal, 1);
    };
    onHook(scope, 'source', 'skillStart', () => applyBuff(ally, { key, mods: { atkPct } }));
    onHook(scope, 'target', 'fatal', postpone, SAVER_ORDER.undyingItem);
    onHook(scope, 'source', 'skillEnd', () => {
      removeKey(ally, key);
      const due = doom;
      const { arrivals } = ally;
      doom = null;
      // A tick later, since a unit cannot leave while its skill is still ending.
      if (due) schedule(scope.field, 0, () => ally.arrivals === arrivals && defeat(ally, due.by));
    });
  });
}
