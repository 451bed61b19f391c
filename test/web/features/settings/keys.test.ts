import { expect, test } from 'vitest';
import { hotkeyOf, HOTKEYS, isSpareKey, keyName, rebound, SPARE_KEYS } from '#web/lib/input/hotkeys.ts';
import {
  activeProfile,
  KEYS_FILE,
  STANDARD_PROFILES,
  withImported,
  withKeys,
  withNewProfile,
  withoutActive,
  type KeyProfiles,
} from '#web/features/settings/key-profiles.ts';
import { fileText, readFile } from '#protocol/files.ts';
import { word } from '#web/lib/text/wording.ts';

const LEFTY = { name: 'Lefty', keys: { ...HOTKEYS, refresh: 'P', sell: 'Delete' } };
const SAVED: KeyProfiles = { active: 'Lefty', profiles: [...STANDARD_PROFILES.profiles, LEFTY] };
const named = (...names: string[]): KeyProfiles => ({
  active: names[0]!,
  profiles: names.map((name) => ({ name, keys: HOTKEYS })),
});

async function read(written: string): Promise<KeyProfiles | string> {
  const outcome = await readFile(KEYS_FILE, new Blob([written]));
  return 'value' in outcome ? outcome.value : word(outcome.problem);
}

test('a rebound action answers to its new key alone', () => {
  const keys = rebound(HOTKEYS, 'refresh', 'E');
  const plain = { repeat: false, ctrlKey: false, metaKey: false, altKey: false };
  expect(['e', 'r'].map((key) => hotkeyOf({ ...plain, key }, keys))).toEqual(['refresh', null]);
});

test("a team's key gives way to a hotkey that has it, and to the browser's shortcuts", () => {
  const press = { key: 't', repeat: false, ctrlKey: false, metaKey: false, altKey: false };
  expect([
    isSpareKey(press, SPARE_KEYS.talk, HOTKEYS),
    isSpareKey(press, SPARE_KEYS.talk, rebound(HOTKEYS, 'refresh', 'T')),
    isSpareKey({ ...press, ctrlKey: true }, SPARE_KEYS.talk, HOTKEYS),
  ]).toEqual([true, false, false]);
});

test('a clash swaps the two keys', () => {
  expect(rebound(HOTKEYS, 'sell', 'Space')).toEqual({ ...HOTKEYS, sell: 'Space', ready: 'X' });
  expect(rebound(HOTKEYS, 'sell', 'X')).toEqual(HOTKEYS);
});

test('any character can be a hotkey, but not the keys that work the page', () => {
  expect(['ж', 'ß', '7', ' ', 'page up'].map(keyName)).toEqual(['Ж', 'ß', '7', 'Space', 'PageUp']);
  expect(['Escape', 'Enter', 'Tab', 'ArrowUp', 'Dead', ''].filter(keyName)).toEqual([]);
});

test('a new profile copies the active one, and is then changed on its own', () => {
  const added = withNewProfile(SAVED, ' <b>x</b> ') as KeyProfiles;
  expect(activeProfile(added)).toEqual({ name: '<b>x</b>', keys: LEFTY.keys });
  expect(withKeys(added, HOTKEYS).profiles).toEqual([...SAVED.profiles, { name: '<b>x</b>', keys: HOTKEYS }]);
});

test('a profile needs a short name of its own, and there are at most 20', () => {
  const problems = ['  ', 'x'.repeat(21), ' LEFTY'].map((name) => withNewProfile(SAVED, name));
  expect(problems).toEqual(['blank', 'tooLong', 'taken']);
  expect(withNewProfile(named(...'abcdefghijklmnopqrst'), 'u')).toBe('tooMany');
});

test('deleting a profile returns to the standard one, which cannot be deleted', () => {
  expect(withoutActive(SAVED)).toEqual(STANDARD_PROFILES);
  expect(withoutActive(STANDARD_PROFILES)).toEqual(STANDARD_PROFILES);
});

test('an import replaces the profiles of the same name, and keeps the others', () => {
  expect(withImported(SAVED, named('lefty', 'Laptop'))).toEqual({
    ...named('', 'lefty', 'Laptop'),
    active: 'lefty',
  });
});

test('an exported file reads back, with a byte-order mark, CRLF, other case and spaces too', async () => {
  const clean = fileText(KEYS_FILE, SAVED);
  const untidy = clean
    .replaceAll('\n', '\r\n')
    .replace('"P"', '" p "')
    .replace('"sell"', '" Sell"')
    .replace('"Space"', '"SPACE"');
  expect([await read(clean), await read(`\uFEFF${untidy}`)]).toEqual([SAVED, SAVED]);
});

test('a profile that was saved without the market gets its key, or a spare one if that is in use', async () => {
  const savedWith = (refresh: string) =>
    fileText(KEYS_FILE, {
      active: '',
      profiles: [{ name: '', keys: { ...HOTKEYS, refresh, market: undefined! } }],
    });
  expect(await read(savedWith('R'))).toEqual(STANDARD_PROFILES);
  expect(await read(savedWith('M'))).toEqual({
    active: '',
    profiles: [{ name: '', keys: { ...HOTKEYS, refresh: 'M', market: 'N' } }],
  });
});

test.each([
  ['a fixed key', '"P"', '"Enter"', 'This file is damaged at “value.profiles.1.keys.refresh”.'],
  ['one key for two actions', '"Delete"', '"p"', 'This file is damaged at “value.profiles.1.keys.sell”.'],
  ['a missing action', '"refresh": "P",', '', 'This file is damaged at “value.profiles.1.keys.refresh”.'],
  ['one name twice', '"name": ""', '"name": "lefty"', 'This file is damaged at “value.profiles.1.name”.'],
  ['an unknown active profile', '"Lefty"', '"Gone"', 'This file is damaged at “value.active”.'],
  ['another kind', '"keys"', '"loadout"', 'This is not a Redoubt hotkey set file.'],
  [
    'a newer format',
    '"format": 1',
    '"format": 2',
    'A newer version of the game wrote this file. It has format 2, and this version reads up to 1.',
  ],
  [
    'over 5 MB',
    '{',
    `{${' '.repeat(5 * 1024 * 1024)}`,
    'This file is larger than 5 MB, which no hotkey set is.',
  ],
])('a file with %s is refused with the cause', async (_, clean, flawed, message) => {
  expect(await read(fileText(KEYS_FILE, SAVED).replace(clean, flawed))).toBe(message);
});
