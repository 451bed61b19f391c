export const HOTKEYS = {
  refresh: 'R',
  freeze: 'F',
  upgrade: 'D',
  retreat: 'Q',
  sell: 'X',
  ready: 'Space',
} as const;

export type HotkeyAction = keyof typeof HOTKEYS;

type KeyPress = Pick<KeyboardEvent, 'key' | 'repeat' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** A held key acts once, and the browser keeps its own shortcuts. */
export function hotkeyOf({ key, repeat, ctrlKey, metaKey, altKey }: KeyPress): HotkeyAction | null {
  if (repeat || ctrlKey || metaKey || altKey) return null;
  const name = key === ' ' ? 'Space' : key.toUpperCase();
  return (Object.keys(HOTKEYS) as HotkeyAction[]).find((action) => HOTKEYS[action] === name) ?? null;
}
