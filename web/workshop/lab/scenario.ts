// A scenario is a battle's spec, so any battle of a match is one as it stands.
import type { BattleSpec } from '#sim/battle/spec.ts';

export interface Scenario {
  spec: BattleSpec;
  /** The field on show, of the two that a leader round can have. */
  fieldId: string;
}

export const SCENARIO_FILE = { name: 'scenario', format: 1, exactKeys: true } as const;
