// Named sets of hotkeys, as they are saved and as they travel in a file.
import * as z from 'zod';
import { DEFAULT_LIMITS, defineFormat } from '#protocol/format.ts';
import { text, type Text } from '#sim/text.ts';
import {
  HOTKEY_ACTIONS,
  HOTKEYS,
  keyName,
  type Bindings,
  type HotkeyAction,
} from '#web/lib/input/hotkeys.ts';
import { folded, type FileKind } from '#protocol/files.ts';

export const PROFILE_LIMITS = { profiles: 20, nameLength: 20 };

export interface Profile {
  /** Empty for the standard profile, which is always there and is named in the player's language. */
  name: string;
  keys: Bindings;
}

export interface KeyProfiles {
  active: string;
  profiles: Profile[];
}

export type ProfileProblem = 'blank' | 'tooLong' | 'taken' | 'tooMany';

const STANDARD: Profile = { name: '', keys: HOTKEYS };
export const STANDARD_PROFILES: KeyProfiles = { active: '', profiles: [STANDARD] };

const sameName = (a: string, b: string): boolean => folded(a) === folded(b);
const fits = (name: string): boolean => [...name].length <= PROFILE_LIMITS.nameLength;
const firstRepeat = (values: string[]): number => values.findIndex((value, at) => values.indexOf(value) < at);

const key = z.string().transform(keyName).pipe(z.string());

/** Every profile has these. It may have been saved before the game had the others. */
const FIRST_ACTIONS: readonly HotkeyAction[] = ['refresh', 'freeze', 'upgrade', 'retreat', 'sell', 'ready'];
/** More than there are actions, and none that the game uses for something else. */
const SPARE_KEYS = [...'NBVKJLUIO'];

/** A later action gets its standard key, or a spare one if the profile uses that. */
function withLaterActions(saved: Partial<Bindings>): Partial<Bindings> {
  const bindings = { ...saved };
  for (const action of HOTKEY_ACTIONS.filter((each) => !FIRST_ACTIONS.includes(each)))
    bindings[action] ??= [HOTKEYS[action], ...SPARE_KEYS].find(
      (each) => !Object.values(bindings).includes(each),
    );
  return bindings;
}

const keys = z
  .partialRecord(z.enum(HOTKEY_ACTIONS), key)
  .transform(withLaterActions)
  .pipe(z.record(z.enum(HOTKEY_ACTIONS), z.string()))
  .superRefine((bindings, context) => {
    const clash = HOTKEY_ACTIONS[firstRepeat(HOTKEY_ACTIONS.map((action) => bindings[action]))];
    if (clash) context.addIssue({ code: 'custom', path: [clash] });
  });

const profiles = z
  .array(z.strictObject({ name: z.string().trim().refine(fits), keys }))
  .min(1)
  .max(PROFILE_LIMITS.profiles)
  .superRefine((list, context) => {
    const twice = firstRepeat(list.map(({ name }) => folded(name)));
    if (twice >= 0) context.addIssue({ code: 'custom', path: [twice, 'name'] });
  });

export const keyProfilesSchema: z.ZodType<KeyProfiles> = z
  .strictObject({ active: z.string().trim(), profiles })
  .refine((all) => all.profiles.some(({ name }) => sameName(name, all.active)), { path: ['active'] });

export const KEYS_FILE: FileKind<KeyProfiles> = defineFormat({
  name: 'keys',
  schema: keyProfilesSchema,
  limits: { ...DEFAULT_LIMITS, values: 2_000 },
});

export const activeProfile = ({ active, profiles }: KeyProfiles): Profile =>
  profiles.find(({ name }) => sameName(name, active)) ?? STANDARD;

export function withKeys(all: KeyProfiles, keys: Bindings): KeyProfiles {
  const active = activeProfile(all);
  return { ...all, profiles: all.profiles.map((each) => (each === active ? { ...each, keys } : each)) };
}

/** The new profile starts as a copy of the active one, and takes its place. */
export function withNewProfile(all: KeyProfiles, typed: string): KeyProfiles | ProfileProblem {
  const name = typed.trim();
  if (!name) return 'blank';
  if (!fits(name)) return 'tooLong';
  if (all.profiles.some((each) => sameName(each.name, name))) return 'taken';
  return withImported(all, { active: name, profiles: [{ name, keys: activeProfile(all).keys }] });
}

export function withoutActive(all: KeyProfiles): KeyProfiles {
  const active = activeProfile(all);
  return { active: '', profiles: all.profiles.filter((each) => each !== active || !each.name) };
}

export const sameKeys = (a: Bindings, b: Bindings): boolean =>
  HOTKEY_ACTIONS.every((action) => a[action] === b[action]);

/** The player's own profiles that an import would give other keys. */
export const replacedBy = (all: KeyProfiles, file: KeyProfiles): Profile[] =>
  all.profiles.filter(
    ({ name, keys }) =>
      (name || !sameKeys(keys, HOTKEYS)) &&
      file.profiles.some((other) => sameName(other.name, name) && !sameKeys(other.keys, keys)),
  );

export const profileName = ({ name }: Profile): Text =>
  name ? text('ui.keys.named', { name }) : text('ui.keys.standard');

/** A profile of the file replaces the one of its name. All others stay. */
export function withImported(all: KeyProfiles, file: KeyProfiles): KeyProfiles | 'tooMany' {
  const byName = new Map([...all.profiles, ...file.profiles].map((each) => [folded(each.name), each]));
  if (byName.size > PROFILE_LIMITS.profiles) return 'tooMany';
  return { active: file.active, profiles: [...byName.values()] };
}
