// Summons that nothing can hurt, and that last a set time.
import type { SummonDef } from '#sim/content.ts';
import {
  alliesWithin,
  aura,
  enemiesWithin,
  every,
  inflict,
  on,
  revealsStealth,
  to,
} from '#sim/effects/index.ts';
import type { ByForm } from '../forms.ts';
import * as range from '../ranges.ts';
import { summon } from './define.ts';
import { relaysRange } from './effects.ts';

export const mercyKite = (by: ByForm): SummonDef =>
  summon({
    id: 'mercy-kite',
    countdown: true,
    seconds: 10,
    stats: { atk: by(200, 245) },
    range: range.around,
    attack: { type: 'heal', delivery: 'heal' },
    attackTime: 1,
  });

export const hexBuoy = (by: ByForm): SummonDef =>
  summon({
    id: 'hex-buoy',
    countdown: true,
    seconds: 15,
    effects: [aura(enemiesWithin(1.5), { atkPct: by(-25, -30), defPct: by(-25, -30) })],
  });

export const signalMast = (by: ByForm): SummonDef =>
  summon({
    id: 'signal-mast',
    countdown: true,
    seconds: 25,
    range: by(range.around, range.diamond),
    leavesWithOwner: true,
    effects: [relaysRange],
  });

export const stormLantern = (by: ByForm): SummonDef =>
  summon({
    id: 'storm-lantern',
    countdown: true,
    seconds: 20,
    effects: [revealsStealth(2), on(every(1), to(enemiesWithin(2), inflict('artsFragile', 1.5, by(15, 20))))],
  });

export const tideDrum = (by: ByForm): SummonDef =>
  summon({
    id: 'tide-drum',
    countdown: true,
    seconds: 15,
    effects: [aura(alliesWithin(1.5), { spRate: by(0.4, 0.5) })],
  });
