import { barOf, barSeconds } from './arrangement.ts';
import { EFFECTS, type EffectName } from './effects.ts';
import { Instruments } from './instruments.ts';
import type { Note } from './notes.ts';
import { record } from './recording.ts';
import { TUNES, type TuneName } from './tunes.ts';
import { Voices } from './voices.ts';

/** Each from 0 to 1. */
export interface Volumes {
  music: number;
  effects: number;
}

/** The time constants of a change of volume and of tune. */
const GLIDE_SECONDS = 0.03;
const FADE_SECONDS = 0.2;
const DIN_PITCH_SPREAD = 0.12;
/** Web Audio's compressor adds gain of its own, which this takes back. */
const OUTPUT_GAIN = 0.75;

interface Playing {
  name: TuneName;
  fader: GainNode;
  bars: number;
  nextBarAt: number;
  /** The notes of those bars that are not scheduled yet, at the context's times. */
  waiting: Note[];
}

/** The music and effects buses, and a limiter after them. Times are the context's. */
export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #instruments: Instruments;
  readonly #voices = new Voices();
  readonly #recordings = new Map<readonly Note[], AudioBuffer>();
  readonly #buses: Record<keyof Volumes, GainNode>;
  readonly #output: GainNode;
  #playing: Playing | null = null;

  constructor(context: BaseAudioContext, { music, effects }: Volumes) {
    this.#context = context;
    this.#instruments = new Instruments(context);
    this.#buses = {
      music: new GainNode(context, { gain: gainOf(music) }),
      effects: new GainNode(context, { gain: gainOf(effects) }),
    };
    this.#output = new GainNode(context, { gain: OUTPUT_GAIN });
    const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 6, ratio: 12, attack: 0.002 });
    for (const bus of Object.values(this.#buses)) bus.connect(limiter);
    limiter.connect(this.#output).connect(context.destination);
  }

  setVolumes({ music, effects }: Volumes): void {
    const now = this.#context.currentTime;
    this.#buses.music.gain.setTargetAtTime(gainOf(music), now, GLIDE_SECONDS);
    this.#buses.effects.gain.setTargetAtTime(gainOf(effects), now, GLIDE_SECONDS);
  }

  /** A battle's own sounds come by the dozen each second, too many to make each afresh. */
  async recordDin(): Promise<void> {
    for (const { notes, din } of Object.values(EFFECTS))
      if (din) this.#recordings.set(notes, await record(notes, this.#context.sampleRate));
  }

  /** `pan` runs from -1, left, to 1. */
  play(name: EffectName, pan: number, at: number): void {
    if (!this.#voices.admit(name, at)) return;
    const { notes, din } = EFFECTS[name];
    const panner = new StereoPannerNode(this.#context, { pan });
    panner.connect(this.#buses.effects);
    const detune = din ? 1 + (Math.random() - 0.5) * DIN_PITCH_SPREAD : 1;
    const buffer = this.#recordings.get(notes);
    if (!buffer) {
      for (const note of notes) this.#instruments.play({ ...note, hertz: note.hertz * detune }, at, panner);
      return;
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer, playbackRate: detune });
    source.connect(panner);
    source.onended = () => panner.disconnect();
    source.start(at);
  }

  /** Schedules the notes that begin before `until`, and no more, since each costs time as it waits. Another tune fades out first. */
  playTune(name: TuneName | null, now: number, until: number): void {
    if (this.#playing?.name !== name) {
      this.#playing?.fader.gain.setTargetAtTime(0, now, FADE_SECONDS);
      this.#playing = name && {
        name,
        fader: new GainNode(this.#context),
        bars: 0,
        waiting: [],
        nextBarAt: now + FADE_SECONDS * 2,
      };
      this.#playing?.fader.connect(this.#buses.music);
    }
    const playing = this.#playing;
    if (!playing) return;
    const tune = TUNES[playing.name];
    // After a stall it goes on from now, or the missed bars would all sound at once.
    playing.nextBarAt = Math.max(playing.nextBarAt, now);
    for (; playing.nextBarAt < until; playing.nextBarAt += barSeconds(tune)) {
      for (const note of barOf(tune, playing.bars++))
        playing.waiting.push({ ...note, at: playing.nextBarAt + note.at });
    }
    for (const note of playing.waiting)
      if (note.at >= now && note.at < until) this.#instruments.play(note, 0, playing.fader);
    playing.waiting = playing.waiting.filter(({ at }) => at >= until);
  }

  /** For good: nothing that was scheduled is heard. */
  unplug(): void {
    this.#output.disconnect();
  }
}

/** A slider feels even when the gain follows its square. */
const gainOf = (volume: number): number => volume * volume;
