export type UndoCommand = 'undo' | 'redo';

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** Ctrl or Cmd with Z undoes, and with Shift+Z or Y redoes. */
export function undoCommandOf({
  key,
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
}: KeyPress): UndoCommand | undefined {
  if (altKey || (!ctrlKey && !metaKey)) return;
  if (key.toLowerCase() === 'y') return 'redo';
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
}
