// The loadout as a file. It names a skill by its id, and leaves out what is at its default.
import * as z from 'zod';
import { DEFAULT_LIMITS, defineFormat } from '#protocol/format.ts';
import type { Content, OperatorDef } from '#sim/content.ts';
import { MAX_CULTIVATION, MAX_POTENTIAL, NO_MODULE } from '#sim/loadout.ts';
import {
  CUSTOM_SLOT_IDS,
  defaultLoadouts,
  fitsSlot,
  hasFreeLoadout,
  type Loadouts,
} from '#sim/match/index.ts';
import { nameOf, text, type Text } from '#sim/text.ts';
import type { SavedLoadouts } from '#web/lib/state/loadout-format.ts';
import { folded, quoted, type FileKind } from '#protocol/files.ts';
import { withOutfit, withPick, withStandIn, type Outfit } from './edits.ts';

type Roster = Pick<Content, 'operators'>;

const schema = z.strictObject({
  operators: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
  'stand-ins': z.array(z.string()).default([]),
  'custom-slots': z.record(z.string(), z.string().nullable()).default({}),
});
export type LoadoutFile = z.output<typeof schema>;

export const LOADOUT_FILE: FileKind<LoadoutFile> = defineFormat({
  name: 'loadout',
  schema,
  limits: { ...DEFAULT_LIMITS, values: 20_000, entries: 2_000 },
});

export function toFile(
  { operators }: Roster,
  { loadout, ops, standIns, diy }: Loadouts | SavedLoadouts,
): LoadoutFile {
  const entryOf = (id: string): Record<string, unknown> => {
    const { skill, module } = loadout[id] ?? {};
    const { potential, cultivate } = ops[id] ?? {};
    const skillId = typeof skill === 'number' ? (operators.get(id)?.elite.skills[skill]?.id ?? skill) : skill;
    const fields = Object.entries({ skill: skillId, module, potential, cultivation: cultivate });
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  };
  return {
    operators: Object.fromEntries(
      Object.keys({ ...loadout, ...ops })
        .sort()
        .map((id) => [id, entryOf(id)]),
    ),
    'stand-ins': standIns,
    'custom-slots': Object.fromEntries(Object.entries(diy).map(([slot, { charId }]) => [slot, charId])),
  };
}

/** Keeps all that the content knows, and says what else the file held. */
export function fromFile({ operators }: Roster, file: LoadoutFile): { loadouts: Loadouts; skipped: Text[] } {
  let loadouts = defaultLoadouts();
  const skipped: Text[] = [];
  const skip = (cause: string, params: Text['params']): void =>
    void skipped.push(text(`ui.loadout.skipped.${cause}`, params));
  const known = (id: string): OperatorDef | undefined => {
    const operator = operators.get(folded(id));
    if (!operator) skip('operator', { id: quoted(id) });
    return operator;
  };

  for (const [id, entry] of Object.entries(file.operators)) {
    const operator = known(id);
    if (!operator) continue;
    const name = nameOf('operator', id);
    if (!hasFreeLoadout(operator)) {
      skip('fixed', { name });
      continue;
    }
    for (const [field, value] of Object.entries(entry)) {
      const change = changeOf(operator, field, typeof value === 'string' ? folded(value) : value);
      if (change) loadouts = withOutfit(loadouts, operator, change);
      else skip('setting', { name, field: quoted(field), value: quoted(value) });
    }
  }
  for (const operator of file['stand-ins'].flatMap((id) => known(id) ?? [])) {
    if (operator.standIn) loadouts = withStandIn(loadouts, operator, true);
    else skip('standIn', { name: nameOf('operator', operator.id) });
  }
  for (const [written, id] of Object.entries(file['custom-slots'])) {
    const operator = id === null ? undefined : known(id);
    if (!operator) continue;
    const slot = CUSTOM_SLOT_IDS.find((each) => each === written);
    if (slot && fitsSlot(loadouts.diy, slot, operator)) loadouts = withPick(loadouts, slot, operator);
    else skip('slot', { name: nameOf('operator', operator.id), slot: quoted(written) });
  }
  return { loadouts, skipped };
}

function changeOf({ elite }: OperatorDef, field: string, value: unknown): Partial<Outfit> | null {
  const level = (least: number, most: number): number | undefined =>
    z.int().min(least).max(most).safeParse(value).data;
  switch (field) {
    case 'skill': {
      const skill = elite.skills.findIndex(({ id }) => id === value);
      return skill < 0 ? null : { skill };
    }
    case 'module': {
      const module = [NO_MODULE, ...(elite.modules ?? []).map(({ id }) => id)].find((id) => id === value);
      return module ? { module } : null;
    }
    case 'potential': {
      const potential = level(1, MAX_POTENTIAL);
      return potential ? { potential } : null;
    }
    case 'cultivation': {
      const cultivate = level(0, MAX_CULTIVATION);
      return cultivate === undefined ? null : { cultivate };
    }
    default:
      return null;
  }
}
