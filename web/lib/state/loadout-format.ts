// The loadout as a browser stores it. It names a skill by its id, where the protocol gives its index.
import * as z from 'zod';
import { SKILL_IDS } from '#data/skills.generated.ts';
import { DEFAULT_LIMITS, type Format } from '#protocol/format.ts';
import { loadouts as withIndexesSchema } from '#protocol/loadouts.ts';
import { id } from '#protocol/scalars.ts';
import type { Loadouts } from '#sim/match/index.ts';

export interface SavedLoadouts extends Omit<Loadouts, 'loadout'> {
  loadout: Record<string, { skill?: string; module?: string }>;
}

function mapSkills<From, To>(
  entries: Record<string, { skill?: From; module?: string }>,
  convert: (skill: From, ids: readonly string[]) => To | undefined,
): Record<string, { skill?: To; module?: string }> {
  return Object.fromEntries(
    Object.entries(entries).map(([operatorId, { skill, ...rest }]) => {
      const converted = skill === undefined ? undefined : convert(skill, SKILL_IDS.get(operatorId) ?? []);
      return [operatorId, converted === undefined ? rest : { skill: converted, ...rest }];
    }),
  );
}

/** An index that names no skill is kept as its digits, which the Loadout screen lists as unknown. */
export const withSkillIds = (loadouts: Loadouts): SavedLoadouts => ({
  ...loadouts,
  loadout: mapSkills(loadouts.loadout, (index, ids) => ids[index] ?? String(index)),
});

/** A skill that this version lacks gives way to the default. */
export const withSkillIndexes = (saved: SavedLoadouts): Loadouts => ({
  ...saved,
  loadout: mapSkills(saved.loadout, (skill, ids) => (ids.includes(skill) ? ids.indexOf(skill) : undefined)),
});

export const LOADOUT_FORMAT: Format<SavedLoadouts> = {
  name: 'loadout',
  schema: withIndexesSchema.extend({ loadout: z.record(id, z.object({ skill: id, module: id }).partial()) }),
  limits: { ...DEFAULT_LIMITS, entries: 256 },
  migrations: [(value: unknown): SavedLoadouts => withSkillIds(withIndexesSchema.parse(value))],
};

/** Does to `saved` only what took `before` to `after`, so what the screen did not show stays. */
export function withEdit(saved: SavedLoadouts, before: SavedLoadouts, after: SavedLoadouts): SavedLoadouts {
  function edited<Part extends 'loadout' | 'ops' | 'diy'>(part: Part): SavedLoadouts[Part] {
    const [from, to] = [new Map(Object.entries(before[part])), new Map(Object.entries(after[part]))];
    const isChanged = ([key]: [string, unknown]): boolean =>
      JSON.stringify(from.get(key)) !== JSON.stringify(to.get(key));
    const kept = Object.entries(saved[part]).filter((entry) => !isChanged(entry));
    return Object.fromEntries([...kept, ...[...to].filter(isChanged)]) as SavedLoadouts[Part];
  }
  const isToggled = (operatorId: string): boolean =>
    before.standIns.includes(operatorId) !== after.standIns.includes(operatorId);
  const standIns = [
    ...saved.standIns.filter((each) => !isToggled(each)),
    ...after.standIns.filter(isToggled),
  ];
  return { loadout: edited('loadout'), ops: edited('ops'), standIns: standIns.sort(), diy: edited('diy') };
}
