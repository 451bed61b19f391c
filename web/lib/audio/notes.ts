export type Instrument =
  'squeezebox' | 'whistle' | 'crew' | 'pluck' | 'bell' | 'horn' | 'drum' | 'knock' | 'spray';

export interface Note {
  instrument: Instrument;
  hertz: number;
  /** Seconds from the start of its bar or effect. */
  at: number;
  seconds: number;
  /** From 0 to 1. */
  level: number;
}

const SEMITONES = 'C.D.EF.G.A.B';

/** Of a pitch such as `A4`, `Bb3` or `F#5`. */
export function hertzOf(pitch: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(pitch) ?? [];
  if (!letter) throw new Error(`"${pitch}" is not a pitch`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return 440 * 2 ** ((SEMITONES.indexOf(letter) + shift - 9) / 12 + Number(octave) - 4);
}

/** Pitches a `step` apart, or with no step a chord. */
export function phrase(
  instrument: Instrument,
  pitches: string,
  { at = 0, step = 0, seconds, level }: { at?: number; step?: number; seconds: number; level: number },
): Note[] {
  return pitches
    .split(' ')
    .map((pitch, index) => ({ instrument, hertz: hertzOf(pitch), at: at + index * step, seconds, level }));
}

export const lengthOf = (notes: readonly Note[]): number =>
  Math.max(...notes.map(({ at, seconds }) => at + seconds));
