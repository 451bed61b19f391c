import { undoCommandOf, type UndoCommand } from '#web/lib/input/undo-keys.ts';
import { BRUSHES, type Brush } from './painting.ts';

/** Along the number row, in the order of the brushes. */
const BRUSH_KEYS = '1234567890-';

export const keyOf = (brush: Brush): string => BRUSH_KEYS.charAt(BRUSHES.indexOf(brush));

/** A dialog or a text field has the keys to itself. */
export function commandOf(event: KeyboardEvent): Brush | UndoCommand | undefined {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (target instanceof Element && target.matches('input[type="text"]')) return;
  if (altKey || document.querySelector('dialog[open]')) return;
  if (!ctrlKey && !metaKey) return BRUSHES.find((brush) => keyOf(brush) === key);
  return undoCommandOf(event);
}
