// Triggers on what the holder does, and on what happens to it.
import type { Hit } from '../../battle/combat/hit.ts';
import type { HookName, Signals } from '../../battle/tick/hooks.ts';
import { allyOf } from '../../battle/tick/scope.ts';
import type { Ally } from '../../battle/units/unit.ts';
import { text } from '../../text.ts';
import { onHook, type HookRole } from '../listeners.ts';
import { trigger, type Trigger } from '../parts.ts';

/** The start of the skill that the effect is part of. */
export const cast = trigger(null, 'source', 'skillStart');
export const skillStart = trigger('skillStart', 'source', 'skillStart');
/** Not when the skill ends because its holder leaves. */
export const skillEnd = trigger('skillEnd', 'source', 'skillEnd', ({ source }) => source.alive);
export const attackMade = trigger('attackMade', 'source', 'attack');
export const attackHit: Trigger<Hit> = trigger(
  'attackHit',
  'source',
  'damaged',
  ({ origin }) => origin === 'attack',
);
export const hurt: Trigger<Hit> = trigger('hurt', 'target', 'damaged', ({ origin }) => origin !== 'loss');
export const kill = trigger('kill', 'source', 'death', ({ reason }) => reason === 'killed');
export const knockedOut = trigger('knockedOut', 'target', 'death', ({ reason }) => reason === 'killed');
export const dies = trigger('dies', 'target', 'death', ({ reason }) => reason === 'killed');
export const deployed = trigger('deployed', 'target', 'deploy');
export const spawned = trigger('spawned', 'target', 'enemySpawn');
export const ammoSpent = trigger('ammoSpent', 'source', 'ammoUsed');

/** Fires only while its holder is on the field. */
export function triggerWhileDeployed<Name extends HookName>(
  wording: string,
  role: HookRole,
  hook: Name,
  applies: (signal: Signals[Name], holder: Ally) => boolean = () => true,
): Trigger<Signals[Name]> {
  return {
    text: text(`battle.trigger.${wording}`),
    bind(scope, fire) {
      const holder = allyOf(scope);
      onHook(scope, role, hook, (signal) => holder.alive && applies(signal, holder) && fire(signal));
    },
  };
}

export const blocks = triggerWhileDeployed('blocks', 'source', 'blocked');
export const dodges = triggerWhileDeployed('dodges', 'target', 'dodge');
export const heals = triggerWhileDeployed('heals', 'source', 'heal');
export const dealsDamage = triggerWhileDeployed('dealsDamage', 'source', 'damaged');
