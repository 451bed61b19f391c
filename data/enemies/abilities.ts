// Abilities that enemies of several factions have.
import type { EnemyDef } from '#sim/content.ts';
import {
  alliesInside,
  amphibious,
  atk,
  attackHit,
  dies,
  every,
  fickle,
  inflict,
  on,
  otherEnemiesWithin,
  reborn,
  self,
  spawned,
  strike,
  target,
  to,
  unlessSilenced,
  zone,
} from '#sim/effects/index.ts';
import type { Action } from '#sim/effects/parts.ts';
import type { BattleEffect } from '#sim/effects/effect.ts';
import {
  caughtInBlast,
  everyNthHit,
  fallsBelow,
  firstInLine,
  hardens,
  itsKiller,
  seep,
  shotAt,
  wardOf,
} from '#sim/effects/enemy/index.ts';

export const onHit = (...actions: Action[]): BattleEffect => on(attackHit, to(target, ...actions));

export const wardedOnce = on(spawned, to(self, wardOf(1)));
export const stunsEveryThird = on(everyNthHit(3), unlessSilenced, to(target, inflict('stun', 7)));
export const frenzy = on(fallsBelow(50), hardens({ atkPct: 100 }));
export const nacreShell = fickle({ res: 70 });
export const lurksInWater = amphibious({ atkPct: 40 }, { stealthy: true });

export const explodes = (radius: number): BattleEffect =>
  on(dies, unlessSilenced, to(caughtInBlast(radius, 'physical'), strike(atk(400), 'physical')));

export const deathPool = (perSecond: number): BattleEffect =>
  on(dies, zone(self, { look: 'pool', radius: 2, seconds: 8 }, to(alliesInside, seep(perSecond))));

export const shellsLeavePools = (perSecond: number): BattleEffect =>
  on(
    everyNthHit(3),
    zone(target, { look: 'pool', radius: 1.2, seconds: 8 }, to(alliesInside, seep(perSecond))),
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
export const liesLow = (remnant: EnemyDef, seconds: number): BattleEffect =>
  reborn({ as: remnant, seconds, times: Infinity });
