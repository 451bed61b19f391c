// Abilities that enemies of several factions have.
import { applyBuff, removeKey } from '#sim/battle/units/buffs.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { STEALTH } from '#sim/battle/units/flags.ts';
import type { Modifiers } from '#sim/battle/units/modifiers.ts';
import { enemyOf, type Scope } from '#sim/battle/tick/scope.ts';
import type { Ally } from '#sim/battle/units/unit.ts';
import type { EnemyDef } from '#sim/content.ts';
import {
  alliesAround,
  alliesInside,
  atk,
  attackHit,
  caughtInBlast,
  defineEffect,
  describeModifiers,
  describeTiles,
  dies,
  enemySelector,
  every,
  everyNthHit,
  fullWard,
  gainPermanently,
  hpFallsBelow,
  inflict,
  itsKiller,
  nearestOf,
  on,
  onHook,
  otherEnemiesWithin,
  passiveUnlessSilenced,
  reborn,
  self,
  shotAt,
  spawned,
  strike,
  target,
  to,
  unlessSilenced,
  zone,
  type Action,
  type BattleEffect,
  type Selector,
} from '#sim/effects/index.ts';
import { nameOf, text } from '#sim/text.ts';

export function amphibious(mods: Modifiers, { stealthy = false } = {}): BattleEffect {
  return defineEffect({
    describe: (reading) =>
      text('battle.form.amphibious', {
        gains: [...(stealthy ? [nameOf('status', 'stealth')] : []), ...describeModifiers(mods, reading)],
      }),
    install(scope) {
      const enemy = enemyOf(scope);
      onHook(scope, 'target', 'terrainEnter', (entry) => {
        if (entry.terrain !== 'deep') return;
        entry.cancelled = true;
        applyBuff(enemy, { key: mods, mods, flags: stealthy ? STEALTH : 0 });
      });
      onHook(scope, 'target', 'terrainLeave', () => removeKey(enemy, mods));
    },
  });
}

/** The arts damage of a pool on the ground, of which half reaches high ground. */
function poolDamage(amount: number): Action {
  return {
    describe: (target) => text('enemy.do.seep', { target, amount, half: amount / 2 }),
    bind:
      ({ unit }) =>
      (target) =>
        dealDamage(unit, target, target.cell.footing === 'high' ? amount / 2 : amount, 'arts', 'tick'),
  };
}

function firstInLine(tiles: number): Selector {
  const pick = (scope: Scope): Ally[] => {
    const enemy = enemyOf(scope);
    const { row, col } = enemy.cell;
    const inLine = alliesAround(scope, enemy, tiles).filter(
      ({ cell }) => cell.row === row || cell.col === col,
    );
    const first = nearestOf(inLine, enemy);
    return first ? [first] : [];
  };
  return enemySelector('firstInLine', pick, { count: 1, radius: describeTiles(tiles) });
}

export const onHit = (...actions: Action[]): BattleEffect => on(attackHit, to(target, ...actions));

export const spawnsWithWard = on(spawned, to(self, fullWard(1)));
export const stunsEveryThird = on(everyNthHit(3), unlessSilenced, to(target, inflict('stun', 7)));
export const enragesAtHalfHp = on(hpFallsBelow(50), gainPermanently({ atkPct: 100 }));
export const nacreShell = passiveUnlessSilenced({ res: 70 });
export const lurksInWater = amphibious({ atkPct: 40 }, { stealthy: true });

export const explodes = (radius: number): BattleEffect =>
  on(dies, unlessSilenced, to(caughtInBlast(radius, 'physical'), strike(atk(400), 'physical')));

export const deathPool = (perSecond: number): BattleEffect =>
  on(dies, zone(self, { look: 'pool', radius: 2, seconds: 8 }, to(alliesInside, poolDamage(perSecond))));

export const shellsLeavePools = (perSecond: number): BattleEffect =>
  on(
    everyNthHit(3),
    zone(target, { look: 'pool', radius: 1.2, seconds: 8 }, to(alliesInside, poolDamage(perSecond))),
  );

export const spitsAtKiller = (atkPct: number): BattleEffect =>
  on(
    dies,
    unlessSilenced,
    zone(itsKiller, { look: 'cloud', radius: 1, seconds: 8 }, to(alliesInside, strike(atk(atkPct), 'arts'))),
  );

export const lineBolt = (period: number, stunSeconds: number): BattleEffect =>
  on(
    every(period),
    unlessSilenced,
    to(shotAt(firstInLine(3), 'chain'), strike(atk(100), 'arts'), inflict('stun', stunSeconds)),
  );

export const cloaksOthers = (seconds: number): BattleEffect =>
  on(every(15), to(otherEnemiesWithin(2), inflict('stealth', seconds)));

/** On death it becomes `remnant`, and comes back whole unless that is destroyed in time. */
export const revivesFromRemnant = (remnant: EnemyDef, seconds: number): BattleEffect =>
  reborn({ as: remnant, seconds, times: Infinity });
