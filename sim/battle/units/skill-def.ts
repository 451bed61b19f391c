import type { BattleEffect } from '../../effects/effect.ts';
import type { Range } from '../../grid.ts';
import type { AttackDef } from '../combat/attack-def.ts';
import type { Modifiers } from './modifiers.ts';

export type SkillKind = 'instant' | 'nextAttack' | 'duration' | 'ammo' | 'toggle' | 'passive' | 'onDeploy';

/**
 * When a ready skill casts itself.
 * - `attack`: about to attack, with a target in the initial range or blocked.
 * - `search`: such a target exists. `activeRange`: one is in the skill's own attack range.
 * - `area`: any enemy, even an unselectable one, is in `area`. `areaTarget`: a selectable one is.
 * - `woundedAlly`: an ally in `area` is at or below `hpRatio`. `anywhere`: a selectable enemy exists.
 */
export type SkillTrigger =
  | { on: 'attack' | 'search' | 'activeRange' | 'anywhere' | 'hurt' | 'full' | 'never' }
  | { on: 'area' | 'areaTarget'; area: Range }
  | { on: 'woundedAlly'; area: Range; hpRatio: number };

export interface SkillDef {
  id: string;
  kind: SkillKind;
  spFrom: 'time' | 'attack' | 'hurt';
  initialSp: number;
  spCost: number;
  charges: number;
  trigger: SkillTrigger;
  /** A manual skill waits 3 s after the opening deployment and after each cast. */
  manual: boolean;
  /** Infinity for a skill that time does not end. */
  seconds: number;
  ammo: number;
  /** These hold while the skill is active. */
  mods: Modifiers;
  range: Range | null;
  /** Changes to the unit's attack; `none` stops it attacking. */
  attack: Partial<AttackDef> | 'none';
  /** Effects that act only while the skill is active, its start and its end included. */
  effects: readonly BattleEffect[];
}
