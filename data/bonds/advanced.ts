import type { BondDef } from '#sim/content.ts';

/** For a bond that a beginner is spared. */
export const ADVANCED: Pick<BondDef, 'offIn'> = { offIn: ['FUNNY'] };
