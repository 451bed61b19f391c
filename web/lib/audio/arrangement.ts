import { hertzOf, phrase, type Instrument, type Note } from './notes.ts';
import { CHORDS, type Tune } from './tunes.ts';

/** Who calls and who answers, verse by verse. The last leaves the calls out, to rest the ear. */
const VERSES: readonly { call: Instrument | null; answer: Instrument }[] = [
  { call: 'squeezebox', answer: 'squeezebox' },
  { call: 'whistle', answer: 'squeezebox' },
  { call: 'pluck', answer: 'whistle' },
  { call: null, answer: 'pluck' },
];
/** A held note stops this much before the next, as breath or bellows would. */
const BREATH_SECONDS = 0.05;

export const barSeconds = ({ backing, stepSeconds }: Tune): number => backing.length * stepSeconds;

/** The notes of a tune that has been playing for `count` bars. */
export function barOf(tune: Tune, count: number): Note[] {
  const bar = tune.bars[count % tune.bars.length];
  const verse = VERSES[Math.floor(count / tune.bars.length) % VERSES.length];
  if (!bar || !verse) return [];
  const [chord, melody] = bar;
  const answering = count % 4 >= 2;
  const lead = answering ? verse.answer : verse.call;
  return [
    ...(lead ? sing(tune, melody, lead, 1, 0.8) : []),
    ...(answering ? sing(tune, melody, 'crew', 0.5, 0.7) : []),
    ...accompany(tune, CHORDS[chord], count),
  ].map((note) => ({ ...note, level: note.level * tune.level }));
}

function sing(
  { stepSeconds }: Tune,
  melody: string,
  instrument: Instrument,
  transpose: number,
  level: number,
): Note[] {
  let next = 0;
  return melody.split(' ').map((written) => {
    const [pitch = '', steps = '1'] = written.split(':');
    const at = next;
    next += Number(steps) * stepSeconds;
    return { instrument, hertz: hertzOf(pitch) * transpose, at, seconds: next - at - BREATH_SECONDS, level };
  });
}

function accompany(
  tune: Tune,
  [root, fifth, triad]: readonly [string, string, string],
  count: number,
): Note[] {
  const { stepSeconds: step } = tune;
  const marks: Record<string, (at: number) => Note[]> = {
    R: (at) => phrase('pluck', root, { at, seconds: step * 4, level: 0.6 }),
    F: (at) => phrase('pluck', fifth, { at, seconds: step * 3, level: 0.45 }),
    c: (at) => phrase('squeezebox', triad, { at, seconds: step * 0.55, level: 0.22 }),
    S: (at) => phrase('drum', 'A2', { at, seconds: 0.2, level: 0.4 }),
    k: (at) => phrase('knock', 'A5', { at, seconds: 0.07, level: 0.4 }),
    '~': (at) => (count % 4 === 0 ? phrase('spray', 'A5', { at, seconds: step * 14, level: 0.3 }) : []),
  };
  return [tune.backing, tune.rhythm].flatMap((line) =>
    [...line].flatMap((mark, index) => marks[mark]?.(index * step) ?? []),
  );
}
