import type { Phase } from '#sim/match/index.ts';
import type { TuneName } from './tunes.ts';

const TUNE_OF_PHASE: Record<Phase, TuneName | null> = {
  LOBBY: 'harbour',
  INFO_CHECK: 'harbour',
  BAND_DRAFT: 'harbour',
  BATTLE_CHECK: 'prep',
  ROUND_START: 'prep',
  SP_DRAFT: 'prep',
  PREP: 'prep',
  COMBAT: 'battle',
  UNITE: 'battle',
  SETTLE: 'prep',
  FINAL_ASSAULT: 'leader',
  HIDDEN_CORE: 'leader',
  // Victory and defeat have the air to themselves.
  RESULT: null,
};

export const tuneFor = (phase: Phase): TuneName | null => TUNE_OF_PHASE[phase];
