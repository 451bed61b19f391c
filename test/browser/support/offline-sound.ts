// Runs in a page: the real mixer, rendered with no speakers and measured.
import { EFFECTS, type EffectName } from '#web/lib/audio/effects.ts';
import { Mixer, type Volumes } from '#web/lib/audio/mixer.ts';
import { lengthOf } from '#web/lib/audio/notes.ts';
import { TUNES, type TuneName } from '#web/lib/audio/tunes.ts';

/** In dB below full scale. `loudness` is the RMS of the loudest 100 ms of the louder side. */
export interface Levels {
  peak: number;
  loudness: number;
  leftOverRight: number;
}

const RATE = 22_050;
const WINDOW = RATE / 10;
const DEFAULTS = { music: 0.6, effects: 0.8 };
/** The limiter starts closed, and has opened by then. */
const LEAD_IN = 0.4;
const decibels = (amplitude: number): number => Math.round(20 * Math.log10(amplitude + 1e-6));

async function render(seconds: number, volumes: Volumes, play: (mixer: Mixer) => unknown): Promise<Levels> {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * RATE), RATE);
  await play(new Mixer(context, volumes));
  const buffer = await context.startRendering();
  let peak = 0;
  const [left = 0, right = 0] = [0, 1].map((channel) => {
    const samples = buffer.getChannelData(channel);
    let [energy, most] = [0, 0];
    samples.forEach((sample, index) => {
      peak = Math.max(peak, Math.abs(sample));
      energy += sample ** 2 - (samples[index - WINDOW] ?? 0) ** 2;
      most = Math.max(most, energy);
    });
    return decibels(Math.sqrt(most / WINDOW));
  });
  return { peak: decibels(peak), loudness: Math.max(left, right), leftOverRight: left - right };
}

function uproar(mixer: Mixer): void {
  mixer.playTune('leader', 0, 2);
  for (let at = LEAD_IN; at < 2; at += 0.05)
    for (const name of Object.keys(EFFECTS).reverse()) mixer.play(name as EffectName, -0.7, at);
}

export async function measure(tuneSeconds: number) {
  const effects: Record<string, Levels> = {};
  for (const [name, { notes }] of Object.entries(EFFECTS))
    effects[name] = await render(LEAD_IN + lengthOf(notes) + 0.1, DEFAULTS, (mixer) =>
      mixer.play(name as EffectName, 0, LEAD_IN),
    );
  const recorded: Record<string, Levels> = {};
  for (const [name, { notes }] of Object.entries(EFFECTS).filter(([, { din }]) => din))
    recorded[name] = await render(LEAD_IN + lengthOf(notes) + 0.1, DEFAULTS, async (mixer) => {
      await mixer.recordDin();
      mixer.play(name as EffectName, 0, LEAD_IN);
    });
  const tunes: Record<string, Levels> = {};
  for (const name of Object.keys(TUNES))
    tunes[name] = await render(tuneSeconds, DEFAULTS, (mixer) =>
      mixer.playTune(name as TuneName, 0, tuneSeconds),
    );
  return {
    effects,
    recorded,
    tunes,
    uproar: await render(2, { music: 1, effects: 1 }, uproar),
    musicOff: await render(1, { music: 0, effects: 1 }, (mixer) => mixer.playTune('battle', 0, 1)),
    effectsOff: await render(1, { music: 1, effects: 0 }, (mixer) => mixer.play('leak', 0, LEAD_IN)),
    unplugged: await render(1, DEFAULTS, (mixer) => (uproar(mixer), mixer.unplug())),
    onTheLeft: await render(1, DEFAULTS, (mixer) => mixer.play('leak', -0.7, LEAD_IN)),
  };
}
