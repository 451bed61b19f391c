import { text, type Text } from '#sim/text.ts';
import { HOTKEY_ACTIONS, type Bindings } from '#web/lib/input/hotkeys.ts';

const KEYED_STEPS = ['buy', 'place', 'face', 'ready', 'broke', 'pick', 'farewell'];

/** A step that speaks of taps and drags, told with the player's own keys instead. */
export function withKeys(step: Text, bindings: Bindings): Text {
  const name = KEYED_STEPS.find((each) => step.key === `learn.guide.step.${each}`);
  if (!name) return step;
  const keys = HOTKEY_ACTIONS.map((action): [string, Text | string] => [
    action,
    bindings[action] === 'Space' ? text('ui.common.spaceKey') : bindings[action],
  ]);
  return text(`learn.guide.keys.${name}`, { ...step.params, ...Object.fromEntries(keys) });
}
