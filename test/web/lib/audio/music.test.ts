import { expect, test } from 'vitest';
import { barOf, barSeconds } from '#web/lib/audio/arrangement.ts';
import { hertzOf } from '#web/lib/audio/notes.ts';
import { TUNES } from '#web/lib/audio/tunes.ts';

test('a pitch is read in equal temperament from A4 = 440 Hz', () => {
  expect(['A4', 'A2', 'C4', 'Bb3', 'F#5'].map((pitch) => hertzOf(pitch).toFixed(1))).toEqual([
    '440.0',
    '110.0',
    '261.6',
    '233.1',
    '740.0',
  ]);
  expect(() => hertzOf('H4')).toThrow('"H4" is not a pitch');
});

test.each(Object.entries(TUNES))(
  'every bar of the %s tune is full, and no note begins outside it',
  (_, tune) => {
    const steps = (melody: string): number =>
      melody.split(' ').reduce((sum, note) => sum + Number(note.split(':')[1] ?? 1), 0);
    expect(new Set([tune.rhythm.length, ...tune.bars.map(([, melody]) => steps(melody))])).toEqual(
      new Set([tune.backing.length]),
    );
    const notes = Array.from({ length: 64 }, (_, count) => barOf(tune, count)).flat();
    expect(notes.filter(({ at, seconds }) => !(at >= 0 && at < barSeconds(tune) && seconds > 0))).toEqual([]);
  },
);

test('the crew answers two bars in four, and the second verse gives the call to the whistle', () => {
  const barsWith = (instrument: string): number[] =>
    [0, 1, 2, 3, 16, 17, 18, 19].filter((count) =>
      barOf(TUNES.prep, count).some((note) => note.instrument === instrument),
    );
  expect([barsWith('crew'), barsWith('whistle')]).toEqual([
    [2, 3, 18, 19],
    [16, 17],
  ]);
});
