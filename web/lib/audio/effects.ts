// Pitched effects keep to D, like the tunes, so that none clashes with the music.
import { phrase, type Note } from './notes.ts';

export interface SoundEffect {
  notes: Note[];
  /** The least time between two of it. */
  gapSeconds: number;
  /** A battle makes dozens a second, so it yields to the others and varies its pitch. */
  din: boolean;
}

const signal = (gapSeconds: number, ...parts: Note[][]): SoundEffect => ({
  notes: parts.flat(),
  gapSeconds,
  din: false,
});
const din = (gapSeconds: number, ...parts: Note[][]): SoundEffect => ({
  ...signal(gapSeconds, ...parts),
  din: true,
});

export const EFFECTS = {
  buy: signal(0.05, phrase('bell', 'A5 D6', { step: 0.06, seconds: 0.25, level: 0.45 })),
  sell: signal(0.05, phrase('bell', 'D6 A5 G5', { step: 0.05, seconds: 0.2, level: 0.35 })),
  refresh: signal(0.1, phrase('knock', 'A5 C6 E6 G6', { step: 0.04, seconds: 0.06, level: 0.6 })),
  freeze: signal(
    0.1,
    phrase('bell', 'E6 A6', { step: 0.04, seconds: 0.4, level: 0.2 }),
    phrase('spray', 'A7', { seconds: 0.3, level: 0.3 }),
  ),
  place: signal(
    0.05,
    phrase('drum', 'A3', { seconds: 0.13, level: 0.5 }),
    phrase('knock', 'D5', { seconds: 0.06, level: 0.7 }),
  ),
  equip: signal(
    0.05,
    phrase('knock', 'D6 A6', { step: 0.06, seconds: 0.05, level: 0.5 }),
    phrase('pluck', 'A4', { at: 0.06, seconds: 0.3, level: 0.45 }),
  ),
  merge: signal(
    0.3,
    phrase('pluck', 'D4 A4 D5 E5', { step: 0.07, seconds: 0.4, level: 0.5 }),
    phrase('bell', 'A5 D6', { at: 0.28, seconds: 1, level: 0.4 }),
  ),
  levelUp: signal(
    0.3,
    phrase('squeezebox', 'D4 G4 A4', { step: 0.1, seconds: 0.09, level: 0.9 }),
    phrase('squeezebox', 'A4 D5', { at: 0.3, seconds: 0.4, level: 0.7 }),
  ),
  bondTier: signal(
    0.3,
    phrase('crew', 'D3 A3 D4', { at: 0.1, seconds: 0.55, level: 0.5 }),
    phrase('bell', 'G5 A5', { at: 0.1, step: 0.14, seconds: 0.7, level: 0.35 }),
  ),
  refusal: signal(0.25, phrase('pluck', 'F3 D3', { step: 0.1, seconds: 0.2, level: 0.6 })),
  ready: signal(0.2, phrase('bell', 'D5 D5', { step: 0.2, seconds: 0.8, level: 0.5 })),
  countdown: signal(
    0.4,
    phrase('pluck', 'A4', { seconds: 0.1, level: 0.35 }),
    phrase('knock', 'A5', { seconds: 0.04, level: 0.4 }),
  ),
  lastSeconds: signal(
    0.4,
    phrase('pluck', 'D5', { seconds: 0.18, level: 0.55 }),
    phrase('knock', 'D6', { seconds: 0.04, level: 0.5 }),
  ),

  physical: din(
    0.11,
    phrase('knock', 'E5', { seconds: 0.08, level: 0.55 }),
    phrase('drum', 'G3', { seconds: 0.07, level: 0.16 }),
  ),
  arts: din(
    0.14,
    phrase('spray', 'A6', { seconds: 0.16, level: 0.2 }),
    phrase('bell', 'A5', { seconds: 0.16, level: 0.25 }),
  ),
  true: din(0.16, phrase('bell', 'E6', { seconds: 0.12, level: 0.35 })),
  elemental: din(0.25, phrase('spray', 'D5', { seconds: 0.3, level: 0.7 })),
  heal: din(0.6, phrase('whistle', 'G5 A5', { step: 0.07, seconds: 0.07, level: 0.3 })),
  skill: din(0.3, phrase('pluck', 'A4 D5 A5', { step: 0.045, seconds: 0.22, level: 0.25 })),
  kill: din(
    0.13,
    phrase('drum', 'D4', { seconds: 0.12, level: 0.22 }),
    phrase('spray', 'D6', { seconds: 0.22, level: 0.35 }),
  ),
  knockOut: signal(0.5, phrase('pluck', 'A3 F3 D3', { step: 0.08, seconds: 0.3, level: 0.45 })),
  leak: signal(
    1.5,
    phrase('bell', 'A4 F4', { step: 0.16, seconds: 0.6, level: 0.65 }),
    phrase('horn', 'D3', { seconds: 0.35, level: 0.4 }),
  ),
  leaderArrives: signal(
    5,
    phrase('horn', 'D2 A2 D3', { step: 0.25, seconds: 1.3, level: 0.45 }),
    phrase('spray', 'D4', { seconds: 2.2, level: 1 }),
  ),
  leaderFalls: signal(
    5,
    phrase('drum', 'D3 A2 D2', { step: 0.22, seconds: 0.6, level: 0.55 }),
    phrase('spray', 'A5', { at: 0.4, seconds: 2, level: 1 }),
  ),

  victory: signal(
    5,
    phrase('squeezebox', 'A3 D4 E4 F#4 A4 B4', { step: 0.16, seconds: 0.14, level: 1 }),
    phrase('squeezebox', 'F#4 A4 D5', { at: 1, seconds: 1.3, level: 0.55 }),
    phrase('crew', 'D3 A3', { at: 1, seconds: 1.3, level: 0.5 }),
    phrase('bell', 'D5 A5 D6', { at: 1, step: 0.32, seconds: 1.4, level: 0.35 }),
  ),
  defeat: signal(
    5,
    phrase('squeezebox', 'A4 F4 G4 E4', { step: 0.38, seconds: 0.34, level: 0.8 }),
    phrase('crew', 'D3 A3 D4', { at: 1.52, seconds: 1.4, level: 0.45 }),
    phrase('bell', 'D4', { at: 1.52, seconds: 2, level: 0.4 }),
  ),
} satisfies Record<string, SoundEffect>;

export type EffectName = keyof typeof EFFECTS;
