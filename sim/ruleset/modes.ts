export const MODES = ['solo', 'coop'] as const;
export type Mode = (typeof MODES)[number];

/** Players know them as Calm, Rough, Storm and Abyss. */
export const DIFFICULTIES = ['FUNNY', 'NORMAL', 'HARD', 'ABYSS'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface ModeChoice {
  mode: Mode;
  difficulty: Difficulty;
}

export const MAX_SEATS: Record<Mode, number> = { solo: 1, coop: 4 };

export function modeIdOf({ mode, difficulty }: ModeChoice): string {
  return `mode_${mode === 'solo' ? 'single' : 'multi'}_${difficulty.toLowerCase()}`;
}

export function modeChoiceOf({ modeId, difficulty }: { modeId: string; difficulty: Difficulty }): ModeChoice {
  return { mode: modeId === modeIdOf({ mode: 'solo', difficulty }) ? 'solo' : 'coop', difficulty };
}
