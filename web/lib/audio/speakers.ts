import type { EffectName } from './effects.ts';
import { Mixer, type Volumes } from './mixer.ts';
import type { TuneName } from './tunes.ts';

export interface Programme extends Volumes {
  /** False while the page is hidden or muted. */
  audible: boolean;
  tune: TuneName | null;
}

const SCHEDULE_EVERY_MS = 250;
const LOOK_AHEAD_SECONDS = 1;

/** Plays in real time. Each silence throws its mixer away, so nothing from before it is heard after it. */
export class Speakers {
  readonly #context: AudioContext;
  #live: { mixer: Mixer; programme: Programme; timer: ReturnType<typeof setInterval> } | null = null;

  constructor(context: AudioContext) {
    this.#context = context;
  }

  follow(programme: Programme): void {
    if (!programme.audible) return this.#silence();
    if (!this.#live) {
      const mixer = new Mixer(this.#context, programme);
      // Without its recordings it plays the same sounds, at more cost.
      mixer.recordDin().catch(() => {});
      this.#live = { mixer, programme, timer: setInterval(() => this.#schedule(), SCHEDULE_EVERY_MS) };
    }
    this.#live.programme = programme;
    this.#live.mixer.setVolumes(programme);
    this.wake();
    this.#schedule();
  }

  /** A phone takes its audio away for a call, and may give it back only on a gesture. */
  wake(): void {
    if (this.#live) void this.#context.resume();
  }

  play(name: EffectName, pan: number): void {
    // A context that is not running would save the sound for later.
    if (this.#context.state !== 'running' || !this.#live?.programme.effects) return;
    this.#live.mixer.play(name, pan, this.#context.currentTime);
  }

  #schedule(): void {
    if (!this.#live) return;
    const { mixer, programme } = this.#live;
    const now = this.#context.currentTime;
    mixer.playTune(programme.music > 0 ? programme.tune : null, now, now + LOOK_AHEAD_SECONDS);
  }

  #silence(): void {
    this.#live?.mixer.unplug();
    clearInterval(this.#live?.timer);
    this.#live = null;
    void this.#context.suspend();
  }
}
