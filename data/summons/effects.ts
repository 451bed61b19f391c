// Effects and values that only summons have.
import { applyBuff, type BuffDef } from '#sim/battle/units/buffs.ts';
import { withdraw } from '#sim/battle/units/removal.ts';
import { DISARMED, INVULNERABLE, UNTARGETABLE } from '#sim/battle/units/flags.ts';
import type { Signals } from '#sim/battle/tick/hooks.ts';
import { allyOf, type Scope } from '#sim/battle/tick/scope.ts';
import { setAttack } from '#sim/battle/units/skills.ts';
import { deriveRange } from '#sim/battle/units/stats.ts';
import { firstBy, within } from '#sim/battle/combat/targeting.ts';
import { repeat } from '#sim/battle/tick/timers.ts';
import { operatorBehind, showForm, type Ally } from '#sim/battle/units/unit.ts';
import {
  hookEffect,
  onHook,
  saveAt,
  SAVER_ORDER,
  shareOf,
  step,
  wordedEffect,
  type BattleEffect,
  type Step,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';

/** A spent summon leaves. */
export const expire: Step = step(text('battle.step.vanish'), (scope) => withdraw(allyOf(scope), 'expired'));

const ownerOf = (scope: Scope): Ally => operatorBehind(allyOf(scope));

export const ownerAtk = shareOf('atk', 'owner.atk', ownerOf);
export const ownerMaxHp = shareOf('maxHp', 'owner.maxHp', ownerOf);

function copyStats(copy: Ally, { maxHp, atk, def }: Ally, percent: number): void {
  const mods = { hp: (maxHp * percent) / 100, atk: (atk * percent) / 100, def: (def * percent) / 100 };
  applyBuff(copy, { key: 'copiedStats', mods });
}

export function copiesOwner(percent: number): BattleEffect {
  return hookEffect(text('battle.summon.copiesOwner', { percent }), 'target', 'deploy', ({ target }, scope) =>
    copyStats(target, ownerOf(scope), percent),
  );
}

export function mimics(percent: number): BattleEffect {
  return hookEffect(
    text('battle.summon.mimics', { percent }),
    'target',
    'deploy',
    ({ target: mimic }, scope) => {
      const beside = within(scope.field.allies, mimic, 1).filter(({ role }) => role.kind === 'operator');
      const model = firstBy(beside, 1, (a, b) => b.atk - a.atk)[0] ?? ownerOf(scope);
      mimic.kit.range = model.kit.range;
      mimic.base.attackTime = model.base.attackTime;
      setAttack(mimic, model.kit.attack);
      copyStats(mimic, model, percent);
      deriveRange(mimic);
    },
  );
}

export const relaysRange: BattleEffect = wordedEffect(text('battle.summon.relays'), (scope) => {
  const owner = ownerOf(scope);
  const update = (): void => {
    owner.relays = [...owner.relays, allyOf(scope)].filter(({ alive }) => alive);
    deriveRange(owner);
  };
  onHook(scope, 'target', 'deploy', update);
  onHook(scope, 'target', 'death', update);
});

/** Each member blocks one enemy and strikes once. One joins every `seconds`, and an empty pack rests as long. */
export function packOf(rule: { members: number; cap: number; seconds: number }): BattleEffect {
  return wordedEffect(text('battle.summon.pack', rule), (scope) => {
    const pack = allyOf(scope);
    let members = 0;
    let rests = 0;
    const muster = (count: number): void => {
      members = Math.min(rule.cap, count);
      pack.readouts.wolves = [members, rule.cap];
      applyBuff(pack, { key: rule, mods: { block: members - pack.base.block } });
    };
    const gather = (count: number): void => {
      const since = rests;
      muster(count);
      repeat(
        scope.field,
        rule.seconds,
        () => pack.alive && rests === since,
        () => muster(members + 1),
      );
    };
    const dormant: BuffDef = {
      key: {},
      flags: INVULNERABLE | UNTARGETABLE | DISARMED,
      onEnd() {
        if (!pack.alive) return;
        showForm(pack, null);
        gather(1);
      },
    };
    const loseOne = (fatal: Signals['fatal']): void => {
      saveAt(fatal, pack.maxHp);
      if (members === 0) return;
      muster(members - 1);
      if (members > 0) return;
      rests++;
      applyBuff(pack, dormant, rule.seconds);
      showForm(pack, 'dormant');
    };
    onHook(scope, 'target', 'deploy', () => gather(rule.members));
    onHook(scope, 'source', 'beforeAttack', ({ strike }) => (strike.hits *= members));
    onHook(scope, 'target', 'fatal', loseOne, SAVER_ORDER.kit);
  });
}
