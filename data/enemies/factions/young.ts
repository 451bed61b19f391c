// What the broods leave behind. Each goes to a number of hits, not to an amount of damage.
import type { EnemyDef } from '#sim/content.ts';
import {
  fullWard,
  hookEffect,
  is,
  on,
  otherEnemiesWithin,
  spawned,
  to,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';
import { enemy } from '../define.ts';

const ignoresPhysical: BattleEffect = hookEffect(text('enemy.ignoresPhysical'), 'target', 'hit', (hit) => {
  if (hit.type !== 'arts' && hit.type !== 'true') hit.cancelled = true;
});

export const spat = enemy({
  id: 'spat',
  build: 'infantry',
  stats: { hp: 2, atk: 0, def: 0, res: 0, speed: 0.8, weight: 0 },
  attack: null,
  hitCount: true,
  abilities: [is('unblockable')],
});

export const elver = enemy({
  id: 'elver',
  build: 'runner',
  stats: { hp: 3, atk: 0, def: 0, res: 0, speed: 1.2 },
  attack: null,
  hitCount: true,
  abilities: [is('unblockable')],
});

export const inkling = enemy({
  id: 'inkling',
  build: 'infantry',
  stats: { hp: 2, atk: 0, def: 0, res: 0, speed: 0.6, weight: 0 },
  attack: null,
  hitCount: true,
  abilities: [is('unblockable'), ignoresPhysical],
});

export const greatSpat = enemy({
  id: 'great-spat',
  build: 'heavy',
  stats: { hp: 25, atk: 0, def: 0, res: 0, speed: 0.4, weight: 2 },
  attack: null,
  hitCount: true,
  abilities: [is('unblockable')],
});

export const looseBlade = enemy({
  id: 'loose-blade',
  build: 'infantry',
  stats: { hp: 4, atk: 0, def: 0, res: 0, speed: 0.9, weight: 0 },
  attack: null,
  hitCount: true,
  abilities: [is('unblockable')],
});

export const ember = enemy({
  id: 'ember',
  build: 'infantry',
  stats: { hp: 5, atk: 0, def: 0, res: 0, speed: 0, weight: 0 },
  attack: null,
  hitCount: true,
  abilities: [is('stealthy')],
});

export const husk = enemy({
  id: 'husk',
  build: 'heavy',
  stats: { hp: 15, atk: 0, def: 0, res: 0, speed: 0 },
  attack: null,
  hitCount: true,
  abilities: [on(spawned, to(otherEnemiesWithin(1.5), fullWard(5)))],
});

export const young: EnemyDef[] = [spat, elver, inkling, greatSpat, looseBlade, ember, husk];
