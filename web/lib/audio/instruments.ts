// Every sound is made here, from oscillators and noise.
import type { Instrument, Note } from './notes.ts';

interface Timbre {
  /** The strength of each harmonic. Without them it is noise in a band around the note. */
  harmonics?: number[];
  attackSeconds: number;
  /** It holds its level until it ends, where others die away. */
  sustained?: boolean;
  /** A second oscillator, at this multiple of the pitch. */
  twin?: number;
  /** The multiple of the pitch that it slides to. */
  slide?: number;
  gain: number;
}

const TIMBRES: Record<Instrument, Timbre> = {
  // Two reeds a little apart beat against each other.
  squeezebox: {
    harmonics: [1, 0.5, 0.45, 0.2, 0.16, 0.07, 0.04],
    attackSeconds: 0.03,
    sustained: true,
    twin: 1.005,
    gain: 0.12,
  },
  whistle: { harmonics: [1, 0.08, 0.06], attackSeconds: 0.035, sustained: true, gain: 0.14 },
  crew: { harmonics: [1, 0.7, 0.35, 0.12], attackSeconds: 0.08, sustained: true, twin: 0.993, gain: 0.13 },
  horn: { harmonics: [1, 0.8, 0.55, 0.35, 0.2, 0.1], attackSeconds: 0.07, sustained: true, gain: 0.25 },
  pluck: { harmonics: [1, 0.55, 0.3, 0.14, 0.06], attackSeconds: 0.005, gain: 0.45 },
  bell: { harmonics: [1, 0.2], attackSeconds: 0.003, twin: 2.76, gain: 0.3 },
  drum: { harmonics: [1, 0.25], attackSeconds: 0.004, slide: 0.45, gain: 0.6 },
  knock: { attackSeconds: 0.002, gain: 0.9 },
  spray: { attackSeconds: 0.06, slide: 0.5, gain: 0.6 },
};

export const RELEASE_SECONDS = 0.05;
const TWIN_LEVEL = { sustained: 0.6, struck: 0.2 };
/** What is left of a struck note when its time is up. */
const TAIL = 0.01;

export class Instruments {
  readonly #context: BaseAudioContext;
  readonly #noise: AudioBuffer;
  readonly #waves = new Map<number[], PeriodicWave>();

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.#noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }

  play(note: Note, from: number, output: AudioNode): void {
    const timbre = TIMBRES[note.instrument];
    const { harmonics, attackSeconds, sustained, twin } = timbre;
    const start = from + note.at;
    const end = start + Math.max(note.seconds, attackSeconds * 2);
    const peak = note.level * timbre.gain;

    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attackSeconds);
    envelope.gain.exponentialRampToValueAtTime(peak * (sustained ? 0.8 : TAIL), end);
    envelope.gain.linearRampToValueAtTime(0, end + RELEASE_SECONDS);
    envelope.connect(output);

    const sound = (source: AudioScheduledSourceNode, pitch: AudioParam): void => {
      if (timbre.slide)
        pitch.setValueAtTime(note.hertz, start).exponentialRampToValueAtTime(note.hertz * timbre.slide, end);
      source.start(start);
      source.stop(end + RELEASE_SECONDS);
      // A node that is left connected costs time until it is collected.
      source.onended = () => envelope.disconnect();
    };
    if (!harmonics) {
      const noise = new AudioBufferSourceNode(this.#context, { buffer: this.#noise, loop: true });
      const band = new BiquadFilterNode(this.#context, { type: 'bandpass', frequency: note.hertz, Q: 1.5 });
      noise.connect(band).connect(envelope);
      return sound(noise, band.frequency);
    }
    const main = this.#oscillator(harmonics, note.hertz);
    main.connect(envelope);
    sound(main, main.frequency);
    if (!twin) return;
    const second = this.#oscillator(harmonics, note.hertz * twin);
    second
      .connect(new GainNode(this.#context, { gain: TWIN_LEVEL[sustained ? 'sustained' : 'struck'] }))
      .connect(envelope);
    sound(second, second.frequency);
  }

  #oscillator(harmonics: number[], frequency: number): OscillatorNode {
    const periodicWave =
      this.#waves.get(harmonics) ?? new PeriodicWave(this.#context, { imag: [0, ...harmonics] });
    this.#waves.set(harmonics, periodicWave);
    return new OscillatorNode(this.#context, { type: 'custom', periodicWave, frequency });
  }
}
