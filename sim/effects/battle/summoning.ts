// Ways of bringing a summon, and the effects that only summons have.
import { addBerth, berthsOf, fillBerth } from '../../battle/berths.ts';
import { applyBuff, type BuffDef } from '../../battle/buffs.ts';
import { withdraw } from '../../battle/departures.ts';
import { DISARMED, INVULNERABLE, UNTARGETABLE } from '../../battle/flags.ts';
import type { Signals } from '../../battle/hooks.ts';
import { allyOf, playerOf, type Scope } from '../../battle/scope.ts';
import { setAttack } from '../../battle/skills.ts';
import { deriveRange } from '../../battle/stats.ts';
import { findSummonTile, summon } from '../../battle/summons.ts';
import { firstBy, within } from '../../battle/targeting.ts';
import { repeat } from '../../battle/timers.ts';
import { operatorBehind, showForm, type Ally } from '../../battle/unit.ts';
import type { Placeable, SummonDef } from '../../content.ts';
import { nameOf, text, type Text } from '../../text.ts';
import { describeSummon } from '../cards.ts';
import type { BattleEffect } from '../effect.ts';
import { defineEffect, hear, paragraph, reachOf, type Step } from './parts.ts';
import { saveAt, SAVER_ORDER } from './savers.ts';
import type { Formula } from './values.ts';

type Placing = Partial<Omit<Placeable, 'summon'>>;

const ownerOf = (scope: Scope): Ally => operatorBehind(allyOf(scope));

/** Its name, with its card in brackets. */
export const summonText = (def: SummonDef): Text =>
  text('battle.summon.named', { name: nameOf('summon', def.id), card: paragraph(describeSummon(def)) });

function describePlacing({ summon: def, limit, tiles }: Placeable): Record<string, Text | number> {
  return { summon: summonText(def), count: limit, tiles: text(`battle.summon.tiles.${tiles}`) };
}

function grant(owner: Ally, def: SummonDef): void {
  for (const berth of berthsOf(owner, def)) berth.granted = true;
}

export function callIn(
  def: SummonDef,
  { seconds, limit = 1 }: { seconds?: number; limit?: number } = {},
): Step {
  return {
    role: 'step',
    ...reachOf(def.effects),
    describe: () => [
      text('battle.step.summon', { summon: summonText({ ...def, seconds: seconds ?? def.seconds }), limit }),
    ],
    bind: (scope) => () => {
      const owner = allyOf(scope);
      const cell = findSummonTile(owner);
      if (cell) summon(scope.field, { def, player: playerOf(scope), owner, cell, seconds, limit });
    },
  };
}

/** A placed summon that returns to its tile each time that this step runs. */
export function sendsIn(def: SummonDef, { limit = 1, tiles = 'any' }: Placing = {}): Step {
  const placeable = { summon: def, limit, tiles };
  return {
    role: 'step',
    ...reachOf([...def.effects, { placeables: [placeable] }]),
    describe: () => [text('battle.step.sendsIn', describePlacing(placeable))],
    bind: (scope) => () => grant(allyOf(scope), def),
  };
}

/** A placed summon that returns with its owner. With `orNearby`, one left unplaced takes a free tile in range. */
export function brings(
  def: SummonDef,
  { limit = 1, tiles = 'any', orNearby = false }: Placing & { orNearby?: boolean } = {},
): BattleEffect {
  const placeable = { summon: def, limit, tiles };
  return defineEffect(
    {
      describe: () =>
        text(`battle.summon.${orNearby ? 'bringsAnyway' : 'brings'}`, describePlacing(placeable)),
      install(scope) {
        const { field } = scope;
        const owner = allyOf(scope);
        hear(scope, 'target', 'deploy', ({ initial }) => {
          if (!initial) for (const berth of berthsOf(owner, def)) berth.granted = !berth.unit?.alive;
        });
        hear(scope, 'field', 'battleStart', () => {
          const cell = orNearby && berthsOf(owner, def).length === 0 && findSummonTile(owner);
          if (!cell) return;
          const berth = addBerth(field, { def, player: playerOf(scope), owner, cell, dir: owner.dir });
          if (owner.alive) fillBerth(field, berth);
        });
      },
    },
    [...def.effects, { placeables: [placeable] }],
  );
}

/** A spent summon leaves. */
export const vanish: Step = {
  role: 'step',
  describe: () => [text('battle.step.vanish')],
  bind: (scope) => () => withdraw(allyOf(scope), 'expired'),
};

function shareOfOwner(stat: 'atk' | 'maxHp'): (percent: number) => Formula {
  return (percent) => ({
    read: (scope) => (ownerOf(scope)[stat] * percent) / 100,
    describe: () => text(`battle.value.owner.${stat}`, { percent }),
    isShare: true,
  });
}

export const ownerAtk = shareOfOwner('atk');
export const ownerMaxHp = shareOfOwner('maxHp');

function copyStats(copy: Ally, { maxHp, atk, def }: Ally, percent: number): void {
  const mods = { hp: (maxHp * percent) / 100, atk: (atk * percent) / 100, def: (def * percent) / 100 };
  applyBuff(copy, { key: 'copiedStats', mods });
}

export function copiesOwner(percent: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.summon.copiesOwner', { percent }),
    install: (scope) =>
      hear(scope, 'target', 'deploy', ({ target }) => copyStats(target, ownerOf(scope), percent)),
  });
}

export function mimics(percent: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.summon.mimics', { percent }),
    install: (scope) =>
      hear(scope, 'target', 'deploy', ({ target: mimic }) => {
        const beside = within(scope.field.allies, mimic, 1).filter(({ role }) => role.kind === 'operator');
        const model = firstBy(beside, 1, (a, b) => b.atk - a.atk)[0] ?? ownerOf(scope);
        mimic.kit.range = model.kit.range;
        mimic.base.attackTime = model.base.attackTime;
        setAttack(mimic, model.kit.attack);
        copyStats(mimic, model, percent);
        deriveRange(mimic);
      }),
  });
}

export const relaysRange: BattleEffect = defineEffect({
  describe: () => text('battle.summon.relays'),
  install(scope) {
    const owner = ownerOf(scope);
    const update = (): void => {
      owner.relays = [...owner.relays, allyOf(scope)].filter(({ alive }) => alive);
      deriveRange(owner);
    };
    hear(scope, 'target', 'deploy', update);
    hear(scope, 'target', 'death', update);
  },
});

/** Each member blocks one enemy and strikes once. One joins every `seconds`, and an empty pack rests as long. */
export function packOf(rule: { members: number; cap: number; seconds: number }): BattleEffect {
  return defineEffect({
    describe: () => text('battle.summon.pack', rule),
    install(scope) {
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
      hear(scope, 'target', 'deploy', () => gather(rule.members));
      hear(scope, 'source', 'beforeAttack', ({ strike }) => (strike.hits *= members));
      hear(scope, 'target', 'fatal', loseOne, SAVER_ORDER.kit);
    },
  });
}
