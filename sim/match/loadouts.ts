// A player's settings for the operators, in the protocol's words, and the rules for what they may hold.
import { isCustom, type Content, type OperatorDef, type Tier } from '../content.ts';
import { NO_MODULE } from '../loadout.ts';
import type { Kit } from './views/view-types.ts';

type Roster = Pick<Content, 'operators'>;

/** Each slot's tier. */
export const CUSTOM_SLOTS = { '5a': 5, '5b': 5, '6a': 6, '6b': 6 } as const satisfies Record<string, Tier>;
export type CustomSlot = keyof typeof CUSTOM_SLOTS;
export const CUSTOM_SLOT_IDS = Object.keys(CUSTOM_SLOTS) as CustomSlot[];

export interface CustomPick {
  charId: string;
  /** These hold where `loadout` says nothing of the operator. */
  skillIndex?: number;
  uniEquipId?: string;
}

/** By operator id. Whatever is not listed has its default. */
export interface Outfits {
  loadout: Record<string, { skill?: number; module?: string }>;
  ops: Record<string, { potential?: number; cultivate?: number }>;
}

export interface Loadouts extends Outfits {
  /** The operators that their stand-ins replace, sorted. */
  standIns: string[];
  diy: Partial<Record<CustomSlot, CustomPick>>;
}

export const defaultLoadouts = (): Loadouts => ({ loadout: {}, ops: {}, standIns: [], diy: {} });

export const hasFreeLoadout = ({ source }: OperatorDef): boolean =>
  source !== 'prototype' && source !== 'standIn';

export interface OutfitFault {
  part: keyof Outfits;
  id: string;
  cause: 'operator' | 'fixed' | 'skill' | 'module';
}

/** The first entry that the content does not allow. */
export function outfitFault({ operators }: Roster, { loadout, ops }: Outfits): OutfitFault | null {
  for (const [part, entries] of [
    ['loadout', loadout],
    ['ops', ops],
  ] as const) {
    for (const id of Object.keys(entries)) {
      const operator = operators.get(id);
      if (!operator || !hasFreeLoadout(operator)) return { part, id, cause: operator ? 'fixed' : 'operator' };
      const cause = choiceFault(operator, loadout[id]?.skill, loadout[id]?.module);
      if (cause) return { part, id, cause };
    }
  }
  return null;
}

function choiceFault({ elite }: OperatorDef, skill = 0, module = NO_MODULE): 'skill' | 'module' | null {
  if (skill > 0 && !elite.skills[skill]) return 'skill';
  return module === NO_MODULE || elite.modules?.some(({ id }) => id === module) ? null : 'module';
}

/** Without the operators that have no stand-in. */
export function legalStandIns({ operators }: Roster, ids: readonly string[]): string[] {
  return [...new Set(ids)].filter((id) => operators.get(id)?.standIn).sort();
}

/** A reserve operator fills one slot only, and a prototype one of each tier. */
export function fitsSlot(picks: Loadouts['diy'], slot: CustomSlot, operator: OperatorDef): boolean {
  const rivals = CUSTOM_SLOT_IDS.filter(
    (other) =>
      other !== slot && (operator.source === 'reserve' || CUSTOM_SLOTS[other] === CUSTOM_SLOTS[slot]),
  );
  return isCustom(operator) && rivals.every((other) => picks[other]?.charId !== operator.id);
}

/** Without the illegal ones. Of two that clash, the earlier slot keeps its pick. */
export function legalPicks(
  { operators }: Roster,
  wanted: Record<string, CustomPick | null>,
): Loadouts['diy'] {
  const picks: Loadouts['diy'] = {};
  for (const slot of CUSTOM_SLOT_IDS) {
    const pick = wanted[slot];
    const operator = pick && operators.get(pick.charId);
    if (
      !operator ||
      !fitsSlot(picks, slot, operator) ||
      choiceFault(operator, pick.skillIndex, pick.uniEquipId)
    )
      continue;
    if (hasFreeLoadout(operator)) picks[slot] = pick;
    else if (!pick.skillIndex) picks[slot] = { charId: pick.charId };
  }
  return picks;
}

/** Lowest tier first. */
export const slotsOf = ({ diy }: Pick<Loadouts, 'diy'>, operatorId: string): CustomSlot[] =>
  CUSTOM_SLOT_IDS.filter((slot) => diy[slot]?.charId === operatorId);

/** A custom operator has the tier of its first slot. */
export function tierFor(loadouts: Pick<Loadouts, 'diy'>, { id, tier }: OperatorDef): Tier {
  const [slot] = slotsOf(loadouts, id);
  return slot ? CUSTOM_SLOTS[slot] : tier;
}

/** To spread into the operator's piece or card. Empty if all is at its default. */
export function kitFor(loadouts: Loadouts, { id, standIn }: OperatorDef): { kit?: Kit } {
  if (standIn && loadouts.standIns.includes(id)) return { kit: { standIn } };
  const pick = Object.values(loadouts.diy).find(({ charId }) => charId === id);
  const { skill = pick?.skillIndex, module = pick?.uniEquipId } = loadouts.loadout[id] ?? {};
  const { potential, cultivate } = loadouts.ops[id] ?? {};
  const kit: Kit = {
    ...(skill && { skillIndex: skill }),
    ...(module && { moduleId: module }),
    ...(potential && { potential }),
    ...(cultivate !== undefined && { cultivation: cultivate }),
  };
  return Object.keys(kit).length > 0 ? { kit } : {};
}
