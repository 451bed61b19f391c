// A scenario is a battle's spec, so any battle of a match is one as it stands.
import { fieldsOf, type BattleSpec, type LinkedSpec, type PlayerSpec } from '#sim/battle/index.ts';
import type { Content } from '#sim/content.ts';
import { nth } from '#sim/nth.ts';
import {
  DIFFICULTIES,
  modeIdOf,
  MODES,
  resolveRuleset,
  type ModeChoice,
  type Ruleset,
} from '#sim/ruleset/index.ts';

export interface Scenario {
  spec: BattleSpec;
  /** The field on show, of the two that a leader round can have. */
  fieldId: string;
}

export const SCENARIO_FILE = { name: 'scenario', migrations: [], exactKeys: true } as const;

export const MODE_CHOICES: readonly ModeChoice[] = MODES.flatMap((mode) =>
  DIFFICULTIES.map((difficulty) => ({ mode, difficulty })),
);

export function modeOf({ modeId }: BattleSpec): ModeChoice {
  const choice = MODE_CHOICES.find((each) => modeIdOf(each) === modeId);
  if (!choice) throw new Error(`Unknown mode "${modeId}"`);
  return choice;
}

/** The lab offers the standard rules of the scenario's mode. */
export const rulesetOf = (content: Content, spec: BattleSpec): Ruleset =>
  resolveRuleset(content, modeOf(spec));

export const playersOf = (spec: BattleSpec): PlayerSpec[] => fieldsOf(spec).flatMap(({ players }) => players);

export const shownField = ({ spec, fieldId }: Scenario): LinkedSpec =>
  spec.linked?.fieldId === fieldId ? spec.linked : spec;

/** The first player of the field on show, if the one asked for is not on it. */
export function shownPlayer(scenario: Scenario, playerId: string | null): PlayerSpec {
  const { players } = shownField(scenario);
  return players.find((player) => player.playerId === playerId) ?? nth(players, 1);
}

export function mapFields(spec: BattleSpec, change: (field: LinkedSpec) => Partial<LinkedSpec>): BattleSpec {
  const { linked } = spec;
  return { ...spec, ...change(spec), ...(linked && { linked: { ...linked, ...change(linked) } }) };
}

export const mapPlayers = (spec: BattleSpec, change: (player: PlayerSpec) => PlayerSpec): BattleSpec =>
  mapFields(spec, ({ players }) => ({ players: players.map(change) }));

export const withNight = ({ night: _, ...spec }: BattleSpec, night: boolean): BattleSpec =>
  night ? { ...spec, night } : spec;

/** A linked field's seed moves by as much, so the first seed brings back both. */
export const withSeed = (spec: BattleSpec, seed: number): BattleSpec =>
  mapFields(spec, (field) => ({ seed: (field.seed + seed - spec.seed) >>> 0 }));
