// A unit's buffs, for a player to read. It changes nothing.
import type { Buff } from '../units/buffs.ts';
import { SILENCED } from '../units/flags.ts';
import { isFactor, NO_MODIFIERS, type Modifiers, type Stat } from '../units/modifiers.ts';
import type { Origin } from './buff-origins.ts';
import type { StatusName } from '../units/status-table.ts';
import { secondsOf } from '../tick/time.ts';
import type { Unit } from '../units/unit.ts';

export interface BuffView {
  /** Null in a headless battle. */
  origin: Origin | null;
  status: StatusName | null;
  harmful: boolean;
  stacks: number;
  /** Of all its stacks, without those that change nothing. */
  mods: Modifiers;
  flags: number;
  /** The damage that it can still absorb, or `hit` if each stack negates a hit. */
  shield: number | 'hit' | null;
  /** Seconds between its pulses. */
  period: number | null;
  /** Null if time does not end it. */
  secondsLeft: number | null;
  /** Why it does nothing at present. */
  idle: 'outdone' | 'silenced' | null;
}

/** Oldest first, without the markers that only a rule reads. */
export function buffsOf(unit: Unit): BuffView[] {
  return unit.buffs
    .map((buff) => viewOf(unit, buff))
    .filter(
      ({ status, mods, flags, shield, period }) =>
        status || flags || shield || period || Object.keys(mods).length > 0,
    );
}

function viewOf({ field, flags }: Unit, buff: Buff): BuffView {
  const { def, stacks, endsAt, outdone } = buff;
  return {
    origin: field.origins?.of(buff) ?? null,
    status: def.status ?? null,
    harmful: def.harmful ?? false,
    stacks,
    mods: stacked(def.mods, stacks),
    flags: def.flags ?? 0,
    shield: typeof def.shield === 'object' ? buff.shieldLeft : (def.shield ?? null),
    period: def.pulse?.seconds ?? null,
    secondsLeft: endsAt < Infinity ? secondsOf(endsAt - field.buffClock) : null,
    idle: outdone ? 'outdone' : def.silenceable && flags & SILENCED ? 'silenced' : null,
  };
}

function stacked(mods: Modifiers = {}, stacks: number): Modifiers {
  const totals: Modifiers = {};
  for (const [stat, value] of Object.entries(mods) as [Stat, number | undefined][]) {
    if (value === undefined || value === NO_MODIFIERS[stat]) continue;
    let factor = 1;
    for (let stack = 0; stack < stacks; stack++) factor *= value;
    totals[stat] = isFactor(stat) ? factor : value * stacks;
  }
  return totals;
}
