import { repeatFor } from '../../battle/enemy-skills.ts';
import type { Hit } from '../../battle/hit.ts';
import { standsIn } from '../../battle/hit-box.ts';
import { NOBODY, type HookName, type Signal, type Signals } from '../../battle/hooks.ts';
import { allyOf } from '../../battle/scope.ts';
import type { StatusName } from '../../battle/status-table.ts';
import { nameOf, text } from '../../text.ts';
import { duringEachStay, hear, type Trigger } from '../parts.ts';

/** The signal of something that repeats, whose damage counts as damage over time. */
export interface Pulse extends Signal {
  periodic: true;
}

const PULSE: Pulse = { ...NOBODY, periodic: true };

export function fromHook<Name extends HookName>(
  wording: string | null,
  role: 'source' | 'target' | 'field',
  hook: Name,
  applies: (signal: Signals[Name]) => boolean = () => true,
): Trigger<Signals[Name]> {
  return {
    text: wording ? text(`battle.trigger.${wording}`) : null,
    bind: (scope, fire) => hear(scope, role, hook, (signal) => applies(signal) && fire(signal)),
  };
}

export const battleStart = fromHook('battleStart', 'field', 'battleStart');
/** The start of the skill that the effect is part of. */
export const cast = fromHook(null, 'source', 'skillStart');
export const skillStart = fromHook('skillStart', 'source', 'skillStart');
export const skillEnd = fromHook('skillEnd', 'source', 'skillEnd');
export const attackMade = fromHook('attackMade', 'source', 'attack');
export const attackHit: Trigger<Hit> = fromHook(
  'attackHit',
  'source',
  'damaged',
  ({ origin }) => origin === 'attack',
);
export const hurt: Trigger<Hit> = fromHook('hurt', 'target', 'damaged', ({ origin }) => origin !== 'loss');
export const kill = fromHook('kill', 'source', 'death', ({ reason }) => reason === 'killed');
export const knockedOut = fromHook('knockedOut', 'target', 'death', ({ reason }) => reason === 'killed');
export const dies = fromHook('dies', 'target', 'death', ({ reason }) => reason === 'killed');
export const deployed = fromHook('deployed', 'target', 'deploy');
export const spawned = fromHook('spawned', 'target', 'enemySpawn');
export const ammoSpent = fromHook('ammoSpent', 'source', 'ammoUsed');

export function every(seconds: number): Trigger<Pulse> {
  return {
    text: text('battle.trigger.every', { count: seconds }),
    bind: (scope, fire) =>
      duringEachStay(scope, (holds) => repeatFor(scope, seconds, holds, () => fire(PULSE))),
  };
}

/** An enemy in the holder's range gains a status that it lacked. */
export function statusBeginsInRange(status: StatusName): Trigger {
  return {
    text: text('battle.trigger.statusBegins', { status: nameOf('status', status) }),
    bind(scope, fire) {
      const ally = allyOf(scope);
      hear(scope, 'field', 'statusApplied', (signal) => {
        const { target, entered } = signal;
        if (signal.status !== status || !entered || target.isAlly) return;
        if (ally.alive && standsIn(ally.rangeCells, target)) fire(signal);
      });
    },
  };
}
