/** The keys of a new profile. */
export const HOTKEYS = {
  refresh: 'R',
  freeze: 'F',
  upgrade: 'D',
  retreat: 'Q',
  sell: 'X',
  ready: 'Space',
  market: 'M',
} as const;

/** A team's keys. They cannot be rebound, and give way to a hotkey that has the same key. */
export const SPARE_KEYS = { pause: 'P', talk: 'T', ping: 'G' } as const;

export type HotkeyAction = keyof typeof HOTKEYS;
export type Bindings = Record<HotkeyAction, string>;

export const HOTKEY_ACTIONS = Object.keys(HOTKEYS) as HotkeyAction[];

/** Esc, Tab, Enter and the arrows are left out, since they work the page and the board. */
const NAMED_KEYS = ['Space', 'Backspace', 'Delete', 'Insert', 'Home', 'End', 'PageUp', 'PageDown'];
const ONE_CHARACTER = /^[\p{L}\p{N}\p{P}\p{S}]$/u;

type KeyPress = Pick<KeyboardEvent, 'key' | 'repeat' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** The one spelling of a key, as pressed or as written in a file. Null if it cannot be a hotkey. */
export function keyName(key: string): string | null {
  const bare = key === ' ' ? 'Space' : key.replace(/\s/g, '');
  // The capital of ß is two letters.
  if (ONE_CHARACTER.test(bare)) return ONE_CHARACTER.test(bare.toUpperCase()) ? bare.toUpperCase() : bare;
  return NAMED_KEYS.find((name) => name.toLowerCase() === bare.toLowerCase()) ?? null;
}

/** A held key acts once, and the browser keeps its own shortcuts. */
const pressedKey = (press: KeyPress): string | null =>
  press.repeat || press.ctrlKey || press.metaKey || press.altKey ? null : keyName(press.key);

export const hotkeyOf = (press: KeyPress, bindings: Bindings): HotkeyAction | null =>
  actionOn(bindings, pressedKey(press));

export const isSpareKey = (press: KeyPress, key: string, bindings: Bindings): boolean =>
  pressedKey(press) === key && !actionOn(bindings, key);

export const actionOn = (bindings: Bindings, key: string | null): HotkeyAction | null =>
  HOTKEY_ACTIONS.find((action) => bindings[action] === key) ?? null;

/** The action that had the key gets the one that is given up. */
export function rebound(bindings: Bindings, action: HotkeyAction, key: string): Bindings {
  return { ...bindings, [actionOn(bindings, key) ?? action]: bindings[action], [action]: key };
}
