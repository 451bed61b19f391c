import { Instruments, RELEASE_SECONDS } from './instruments.ts';
import { lengthOf, type Note } from './notes.ts';

/** Notes played once into a buffer, which then sounds from one node in place of several for each. */
export function record(notes: readonly Note[], sampleRate: number): Promise<AudioBuffer> {
  const frames = Math.ceil((lengthOf(notes) + RELEASE_SECONDS) * sampleRate);
  const context = new OfflineAudioContext(1, frames, sampleRate);
  const instruments = new Instruments(context);
  for (const note of notes) instruments.play(note, 0, context.destination);
  return context.startRendering();
}
