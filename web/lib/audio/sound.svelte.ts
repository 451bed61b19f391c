// The way in for every screen. The synthesiser loads after the first gesture, and until then this is silent.
import type { EffectName } from './effects.ts';
import type { Speakers } from './speakers.ts';

/** Four times what a desktop takes by default, and about two frames. The processor is woken a quarter as often. */
const LATENCY_SECONDS = 0.04;

class Sound {
  speakers = $state.raw<Speakers | null>(null);
  #context: AudioContext | null = null;
  #loading = false;
  /** Not the state above, so that an effect which plays a sound does not run again once that has loaded. */
  #loaded: Speakers | null = null;

  play(name: EffectName, pan = 0): void {
    this.#loaded?.play(name, pan);
  }

  /** Call it within a gesture, which is the only time that a browser lets sound begin. */
  async unlock(): Promise<void> {
    if (this.#loaded) return this.#loaded.wake();
    if (this.#loading || !('AudioContext' in window)) return;
    this.#loading = true;
    this.#context ??= new AudioContext({ latencyHint: LATENCY_SECONDS });
    // The game plays on without sound, and the next gesture tries again.
    const module = await import('./speakers.ts').catch(() => null);
    this.speakers = this.#loaded = module && new module.Speakers(this.#context);
    this.#loading = false;
  }
}

export const sound = new Sound();
