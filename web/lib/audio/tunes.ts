// Four shanties. In each line of four bars, one voice calls for two and the crew answers for two.

export const CHORDS = {
  Dm: ['D2', 'A2', 'D3 F3 A3'],
  C: ['C2', 'G2', 'C3 E3 G3'],
  F: ['F2', 'C3', 'C3 F3 A3'],
  G: ['G2', 'D2', 'D3 G3 B3'],
  Gm: ['G2', 'D2', 'D3 G3 Bb3'],
  Am: ['A2', 'E2', 'C3 E3 A3'],
  Bb: ['Bb2', 'F2', 'D3 F3 Bb3'],
} as const satisfies Record<string, readonly [root: string, fifth: string, triad: string]>;

/** A pitch lasts one step, or as many as follow its colon. */
export type Bar = [chord: keyof typeof CHORDS, melody: string];

export interface Tune {
  stepSeconds: number;
  /** One mark for each step of a bar: `R` the bass's root, `F` its fifth, `c` a chord. */
  backing: string;
  /** `S` a stamp, `k` a knock, `~` a wave. */
  rhythm: string;
  level: number;
  bars: Bar[];
}

export const TUNES = {
  harbour: {
    stepSeconds: 0.36,
    backing: 'R.cF..',
    rhythm: '~.....',
    level: 0.45,
    bars: [
      ['Dm', 'A4:3 F4:2 G4'],
      ['C', 'E4:2 G4 C4:3'],
      ['Dm', 'D4:2 F4 A4:2 C5'],
      ['G', 'B4:2 G4:4'],
      ['F', 'A4:3 C5:2 A4'],
      ['C', 'G4:2 C5 E4:3'],
      ['Am', 'A4:2 E4 G4:2 E4'],
      ['Dm', 'D4:6'],
      ['G', 'D5:3 B4:2 D5'],
      ['F', 'C5:2 F4 A4:3'],
      ['C', 'G4:2 E4 C5:2 B4'],
      ['Am', 'A4:6'],
      ['Bb', 'F4:3 D5:2 Bb4'],
      ['F', 'A4:2 C5 F4:3'],
      ['Am', 'A4:2 E4 G4:2 E4'],
      ['Dm', 'D4:6'],
    ],
  },
  prep: {
    stepSeconds: 0.25,
    backing: 'R.cF.c',
    rhythm: '...k..',
    level: 0.45,
    bars: [
      ['F', 'F4:2 C4 F4 G4 A4'],
      ['C', 'G4:2 E4 G4:3'],
      ['Dm', 'A4:2 D4 F4:2 A4'],
      ['Am', 'E4:3 E4:3'],
      ['F', 'F4:2 C4 F4 A4 C5'],
      ['G', 'D5:2 B4 G4:3'],
      ['C', 'C5:2 G4 E4:2 G4'],
      ['Dm', 'D4:3 D4:3'],
      ['Dm', 'D5:2 A4 D5 C5 A4'],
      ['G', 'B4:2 D5 G4:3'],
      ['F', 'A4:2 F4 C5:2 A4'],
      ['C', 'G4:3 G4:3'],
      ['Bb', 'F4 Bb4 D5 F4:2 Bb4'],
      ['F', 'A4 G4 F4 C5:3'],
      ['C', 'C5:2 G4 E4:2 G4'],
      ['Dm', 'D4:3 D4:3'],
    ],
  },
  battle: {
    stepSeconds: 0.18,
    backing: 'R.cF.c',
    rhythm: 'S..S.k',
    level: 0.45,
    bars: [
      ['Dm', 'D4 A4 A4 F4 A4 D5'],
      ['C', 'C5:2 G4 E4 G4 C5'],
      ['Dm', 'A4:3 F4:2 D4'],
      ['Am', 'E4:3 A4:3'],
      ['Dm', 'D4 A4 A4 F4 A4 D5'],
      ['G', 'B4:2 D5 G4 B4 D5'],
      ['C', 'E5:3 C5:2 G4'],
      ['Dm', 'A4:3 D4:3'],
      ['F', 'C5 A4 C5 F5:2 C5'],
      ['C', 'E5 C5 G4 E5:3'],
      ['Dm', 'D5:3 F4:2 A4'],
      ['G', 'B4:3 G4:3'],
      ['Bb', 'Bb4 F4 Bb4 D5:2 Bb4'],
      ['Am', 'C5 A4 E4 C5:3'],
      ['C', 'E5:3 C5:2 G4'],
      ['Dm', 'A4:3 D4:3'],
    ],
  },
  leader: {
    stepSeconds: 0.24,
    backing: 'R.cRF.c.',
    rhythm: 'S.k.SSk.',
    level: 0.45,
    bars: [
      ['Dm', 'D4:3 A3 D4 F4 E4 D4'],
      ['Bb', 'F4:3 Bb4 F4:4'],
      ['Gm', 'G4:2 D4:2 Bb4:3 G4'],
      ['Dm', 'A4:4 D4:4'],
      ['Dm', 'D4:3 A3 D4 F4 A4 F4'],
      ['C', 'G4:3 C5 E4:4'],
      ['Am', 'E4:2 A4:2 C4:3 E4'],
      ['Dm', 'D4:8'],
      ['Gm', 'D5:3 G4 Bb4 D5 C5 Bb4'],
      ['F', 'A4:3 C5 F4:4'],
      ['Gm', 'G4:2 D4:2 Bb4:3 G4'],
      ['Am', 'A4:4 E4:4'],
      ['Bb', 'D4:3 F4 Bb4 D5 Bb4 F4'],
      ['C', 'G4:3 E4 C5:4'],
      ['Am', 'E4:2 A4:2 C4:3 E4'],
      ['Dm', 'D4:8'],
    ],
  },
} satisfies Record<string, Tune>;

export type TuneName = keyof typeof TUNES;
