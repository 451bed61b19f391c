// The ways into the lab from the workshop's other pages.
import type { BattleSpec } from '#sim/battle/index.ts';
import { openPage } from '#web/lib/state/route.svelte.ts';
import { linkDetailOf, STAGE_PREFIX } from './scenario/link.ts';

export async function openInLab(spec: BattleSpec, fieldId: string): Promise<void> {
  openPage('lab', await linkDetailOf({ spec, fieldId }));
}

/** The lab keeps its line-up, as far as it fits the stage. */
export async function openStageInLab(stageId: string): Promise<void> {
  openPage('lab', `${STAGE_PREFIX}${stageId}`);
}
