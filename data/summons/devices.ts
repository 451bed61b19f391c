// Summons that work from where they are set up.
import type { SummonDef } from '#sim/content.ts';
import {
  alliesWithin,
  barrier,
  blocks,
  enemiesInRange,
  enemiesWithin,
  every,
  inflict,
  on,
  pull,
  push,
  strike,
  target,
  to,
} from '#sim/effects/index.ts';
import type { ByForm } from '../forms.ts';
import * as range from '../ranges.ts';
import { summon } from './define.ts';
import { expire, ownerAtk, ownerMaxHp } from './effects.ts';

export const breakwater = (by: ByForm): SummonDef =>
  summon({
    id: 'breakwater',
    stats: { hp: 1500, def: 300 },
    leavesWithOwner: true,
    effects: [on(every(by(15, 12)), to(alliesWithin(1), barrier(ownerMaxHp(20))))],
  });

export const deckGun = (by: ByForm): SummonDef =>
  summon({
    id: 'deck-gun',
    stats: { hp: by(1200, 1500), atk: by(380, 470), def: 120 },
    range: range.cone,
    attack: { delivery: 'arrow', antiAir: true },
    attackTime: 1.4,
    redeploy: 10,
  });

export const windlass = (by: ByForm): SummonDef =>
  summon({
    id: 'windlass',
    stats: { hp: by(2200, 2800), def: 300, block: 1 },
    range: range.line,
    redeploy: 10,
    effects: [on(every(6), to(enemiesInRange(1), pull(by(1, 2)), strike(ownerAtk(80), 'physical')))],
  });

export const bellows = (by: ByForm): SummonDef =>
  summon({
    id: 'bellows',
    stats: { hp: by(1800, 2300), def: 200 },
    range: range.shortLine,
    redeploy: 10,
    effects: [on(every(7), to(enemiesInRange(), push(by(1, 2), { directional: true })))],
  });

export const powderKeg = (by: ByForm): SummonDef =>
  summon({
    id: 'powder-keg',
    stats: { hp: 1000, block: 1 },
    effects: [on(blocks, to(enemiesWithin(1.5), strike(ownerAtk(by(220, 265)), 'physical')), expire)],
  });

export const crabPot = (by: ByForm): SummonDef =>
  summon({
    id: 'crab-pot',
    stats: { hp: 1000, block: 1 },
    redeploy: 5,
    effects: [
      on(blocks, to(target, strike(ownerAtk(by(150, 180)), 'physical'), inflict('bind', by(4, 5))), expire),
    ],
  });
