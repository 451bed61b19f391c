import * as z from 'zod';
import { MAX_CULTIVATION, MAX_POTENTIAL } from '#sim/loadout.ts';
import { CUSTOM_SLOT_IDS, type Loadouts } from '#sim/match/loadouts.ts';
import { byId, id, index } from './scalars.ts';

const skill = index(9);

export const entries = byId(z.object({ skill, module: id }).partial(), 160);
export const ops = byId(
  z.object({ potential: index(MAX_POTENTIAL).min(1), cultivate: index(MAX_CULTIVATION) }).partial(),
  256,
);
export const notOwned = z.array(id).max(160);
const pick = z.object({ charId: id, skillIndex: skill.optional(), uniEquipId: id.optional() });
export const picks = byId(pick.nullable(), 8);
export const customSlot = z.enum(CUSTOM_SLOT_IDS);

export const loadouts = z.object({
  loadout: entries,
  ops,
  standIns: notOwned,
  diy: z.partialRecord(customSlot, pick),
}) satisfies z.ZodType<Loadouts>;
